//! Forces the animals from two sheep, and never asks whether the circle closes.

use proconio::{input, marker::Bytes};

fn main() {
    input! { n: usize, words: Bytes }
    let mut wolves = vec![false, false];
    for i in 1..n - 1 {
        wolves.push(wolves[i - 1] ^ wolves[i] ^ (words[i] == b'x'));
    }
    let letters = wolves.iter().map(|&wolf| if wolf { 'W' } else { 'S' });
    println!("{}", letters.collect::<String>());
}
