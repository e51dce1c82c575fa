//! Nine clocks, of which more are set wrongly as SIZE grows.

use itertools::Itertools;

fn main() {
    let [seed, size] = [1, 2].map(|i| std::env::args().nth(i).unwrap().parse::<usize>().unwrap());
    fastrand::seed(seed as u64);
    let mut hours = [12; 9];
    hours[..size * 9 / 100].fill_with(|| 3 * fastrand::u8(1..=4));
    fastrand::shuffle(&mut hours);
    for row in hours.chunks(3) {
        println!("{}", row.iter().join(" "));
    }
}
