//! The permutations of itertools.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize }
    let mut lines = (1..=n).permutations(n).map(|line| line.iter().join(" "));
    println!("{}", lines.join("\n"));
}
