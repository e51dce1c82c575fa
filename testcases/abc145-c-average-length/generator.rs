//! Up to eight distinct towns, in a square that grows with SIZE.

use itertools::Itertools;

fn main() {
    let [seed, size] = [1, 2].map(|i| std::env::args().nth(i).unwrap().parse::<usize>().unwrap());
    fastrand::seed(seed as u64);
    let n = fastrand::usize(2..=2 + size * 6 / 100);
    let reach = 10 * size as i32;
    let towns = std::iter::repeat_with(|| [(); 2].map(|()| fastrand::i32(-reach..=reach)));
    println!("{n}");
    for [x, y] in towns.unique().take(n) {
        println!("{x} {y}");
    }
}
