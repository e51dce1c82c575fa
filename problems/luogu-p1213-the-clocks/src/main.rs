//! The clocks: set nine clocks, given in hours, to twelve in the fewest moves.
//! <https://www.luogu.com.cn/problem/P1213>
//!
//! An answer is nine counts from 0 to 3. Those of moves 1 to 3 are tried, and each other
//! move is the last that can turn some clock, which forces it: 64 candidates of 4^9.
//!
//! Time: O(4^3).

use itertools::{Itertools, iproduct};
use proconio::input;

fn main() {
    input! { hours: [i32; 9] }
    let quarters = hours.iter().map(|hour| hour / 3).collect_vec();
    let counts = iproduct!(0..4, 0..4, 0..4)
        .find_map(|(m1, m2, m3)| force_the_rest(&quarters, m1, m2, m3))
        .expect("every position has an answer");
    let mut moves = (0..9).flat_map(|index| vec![index + 1; counts[index] as usize]);
    println!("{}", moves.join(" "));
}

/// All nine counts. Clocks A, B, C, D, F and G force a move each; E, H and I are the test.
fn force_the_rest(clocks: &[i32], m1: i32, m2: i32, m3: i32) -> Option<[i32; 9]> {
    let missing = |clock: usize, turns: i32| (-clocks[clock] - turns).rem_euclid(4);
    let m4 = missing(0, m1 + m2);
    let m5 = missing(1, m1 + m2 + m3);
    let m6 = missing(2, m2 + m3);
    let m7 = missing(3, m1 + m4 + m5);
    let m9 = missing(5, m3 + m5 + m6);
    let m8 = missing(6, m4 + m7);
    let solved = missing(4, m1 + m3 + m5 + m7 + m9) == 0
        && missing(7, m5 + m7 + m8 + m9) == 0
        && missing(8, m6 + m8 + m9) == 0;
    solved.then_some([m1, m2, m3, m4, m5, m6, m7, m8, m9])
}
