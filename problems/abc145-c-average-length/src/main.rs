//! Average length: the mean length of all paths that visit every town once.
//! <https://atcoder.jp/contests/abc145/tasks/abc145_c>
//!
//! A path is a permutation of the towns, and its legs are the neighbouring pairs.
//!
//! Time: O(N! × N).

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, towns: [(f64, f64); n] }
    let paths = towns.into_iter().permutations(n);
    let lengths = paths.map(|path| length(&path)).collect_vec();
    println!("{:.10}", lengths.iter().sum::<f64>() / lengths.len() as f64);
}

fn length(path: &[(f64, f64)]) -> f64 {
    let legs = path.iter().tuple_windows();
    legs.map(|(from, to)| (from.0 - to.0).hypot(from.1 - to.1)).sum()
}
