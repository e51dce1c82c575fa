//! One linear equation over GF(2) per bulb: no states, or 2^(N - rank) of them.

use proconio::input;

fn main() {
    input! { n: usize, m: usize, bulbs: [[usize]; m], parities: [u32; m] }
    let mut basis: Vec<u32> = vec![];
    for (switches, parity) in bulbs.iter().zip(parities) {
        // Bit 0 is the parity, and bit s is switch s.
        let equation = switches.iter().fold(parity, |bits, s| bits | (1 << s));
        match basis.iter().fold(equation, |rest, known| rest.min(rest ^ known)) {
            0 => {}
            1 => return println!("0"),
            independent => basis.push(independent),
        }
    }
    println!("{}", 1 << (n - basis.len()));
}
