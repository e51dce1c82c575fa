//! Every set of at most six presses, applied to the lit board.

use itertools::Itertools;
use proconio::input;
use std::collections::HashMap;

fn main() {
    input! { boards: [[String; 5]] }
    let boards =
        boards.iter().map(|rows| u32::from_str_radix(&rows.concat(), 2).unwrap()).collect_vec();
    let flips = |button: usize| -> u32 {
        let is_near = |light: &usize| {
            (light / 5).abs_diff(button / 5) + (light % 5).abs_diff(button % 5) <= 1
        };
        (0..25).filter(is_near).map(|light| 1 << light).sum()
    };

    let mut fewest: HashMap<u32, i32> = boards.iter().map(|&board| (board, -1)).collect();
    for count in (0..=6).rev() {
        for presses in (0..25).map(flips).combinations(count) {
            let board = presses.iter().fold((1 << 25) - 1, |board, flip| board ^ flip);
            fewest.entry(board).and_modify(|best| *best = count as i32);
        }
    }
    println!("{}", boards.iter().map(|board| fewest[board]).join("\n"));
}
