//! A grid with up to SIZE/100 of its lights on.

use itertools::Itertools;

fn main() {
    let [seed, size] = [1, 2].map(|i| std::env::args().nth(i).unwrap().parse::<usize>().unwrap());
    fastrand::seed(seed as u64);
    let mut lights = [0; 30];
    lights[..fastrand::usize(..=size * 30 / 100)].fill(1);
    fastrand::shuffle(&mut lights);
    for row in lights.chunks(6) {
        println!("{}", row.iter().join(" "));
    }
}
