//! Backtracking that crosses out, on a copy of the board, each square that a queen attacks.

use itertools::iproduct;
use proconio::{input, marker::Chars};

fn main() {
    input! { board: [Chars; 8] }
    println!("{}", count(&board, 0));
}

fn count(board: &[Vec<char>], row: usize) -> usize {
    if row == 8 {
        return 1;
    }
    let mut total = 0;
    for column in (0..8).filter(|&column| board[row][column] == '.') {
        let mut rest = board.to_vec();
        for (r, c) in iproduct!(row..8, 0..8_usize) {
            if c == column || c.abs_diff(column) == r - row {
                rest[r][c] = '*';
            }
        }
        total += count(&rest, row + 1);
    }
    total
}
