//! Creating strings: print every distinct rearrangement of a word, in order.
//! <https://cses.fi/problemset/task/1622>
//!
//! There are at most 8! rearrangements. Sorting them gives the order and puts the repeats
//! side by side.
//!
//! Time: O(n! × n × log n!).

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { word: String }
    let rearrangements = word
        .chars()
        .permutations(word.len())
        .map(|letters| letters.into_iter().collect::<String>());
    let words = rearrangements.sorted_unstable().dedup().collect_vec();
    println!("{}\n{}", words.len(), words.join("\n"));
}
