//! Chessboard and queens: count the placements of eight queens on free squares.
//! <https://cses.fi/problemset/task/1624>
//!
//! One queen per row and per column is a permutation: 8! candidates, not C(64, 8).
//! Only the reserved squares and the diagonals are left to test.
//!
//! Time: O(8! × 8^2).

use itertools::Itertools;
use proconio::{input, marker::Bytes};

const SIZE: usize = 8;

fn main() {
    input! { board: [Bytes; SIZE] }
    let placements = (0..SIZE)
        .permutations(SIZE)
        .filter(|columns| (0..SIZE).all(|row| board[row][columns[row]] == b'.'))
        .filter(|columns| diagonals_are_clear(columns));
    println!("{}", placements.count());
}

fn diagonals_are_clear(columns: &[usize]) -> bool {
    let mut pairs = (0..SIZE).tuple_combinations();
    pairs.all(|(upper, lower)| columns[upper].abs_diff(columns[lower]) != lower - upper)
}
