//! Puzzling switches: turn a 5×5 board all on in at most six presses.
//! <https://www.luogu.com.cn/problem/P10449>
//!
//! Lights out with "off" as the state to clear. The first row's 32 choices force the rest,
//! and several may work, so keep the cheapest.
//!
//! Time: O(2^5 × 5) per board.

use itertools::Itertools;
use proconio::{input, marker::Bytes};

const FULL_ROW: u32 = 0b11111;
const MOST_PRESSES: u32 = 6;

fn main() {
    input! { boards: [[Bytes; 5]] }
    for board in boards {
        let dark = board.iter().map(|row| dark_mask(row)).collect_vec();
        let counts = (0..=FULL_ROW).filter_map(|first_row| count_presses(&dark, first_row));
        match counts.min() {
            Some(presses) if presses <= MOST_PRESSES => println!("{presses}"),
            _ => println!("-1"),
        }
    }
}

/// How many presses `first_row` forces, if they also light the last row.
fn count_presses(dark: &[u32], first_row: u32) -> Option<u32> {
    let (mut above, mut here, mut presses) = (0, first_row, 0);
    for row in dark {
        presses += here.count_ones();
        let still_dark = (row ^ above ^ here ^ (here << 1) ^ (here >> 1)) & FULL_ROW;
        (above, here) = (here, still_dark);
    }
    (here == 0).then_some(presses)
}

fn dark_mask(row: &[u8]) -> u32 {
    let dark_columns = row.iter().positions(|&light| light == b'0');
    dark_columns.map(|column| 1 << column).sum()
}
