//! Lights out: find the presses that turn off a 5×6 grid of lights.
//! <http://bailian.openjudge.cn/practice/2811/>
//!
//! Once a row's presses are fixed, a light still on in it can be reached only from the
//! button below. So the first row's 64 choices force the rest. A row is a bit mask.
//!
//! Time: O(2^columns × rows).

use itertools::Itertools;
use proconio::input;

const ROWS: usize = 5;
const COLUMNS: usize = 6;
const FULL_ROW: u32 = (1 << COLUMNS) - 1;

fn main() {
    input! { grid: [[u32; COLUMNS]; ROWS] }
    assert!(grid.iter().flatten().all(|&light| light <= 1), "every light must be 0 or 1");
    let lights = grid.iter().map(|row| row_mask(row)).collect_vec();
    let presses = (0..=FULL_ROW)
        .find_map(|first_row| chase_lights(&lights, first_row))
        .expect("every 5×6 grid has an answer");
    for row in presses {
        println!("{}", (0..COLUMNS).map(|bit| (row >> bit) & 1).join(" "));
    }
}

/// The presses that `first_row` forces, if they also clear the last row.
fn chase_lights(lights: &[u32], first_row: u32) -> Option<[u32; ROWS]> {
    let mut presses = [0; ROWS];
    let (mut above, mut here) = (0, first_row);
    for row in 0..ROWS {
        presses[row] = here;
        let still_on = (lights[row] ^ above ^ here ^ (here << 1) ^ (here >> 1)) & FULL_ROW;
        (above, here) = (here, still_on);
    }
    (here == 0).then_some(presses)
}

fn row_mask(row: &[u32]) -> u32 {
    row.iter().rfold(0, |mask, light| (mask << 1) | light)
}
