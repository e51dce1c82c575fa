//! Find by query: find two different neighbours in a hidden string, in 20 questions.
//! <https://atcoder.jp/contests/abc299/tasks/abc299_d>
//!
//! The digits must change somewhere between a 0 and a later 1. Asking in the middle keeps
//! such a pair and halves its gap: 18 questions, not N.
//!
//! Time: O(log N).

use proconio::input_interactive;

fn main() {
    input_interactive! { n: usize }
    let (mut zero, mut one) = (1, n);
    while one - zero > 1 {
        let middle = (zero + one) / 2;
        match digit_at(middle) {
            0 => zero = middle,
            _ => one = middle,
        }
    }
    println!("! {zero}");
}

fn digit_at(position: usize) -> u8 {
    // `println!` flushes at the end of the line.
    println!("? {position}");
    input_interactive! { digit: u8 }
    digit
}
