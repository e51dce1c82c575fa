//! Eight queens: complete a board that already holds some of them.
//! <https://onlinejudge.u-aizu.ac.jp/problems/ALDS1_13_A>
//!
//! One queen per row and per column is a permutation: 8! candidates, not C(64, 8).
//! Only the given queens and the diagonals are left to test.
//!
//! Time: O(8! × 8^2).

use itertools::Itertools;
use proconio::input;

const SIZE: usize = 8;

fn main() {
    input! { given: [(usize, usize)] }
    let columns = (0..SIZE)
        .permutations(SIZE)
        .filter(|columns| given.iter().all(|&(row, column)| columns[row] == column))
        .find(|columns| diagonals_are_clear(columns))
        .expect("one board holds the given queens");
    for column in columns {
        println!("{}Q{}", ".".repeat(column), ".".repeat(SIZE - 1 - column));
    }
}

fn diagonals_are_clear(columns: &[usize]) -> bool {
    let mut pairs = (0..SIZE).tuple_combinations();
    pairs.all(|(upper, lower)| columns[upper].abs_diff(columns[lower]) != lower - upper)
}
