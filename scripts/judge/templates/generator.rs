//! `generator SEED SIZE` prints a valid input, the same for the same arguments.
//! SIZE runs from 1 (the smallest input) to 100 (the largest that brute.rs answers quickly).

use itertools::Itertools;

fn main() {
    let [seed, size] = [1, 2].map(|i| std::env::args().nth(i).unwrap().parse::<usize>().unwrap());
    fastrand::seed(seed as u64);

    let n = fastrand::usize(1..=size);
    println!("{n}");
    println!("{}", (0..n).map(|_| fastrand::usize(1..=size)).join(" "));
}
