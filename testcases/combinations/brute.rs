//! The combinations of itertools.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, m: usize }
    let mut lines = (1..=n).combinations(m).map(|line| line.iter().join(" "));
    println!("{}", lines.join("\n"));
}
