//! Up to ten switches and ten bulbs.

use itertools::Itertools;

fn main() {
    let [seed, size] = [1, 2].map(|i| std::env::args().nth(i).unwrap().parse::<usize>().unwrap());
    fastrand::seed(seed as u64);
    let [n, m] = [(); 2].map(|()| fastrand::usize(1..=1 + size * 9 / 100));
    println!("{n} {m}");
    for _ in 0..m {
        let mut switches = (1..=n).collect_vec();
        fastrand::shuffle(&mut switches);
        switches.truncate(fastrand::usize(1..=n));
        println!("{} {}", switches.len(), switches.iter().join(" "));
    }
    println!("{}", (0..m).map(|_| fastrand::u8(..2)).join(" "));
}
