//! Tries each move 0..3 times, where 0..=3 is needed.

use itertools::{Itertools, repeat_n};
use proconio::input;

const MOVES: &str = "ABDE ABC BCEF ADG BDEFH CFI DEGH GHI EFHI";

fn main() {
    input! { start: [usize; 9] }
    for counts in repeat_n(0..3, 9).multi_cartesian_product() {
        let mut clocks = start.clone();
        for (turned, count) in MOVES.split(' ').zip(&counts) {
            for clock in turned.bytes() {
                clocks[usize::from(clock - b'A')] += count;
            }
        }
        if clocks.iter().all(|clock| clock % 4 == 0) {
            println!("{}", (0..9).flat_map(|i| vec![i + 1; counts[i]]).join(" "));
        }
    }
}
