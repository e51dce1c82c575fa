//! A grid of up to 15×15 tiles.

use itertools::Itertools;

fn main() {
    let [seed, size] = [1, 2].map(|i| std::env::args().nth(i).unwrap().parse::<usize>().unwrap());
    fastrand::seed(seed as u64);
    let [rows, columns] = [(); 2].map(|()| fastrand::usize(1..=1 + size * 14 / 100));
    println!("{rows} {columns}");
    for _ in 0..rows {
        println!("{}", (0..columns).map(|_| fastrand::u8(..2)).join(" "));
    }
}
