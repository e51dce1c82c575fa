//! Nine clocks, of which more are set wrongly as SIZE grows.

use itertools::Itertools;

fn main() {
    let [seed, size] = [1, 2].map(|i| std::env::args().nth(i).unwrap().parse::<usize>().unwrap());
    fastrand::seed(seed as u64);
    let mut clocks = [0; 9];
    clocks[..size * 9 / 100].fill_with(|| fastrand::u8(..4));
    fastrand::shuffle(&mut clocks);
    for row in clocks.chunks(3) {
        println!("{}", row.iter().join(" "));
    }
}
