//! Special lock: turn one row of buttons into another in the fewest presses.
//! <http://noi.openjudge.cn/ch0406/8469/>
//!
//! Pressed or not, the first button settles everything: from left to right, a button
//! that is still wrong has only its right neighbour left to flip it. Two candidates
//! remain of 2^n. The buttons that differ are one bit mask.
//!
//! Time: O(n).

use proconio::{input, marker::Bytes};

fn main() {
    input! { state: Bytes, target: Bytes }
    let n = state.len();
    let is_binary = state.iter().chain(&target).all(|b| b"01".contains(b));
    assert!(is_binary && n == target.len() && n < 30, "expected two rows of 1 to 29 bits");
    let wrong = (0..n).fold(0, |mask, i| mask | (u32::from(state[i] != target[i]) << i));
    let candidates = [false, true].map(|press_first| forced_presses(wrong, n, press_first));
    match candidates.into_iter().flatten().min() {
        Some(presses) => println!("{presses}"),
        None => println!("impossible"),
    }
}

/// How many presses follow from the first choice, if they leave no button wrong.
fn forced_presses(mut wrong: u32, n: usize, press_first: bool) -> Option<u32> {
    let all_buttons = (1 << n) - 1;
    let mut presses = 0;
    let mut must_press = press_first;
    for button in 0..n {
        if must_press {
            wrong ^= ((0b111 << button) >> 1) & all_buttons;
            presses += 1;
        }
        must_press = (wrong >> button) & 1 == 1;
    }
    (wrong == 0).then_some(presses)
}
