//! A breadth-first search over all 4^9 positions, two bits to a clock.

use itertools::Itertools;
use proconio::input;
use std::collections::VecDeque;

const MOVES: &str = "ABDE ABC BCEF ADG BDEFH CFI DEGH GHI EFHI";

fn main() {
    input! { hours: [usize; 9] }
    let start = hours.iter().rfold(0, |position, hour| position * 4 + hour / 3 % 4);
    let moves = MOVES.split(' ').collect_vec();
    let mut came_from = vec![None; 1 << 18];
    let mut queue = VecDeque::from([start]);
    while let Some(position) = queue.pop_front().filter(|&position| position != 0) {
        for (index, clocks) in moves.iter().enumerate() {
            let next = clocks.bytes().fold(position, turn);
            if came_from[next].is_none() {
                came_from[next] = Some((position, index + 1));
                queue.push_back(next);
            }
        }
    }
    let (mut position, mut path) = (0, vec![]);
    while position != start {
        let (before, number) = came_from[position].unwrap();
        path.push(number);
        position = before;
    }
    println!("{}", path.iter().sorted().join(" "));
}

fn turn(position: usize, clock: u8) -> usize {
    let shift = 2 * (clock - b'A');
    let turned = ((position >> shift) + 1) % 4;
    (position & !(3 << shift)) | (turned << shift)
}
