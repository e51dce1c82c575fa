//! Tries every circle when there are few. Beyond that, adding two neighbours' equations
//! ties each animal to the one three places on, which leaves at most three free choices.

use itertools::Itertools;
use proconio::{input, marker::Chars};

fn main() {
    input! { n: usize, words: Chars }
    let says_x = words.iter().map(|&word| word == 'x').collect_vec();
    let fits = |wolves: &Vec<bool>| {
        let mut trios = wolves.iter().circular_tuple_windows().enumerate();
        trios.all(|(i, (left, wolf, right))| says_x[(i + 1) % n] == ((left != right) != *wolf))
    };
    let answer = if n <= 14 {
        let circle = |mask: u32| (0..n).map(|i| (mask >> i) & 1 == 1).collect();
        (0..1 << n).rev().map(circle).find(fits)
    } else {
        (0..8).map(|choices| by_threes(&says_x, choices)).find(fits)
    };
    match answer {
        Some(wolves) => {
            println!("{}", wolves.iter().map(|&wolf| if wolf { 'W' } else { 'S' }).join(""))
        }
        None => println!("-1"),
    }
}

fn by_threes(says_x: &[bool], choices: u32) -> Vec<bool> {
    let n = says_x.len();
    let mut wolves = vec![None; n];
    for start in 0..3 {
        let (mut at, mut wolf) = (start, (choices >> start) & 1 == 1);
        while wolves[at].is_none() {
            wolves[at] = Some(wolf);
            wolf ^= says_x[(at + 1) % n] ^ says_x[(at + 2) % n];
            at = (at + 3) % n;
        }
    }
    wolves.into_iter().flatten().collect()
}
