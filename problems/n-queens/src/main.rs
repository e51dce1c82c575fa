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
    place_queens(n, |queens| {
        for (row, squares) in board.chunks_exact_mut(n + 1).enumerate() {
            squares[drawn[row]] = b'.';
            drawn[row] = queens[row].trailing_zeros() as usize;
            squares[drawn[row]] = b'Q';
        }
        out.write_all(&board).expect("stdout is open");
    });
    out.flush()
}

/// A row in the search: its untried safe squares, and the masks that the rows above leave.
#[derive(Clone, Copy)]
struct Row {
    index: usize,
    safe: u32,
    open: u32,
    right: u32,
    left: u32,
}

/// Calls `found` with each row's queen, for every placement.
fn place_queens(n: usize, mut found: impl FnMut(&[u32; 16])) {
    let all = (1 << n) - 1;
    let mut stack = [Row { index: 0, safe: all, open: all, right: 0, left: 0 }; 16];
    let (mut height, mut queens) = (1, [0; 16]);
    while height > 0 {
        let Row { index, safe, open, right, left } = stack[height - 1];
        let queen = safe & safe.wrapping_neg();
        queens[index] = queen;
        let (open, right, left) = (open ^ queen, (right | queen) << 1, (left | queen) >> 1);
        let below = Row { index: index + 1, safe: open & !(right | left), open, right, left };
        // Only rows with a square to try stay on the stack. An `if` would often be mispredicted.
        stack[height - 1].safe ^= queen;
        height -= usize::from(safe == queen);
        stack[height] = below;
        height += usize::from(below.safe != 0);
        if open == 0 {
            found(&queens);
        }
    }
}
