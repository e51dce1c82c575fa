//! Grows the list of all safe boards a row at a time, comparing queens pair by pair.

use itertools::{Itertools, iproduct};
use proconio::input;

fn main() {
    input! { n: usize }
    let boards = placements(n);
    for board in &boards[..3] {
        println!("{}", board.iter().map(|column| column + 1).join(" "));
    }
    println!("{}", boards.len());
}

/// Every placement as its rows' columns, in lexicographic order.
fn placements(n: usize) -> Vec<Vec<usize>> {
    let mut boards: Vec<Vec<usize>> = vec![vec![]];
    for row in 0..n {
        let is_safe = |board: &[usize], column: usize| {
            (0..row).all(|above| ![0, row - above].contains(&board[above].abs_diff(column)))
        };
        boards = iproduct!(&boards, 0..n)
            .filter(|&(board, column)| is_safe(board, column))
            .map(|(board, column)| [board, &[column][..]].concat())
            .collect();
    }
    boards
}
