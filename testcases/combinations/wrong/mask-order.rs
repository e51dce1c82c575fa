//! Prints in the order of the bit masks, which is not lexicographic.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: u32, m: u32 }
    let masks = (0..1_u32 << n).filter(|mask| mask.count_ones() == m);
    let line = |mask: u32| (1..=n).filter(|i| (mask >> (i - 1)) & 1 == 1).join(" ");
    println!("{}", masks.map(line).join("\n"));
}
