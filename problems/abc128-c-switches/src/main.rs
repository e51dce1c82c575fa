//! Switches: count the on/off states that light every bulb.
//! <https://atcoder.jp/contests/abc128/tasks/abc128_c>
//!
//! A state is a bit mask, and so are a bulb's switches. The switches that count for a bulb
//! are the two masks' common bits.
//!
//! Time: O(2^N × M).

use itertools::{Itertools, izip};
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, m: usize, bulbs: [[Usize1]; m], parities: [u32; m] }
    let to_mask = |switches: &Vec<usize>| switches.iter().map(|s| 1 << s).sum::<u32>();
    let wiring = bulbs.iter().map(to_mask).collect_vec();
    let states = (0..1 << n).filter(|&state| lights_all(state, &wiring, &parities));
    println!("{}", states.count());
}

fn lights_all(state: u32, wiring: &[u32], parities: &[u32]) -> bool {
    izip!(wiring, parities).all(|(switches, &parity)| (state & switches).count_ones() % 2 == parity)
}
