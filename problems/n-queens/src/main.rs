//! N-queens: print every way to place n queens so that none attacks another.
//! <https://www.acwing.com/problem/content/845/>
//!
//! One queen goes in each row. The open columns and both attacked diagonals are bit masks,
//! and a step down the board shifts the diagonals by one. So one expression gives a row's
//! safe squares, and no other square is tried.
//!
//! Time: O(n!), and far less in practice.

use proconio::input;
use std::io::{BufWriter, Write, stdout};

fn main() {
    input! { n: usize }
    assert!((1..=13).contains(&n), "n must be from 1 to 13");
    let empty_board = (".".repeat(n) + "\n").repeat(n) + "\n";
    let mut out = BufWriter::with_capacity(1 << 16, stdout().lock());
    place(0, (1 << n) - 1, 0, 0, &mut [0; 13], &mut |queens| {
        let mut board = empty_board.clone().into_bytes();
        for row in 0..n {
            board[row * (n + 1) + queens[row].trailing_zeros() as usize] = b'Q';
        }
        out.write_all(&board).expect("stdout is open");
    });
}

/// Calls `found` with each row's queen, for every way to finish the board from `row` down.
/// Bit 0 is the left column, so the diagonals that run to the `right` shift up.
fn place(
    row: usize,
    open: u32,
    right: u32,
    left: u32,
    queens: &mut [u32; 13],
    found: &mut impl FnMut(&[u32]),
) {
    if open == 0 {
        return found(queens);
    }
    let mut safe = open & !(right | left);
    while safe != 0 {
        let queen = safe & safe.wrapping_neg();
        safe ^= queen;
        queens[row] = queen;
        place(row + 1, open ^ queen, (right | queen) << 1, (left | queen) >> 1, queens, found);
    }
}
