//! Thirty linear equations over GF(2), one per light, solved by elimination.

use itertools::{Itertools, iproduct};
use proconio::input;

fn main() {
    input! { lights: [u32; 30] }
    // Bits 0 to 29 are the buttons that reach a light, and bit 30 is the light.
    let mut equations = lights.iter().map(|light| light << 30).collect_vec();
    for (light, button) in iproduct!(0..30_usize, 0..30_usize) {
        if (light / 6).abs_diff(button / 6) + (light % 6).abs_diff(button % 6) <= 1 {
            equations[light] |= 1 << button;
        }
    }
    for button in 0..30 {
        let uses_button = |equation: u32| (equation >> button) & 1 == 1;
        let pivot = (button..30).find(|&i| uses_button(equations[i])).unwrap();
        equations.swap(button, pivot);
        for other in 0..30 {
            if other != button && uses_button(equations[other]) {
                equations[other] ^= equations[button];
            }
        }
    }
    for row in equations.chunks(6) {
        println!("{}", row.iter().map(|equation| equation >> 30).join(" "));
    }
}
