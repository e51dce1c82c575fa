//! Up to 15 apples, with weights up to a random power of ten.

use itertools::Itertools;

fn main() {
    let [seed, size] = [1, 2].map(|i| std::env::args().nth(i).unwrap().parse::<usize>().unwrap());
    fastrand::seed(seed as u64);
    let n = fastrand::usize(1..=1 + size * 14 / 100);
    let heaviest = 10_u64.pow(fastrand::u32(1..=9));
    println!("{n}\n{}", (0..n).map(|_| fastrand::u64(1..=heaviest)).join(" "));
}
