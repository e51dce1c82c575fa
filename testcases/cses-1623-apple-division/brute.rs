//! Puts each apple on one side of the scales, then on the other.

use proconio::input;

fn main() {
    input! { weights: [i64] }
    println!("{}", least_tilt(&weights, 0));
}

fn least_tilt(weights: &[i64], tilt: i64) -> i64 {
    match weights {
        [] => tilt.abs(),
        [apple, rest @ ..] => least_tilt(rest, tilt + apple).min(least_tilt(rest, tilt - apple)),
    }
}
