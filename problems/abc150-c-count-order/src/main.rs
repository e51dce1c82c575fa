//! Count order: how far apart two permutations are in lexicographic order.
//! <https://atcoder.jp/contests/abc150/tasks/abc150_c>
//!
//! The permutations of a sorted range come in lexicographic order, and there are at most
//! 8! of them. A rank is a position in that list.
//!
//! Time: O(N! × N).

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, p: [usize; n], q: [usize; n] }
    println!("{}", rank(&p).abs_diff(rank(&q)));
}

fn rank(wanted: &[usize]) -> usize {
    let n = wanted.len();
    let position = (1..=n).permutations(n).position(|order| order == wanted);
    position.expect("the input is a permutation of 1..N")
}
