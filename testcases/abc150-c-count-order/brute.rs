//! Ranks by arithmetic: each number's count of smaller ones after it is a factorial digit.

use proconio::input;

fn main() {
    input! { n: usize, orders: [[usize; n]; 2] }
    let rank = |order: &[usize]| {
        let smaller_after = |i: usize| order[i..].iter().filter(|&&x| x < order[i]).count();
        (0..n).fold(0, |rank, i| rank * (n - i) + smaller_after(i))
    };
    println!("{}", rank(&orders[0]).abs_diff(rank(&orders[1])));
}
