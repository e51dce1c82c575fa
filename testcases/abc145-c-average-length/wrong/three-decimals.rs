//! Finds the right mean, and prints too few of its digits.

use itertools::iproduct;
use proconio::input;

fn main() {
    input! { n: usize, towns: [(f64, f64); n] }
    let legs = iproduct!(&towns, &towns).map(|(a, b)| (a.0 - b.0).hypot(a.1 - b.1));
    println!("{:.3}", legs.sum::<f64>() / n as f64);
}
