//! Some queens of a random board: enough that no other board holds them.

use itertools::Itertools;

fn main() {
    let [seed, size] = [1, 2].map(|i| std::env::args().nth(i).unwrap().parse::<usize>().unwrap());
    fastrand::seed(seed as u64);
    let boards = (0..8_usize)
        .permutations(8)
        .filter(|columns| {
            (0..8).tuple_combinations().all(|(a, b)| columns[a].abs_diff(columns[b]) != b - a)
        })
        .collect_vec();
    let board = &boards[fastrand::usize(..boards.len())];
    let mut rows = (0..8).collect_vec();
    fastrand::shuffle(&mut rows);
    let boards_holding = |k: usize| {
        boards.iter().filter(|other| rows[..k].iter().all(|&row| other[row] == board[row])).count()
    };
    let fewest = fastrand::usize(1..=1 + size * 7 / 100);
    let k = (fewest..=8).find(|&k| boards_holding(k) == 1).unwrap();
    println!("{k}");
    for &row in &rows[..k] {
        println!("{row} {}", board[row]);
    }
}
