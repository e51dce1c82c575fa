//! Checker challenge: the first three n-queens placements, and how many there are.
//! <https://www.luogu.com.cn/problem/P1219>
//!
//! One queen goes in each row. The open columns and both attacked diagonals are bit masks,
//! and taking the lowest safe bit first meets the placements in lexicographic order.
//!
//! Time: O(n!), and far less in practice.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize }
    let mut count = 0;
    place(0, (1 << n) - 1, 0, 0, &mut [0; 13], &mut |queens| {
        count += 1;
        if count <= 3 {
            let mut columns = queens[..n].iter().map(|queen| queen.trailing_zeros() + 1);
            println!("{}", columns.join(" "));
        }
    });
    println!("{count}");
}

/// Calls `found` for every way to finish the board from `row` down.
fn place(
    row: usize,
    open: u32,
    right: u32,
    left: u32,
    queens: &mut [u32; 13],
    found: &mut impl FnMut(&[u32]),
) {
    if open == 0 {
        return found(queens);
    }
    let mut safe = open & !(right | left);
    while safe != 0 {
        let queen = safe & safe.wrapping_neg();
        safe ^= queen;
        queens[row] = queen;
        place(row + 1, open ^ queen, (right | queen) << 1, (left | queen) >> 1, queens, found);
    }
}
