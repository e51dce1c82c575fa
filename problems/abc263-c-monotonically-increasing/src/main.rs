//! Monotonically increasing: print every increasing sequence of N numbers from 1..M.
//! <https://atcoder.jp/contests/abc263/tasks/abc263_c>
//!
//! An increasing sequence is a combination, and those of a sorted range already come in
//! lexicographic order.
//!
//! Time: O(C(M, N) × N).

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, m: usize }
    let sequences = (1..=m).combinations(n);
    let mut lines = sequences.map(|sequence| sequence.iter().join(" "));
    println!("{}", lines.join("\n"));
}
