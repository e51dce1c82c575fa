//! Starts counting masks at 1, and so loses the empty line.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize }
    let subset = |mask: u32| (1..=n).filter(|i| (mask >> (i - 1)) & 1 == 1).join(" ");
    println!("{}", (1..1 << n).map(subset).join("\n"));
}
