//! Minesweeper: count the rows of mines that fit a row of clues.
//! <https://www.luogu.com.cn/problem/P2327>
//!
//! Each clue is the sum of three cells, two of them already known, so the first cell
//! forces all others. The cell past the end must come out empty.
//!
//! Time: O(N).

use proconio::input;

fn main() {
    input! { clues: [i32] }
    let rows = (0..=1).filter(|&first_cell| fits(&clues, first_cell));
    println!("{}", rows.count());
}

fn fits(clues: &[i32], first_cell: i32) -> bool {
    let (mut before, mut here) = (0, first_cell);
    for clue in clues {
        (before, here) = (here, clue - before - here);
        if here != 0 && here != 1 {
            return false;
        }
    }
    here == 0
}
