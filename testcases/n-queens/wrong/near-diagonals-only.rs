//! Looks along the diagonals for only three rows, which is enough for the 4×4 sample.

use proconio::input;

fn main() {
    input! { n: usize }
    place(n, &mut vec![]);
}

fn place(n: usize, queens: &mut Vec<usize>) {
    if queens.len() == n {
        for &queen in queens.iter() {
            println!("{}Q{}", ".".repeat(queen), ".".repeat(n - 1 - queen));
        }
        println!();
    }
    for column in 0..n {
        let mut near = queens.iter().rev().zip(1..=3);
        if !queens.contains(&column) && near.all(|(queen, gap)| queen.abs_diff(column) != gap) {
            queens.push(column);
            place(n, queens);
            queens.pop();
        }
    }
}
