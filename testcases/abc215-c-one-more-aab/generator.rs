//! A word over a few letters, so that some repeat, and a K that exists.

use itertools::Itertools;

fn main() {
    let [seed, size] = [1, 2].map(|i| std::env::args().nth(i).unwrap().parse::<usize>().unwrap());
    fastrand::seed(seed as u64);
    let length = fastrand::usize(1..=1 + size * 7 / 100);
    let last = fastrand::char('a'..='j');
    let word: String = (0..length).map(|_| fastrand::char('a'..=last)).collect();
    let factorial = |n| (1..=n).product::<usize>();
    let repeats: usize = word.chars().counts().into_values().map(factorial).product();
    println!("{word} {}", fastrand::usize(1..=factorial(length) / repeats));
}
