//! Every set of presses, as a set of left-half buttons that meets a set of right-half ones.

use itertools::Itertools;
use proconio::{input, marker::Bytes};
use std::collections::HashMap;
use std::ops::Range;

fn main() {
    input! { state: Bytes, target: Bytes }
    let n = state.len();
    let from_state = reachable(&state, 0..n / 2);
    let from_target = reachable(&target, n / 2..n);
    let totals =
        from_state.iter().filter_map(|(lock, presses)| Some(presses + from_target.get(lock)?));
    match totals.min() {
        Some(presses) => println!("{presses}"),
        None => println!("impossible"),
    }
}

/// The fewest presses for each lock that `buttons` can make. Smaller sets come first.
fn reachable(start: &[u8], buttons: Range<usize>) -> HashMap<Vec<u8>, usize> {
    let mut fewest = HashMap::new();
    for pressed in buttons.powerset() {
        let mut lock = start.to_vec();
        for &button in &pressed {
            for near in button.saturating_sub(1)..=(button + 1).min(lock.len() - 1) {
                lock[near] ^= 1;
            }
        }
        fewest.entry(lock).or_insert(pressed.len());
    }
    fewest
}
