//! Flips the second button along with the first, even in a lock of one button.

use proconio::{input, marker::Bytes};

fn main() {
    input! { state: Bytes, target: Bytes }
    let n = state.len();
    let all_buttons = (1 << n) - 1;
    let counts = [false, true].into_iter().filter_map(|press_first| {
        let mut wrong: u32 = (0..n).map(|i| u32::from(state[i] != target[i]) << i).sum();
        let mut presses = u32::from(press_first);
        if press_first {
            wrong ^= 0b11;
        }
        for i in 0..n - 1 {
            if (wrong >> i) & 1 == 1 {
                wrong ^= (0b111 << i) & all_buttons;
                presses += 1;
            }
        }
        (wrong == 0).then_some(presses)
    });
    match counts.min() {
        Some(presses) => println!("{presses}"),
        None => println!("impossible"),
    }
}
