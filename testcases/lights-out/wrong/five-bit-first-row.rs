//! Sizes the first row's search by the rows, not the columns, and so misses half of it.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { grid: [[u32; 6]; 5] }
    for first_row in 0..1 << 5 {
        let mut presses = vec![0, first_row];
        for (i, row) in grid.iter().enumerate() {
            let lights = row.iter().rfold(0, |mask, light| (mask << 1) | light);
            let here = presses[i + 1];
            presses.push((lights ^ presses[i] ^ here ^ (here << 1) ^ (here >> 1)) & 63);
        }
        if presses[6] == 0 {
            for row in &presses[1..6] {
                println!("{}", (0..6).map(|bit| (row >> bit) & 1).join(" "));
            }
        }
    }
}
