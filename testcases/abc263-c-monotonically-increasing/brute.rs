//! Every bit mask with N bits set, sorted afterwards.

use proconio::input;

fn main() {
    input! { n: u32, m: u32 }
    let mut sequences: Vec<Vec<u32>> = (0..1_u32 << m)
        .filter(|mask| mask.count_ones() == n)
        .map(|mask| (1..=m).filter(|i| (mask >> (i - 1)) & 1 == 1).collect())
        .collect();
    sequences.sort();
    for sequence in sequences {
        let numbers: Vec<_> = sequence.iter().map(u32::to_string).collect();
        println!("{}", numbers.join(" "));
    }
}
