//! Apple division: split apples into two groups of nearly equal weight.
//! <https://cses.fi/problemset/task/1623>
//!
//! A group is a bit mask, and weighs one apple more than the mask without its lowest bit.
//! The groups are interchangeable, so the last apple can stay in the second: half the masks.
//!
//! Time: O(2^n).

use proconio::input;

fn main() {
    input! { weights: [u64] }
    let total: u64 = weights.iter().sum();
    let groups = subset_sums(&weights[..weights.len() - 1]);
    let differences = groups.iter().map(|&group| group.abs_diff(total - group));
    println!("{}", differences.min().expect("the empty group counts"));
}

fn subset_sums(weights: &[u64]) -> Vec<u64> {
    let mut sums = vec![0; 1 << weights.len()];
    for mask in 1..sums.len() {
        sums[mask] = sums[mask & (mask - 1)] + weights[mask.trailing_zeros() as usize];
    }
    sums
}
