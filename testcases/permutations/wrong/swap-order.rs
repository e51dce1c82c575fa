//! Swaps each number to the front, which leaves the rest unsorted: 3 2 1 comes before 3 1 2.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize }
    permute(&mut (1..=n).collect_vec(), 0);
}

fn permute(numbers: &mut [usize], place: usize) {
    if place == numbers.len() {
        println!("{}", numbers.iter().join(" "));
    }
    for other in place..numbers.len() {
        numbers.swap(place, other);
        permute(numbers, place + 1);
        numbers.swap(place, other);
    }
}
