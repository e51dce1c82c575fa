//! Fliptile: lights out on up to 15×15 tiles, in the fewest presses.
//! <https://www.luogu.com.cn/problem/P1985>
//!
//! The first row forces the rest. With the leftmost tile as a mask's highest bit, counting
//! up tries the first rows in lexicographic order, so the first best answer wins a tie.
//!
//! Time: O(2^N × M).

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { rows: usize, columns: usize, grid: [[u32; columns]; rows] }
    let to_mask = |row: &Vec<u32>| row.iter().fold(0, |mask, tile| (mask << 1) | tile);
    let tiles = grid.iter().map(to_mask).collect_vec();
    let full_row = (1 << columns) - 1;

    let best = (0..=full_row)
        .filter_map(|first_row| chase_tiles(&tiles, first_row, full_row))
        .min_by_key(|presses| presses.iter().map(|row| row.count_ones()).sum::<u32>());
    let Some(presses) = best else {
        return println!("IMPOSSIBLE");
    };
    for row in presses {
        let mut bits = (0..columns).rev().map(|bit| (row >> bit) & 1);
        println!("{}", bits.join(" "));
    }
}

/// The presses that `first_row` forces, if they also clear the last row.
fn chase_tiles(tiles: &[u32], first_row: u32, full_row: u32) -> Option<Vec<u32>> {
    let mut presses = Vec::with_capacity(tiles.len());
    let (mut above, mut here) = (0, first_row);
    for row in tiles {
        presses.push(here);
        let still_black = (row ^ above ^ here ^ (here << 1) ^ (here >> 1)) & full_row;
        (above, here) = (here, still_black);
    }
    (here == 0).then_some(presses)
}
