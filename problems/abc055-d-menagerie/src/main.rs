//! Menagerie: seat sheep and lying wolves in a circle, to fit what each one says.
//! <https://atcoder.jp/contests/abc055/tasks/arc069_b>
//!
//! An animal, its word and its left neighbour force its right neighbour. So the first two
//! animals force the circle, which must arrive back at them: four candidates, not 2^N.
//!
//! Time: O(N).

use itertools::iproduct;
use proconio::{input, marker::Bytes};

fn main() {
    input! { _: usize, words: Bytes }
    let circle = iproduct!([false, true], [false, true])
        .find_map(|(first, second)| force_circle(&words, first, second));
    let Some(wolves) = circle else {
        return println!("-1");
    };
    let letters = wolves.iter().map(|&wolf| if wolf { 'W' } else { 'S' });
    println!("{}", letters.collect::<String>());
}

/// Which animals are wolves, given the first two, if the circle closes.
fn force_circle(words: &[u8], first: bool, second: bool) -> Option<Vec<bool>> {
    let n = words.len();
    let mut wolves = vec![first, second];
    for speaker in 1..=n {
        let neighbours_differ = (words[speaker % n] == b'x') ^ wolves[speaker];
        wolves.push(wolves[speaker - 1] ^ neighbours_differ);
    }
    (wolves.split_off(n) == [first, second]).then_some(wolves)
}
