//! Spells the words letter by letter through the alphabet, so that none comes twice.

use proconio::input;

fn main() {
    input! { letters: String, k: usize }
    println!("{}", words("", &letters)[k - 1]);
}

/// Every word that starts with `prefix` and goes on with `letters`, in order.
fn words(prefix: &str, letters: &str) -> Vec<String> {
    if letters.is_empty() {
        return vec![prefix.to_string()];
    }
    let next = ('a'..='z').filter(|&letter| letters.contains(letter));
    next.flat_map(|letter| words(&format!("{prefix}{letter}"), &letters.replacen(letter, "", 1)))
        .collect()
}
