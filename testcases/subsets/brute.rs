//! Every list of n choices, "leave out" before "take", from itertools.

use itertools::{Itertools, repeat_n};
use proconio::input;

fn main() {
    input! { n: usize }
    let choices = repeat_n([false, true], n).multi_cartesian_product();
    let mut lines = choices.map(|taken| (1..=n).filter(|number| taken[number - 1]).join(" "));
    println!("{}", lines.join("\n"));
}
