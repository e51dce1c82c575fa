//! The clues of a real row, with one spoiled a third of the time.

use itertools::Itertools;

fn main() {
    let [seed, size] = [1, 2].map(|i| std::env::args().nth(i).unwrap().parse::<usize>().unwrap());
    fastrand::seed(seed as u64);
    let n = fastrand::usize(1..=size);
    let mut mines = vec![0; n + 2];
    mines[1..=n].fill_with(|| fastrand::u8(..2));
    let mut clues = mines.windows(3).map(|cells| cells.iter().sum()).collect_vec();
    if fastrand::u8(..3) == 0 {
        clues[fastrand::usize(..n)] = fastrand::u8(..=3);
    }
    println!("{n}\n{}", clues.iter().join(" "));
}
