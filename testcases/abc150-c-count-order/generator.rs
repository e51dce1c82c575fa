//! Two permutations of up to eight numbers.

use itertools::Itertools;

fn main() {
    let [seed, size] = [1, 2].map(|i| std::env::args().nth(i).unwrap().parse::<usize>().unwrap());
    fastrand::seed(seed as u64);
    let n = fastrand::usize(2..=2 + size * 6 / 100);
    let mut numbers = (1..=n).collect_vec();
    println!("{n}");
    for _ in 0..2 {
        fastrand::shuffle(&mut numbers);
        println!("{}", numbers.iter().join(" "));
    }
}
