//! There are at least K distinct rearrangements of the word.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { word: String, k: usize }
    let factorial = |n: usize| (1..=n).product::<usize>();
    let repeats: usize = word.chars().counts().into_values().map(factorial).product();
    let rearrangements = factorial(word.len()) / repeats;
    assert!(k <= rearrangements, "the word has only {rearrangements} rearrangements");
}
