//! Counts the ways to reach each pair of neighbouring cells, trying both values of each cell.

use itertools::iproduct;
use proconio::input;

fn main() {
    input! { clues: [usize] }
    let mut ways = [[1, 1], [0, 0]];
    for clue in clues {
        let mut next = [[0; 2]; 2];
        for (left, middle, right) in iproduct!(0..2, 0..2, 0..2) {
            if left + middle + right == clue {
                next[middle][right] += ways[left][middle];
            }
        }
        ways = next;
    }
    println!("{}", ways[0][0] + ways[1][0]);
}
