//! One more aab aba baa: the K-th distinct rearrangement of a word.
//! <https://atcoder.jp/contests/abc215/tasks/abc215_c>
//!
//! Permuting the sorted letters meets each new word in lexicographic order, with repeats
//! in between. Drop the repeats, and stop at the K-th.
//!
//! Time: O(|S|! × |S|).

use itertools::Itertools;
use proconio::{input, marker::Usize1};

fn main() {
    input! { word: String, k: Usize1 }
    let mut words = word.chars().sorted().permutations(word.len()).unique();
    let kth = words.nth(k).expect("K is at most the number of words");
    println!("{}", kth.into_iter().collect::<String>());
}
