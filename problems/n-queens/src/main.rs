//! N-queens: print every way to place n queens so that none attacks another.
//! <https://www.acwing.com/problem/content/845/>
//!
//! One queen goes in each row. The open columns and both attacked diagonals are bit masks,
//! and a step down the board shifts the diagonals by one. So one expression gives a row's
//! safe squares, and no other square is tried.
//!
//! Time: O(n!), and far less in practice.

use proconio::input;
use std::io::{BufWriter, Result, Write, stdout};

fn main() -> Result<()> {
    input! { n: String }
    let Ok(n @ 1..=13) = n.parse() else {
        eprintln!("n must be from 1 to 13");
        std::process::exit(1);
    };
    let mut board = ((".".repeat(n) + "\n").repeat(n) + "\n").into_bytes();
    let mut drawn = [0; 16];
    let mut out = BufWriter::with_capacity(1 << 16, stdout().lock());
    place(0, (1 << n) - 1, 0, 0, &mut [0; 16], &mut |queens| {
        for (row, squares) in board.chunks_exact_mut(n + 1).enumerate() {
            squares[drawn[row]] = b'.';
            drawn[row] = queens[row].trailing_zeros() as usize;
            squares[drawn[row]] = b'Q';
        }
        out.write_all(&board).expect("stdout is open");
    });
    out.flush()
}

/// Calls `found` for every way to finish the board from `row` down.
fn place(
    row: usize,
    open: u32,
    right: u32,
    left: u32,
    queens: &mut [u32; 16],
    found: &mut impl FnMut(&[u32; 16]),
) {
    let mut safe = open & !(right | left);
    while safe != 0 {
        let queen = safe & safe.wrapping_neg();
        safe ^= queen;
        queens[row] = queen;
        let (open, right, left) = (open ^ queen, (right | queen) << 1, (left | queen) >> 1);
        if open & !(right | left) != 0 {
            place(row + 1, open, right, left, queens, found);
        } else if open == 0 {
            found(queens);
        }
    }
}
