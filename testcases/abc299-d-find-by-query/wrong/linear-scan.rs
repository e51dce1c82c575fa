//! Walks to the first 1, which can take more than 20 questions.

use proconio::input_interactive;

fn main() {
    input_interactive! { n: usize }
    let first_one = (2..=n).find(|position| {
        println!("? {position}");
        input_interactive! { digit: u8 }
        digit == 1
    });
    println!("! {}", first_one.unwrap() - 1);
}
