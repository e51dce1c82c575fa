//! One linear equation over GF(2) per tile. Elimination, then every choice of free presses.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { rows: usize, columns: usize, tiles: [u8; rows * columns] }
    let n = tiles.len();
    let reaches = |a: usize, b: usize| {
        (a / columns).abs_diff(b / columns) + (a % columns).abs_diff(b % columns) <= 1
    };
    let equation = |tile| {
        (0..n).map(|press| u8::from(reaches(tile, press))).chain([tiles[tile]]).collect_vec()
    };
    let mut equations = (0..n).map(equation).collect_vec();

    let (mut bound, mut free) = (vec![], vec![]);
    for press in 0..n {
        let rank = bound.len();
        let Some(pivot) = (rank..n).find(|&i| equations[i][press] == 1) else {
            free.push(press);
            continue;
        };
        equations.swap(rank, pivot);
        let pivot = equations[rank].clone();
        for (i, other) in equations.iter_mut().enumerate() {
            if i != rank && other[press] == 1 {
                other.iter_mut().zip(&pivot).for_each(|(a, b)| *a ^= b);
            }
        }
        bound.push(press);
    }
    if equations[bound.len()..].iter().any(|rest| rest[n] == 1) {
        return println!("IMPOSSIBLE");
    }

    let answers = free.into_iter().powerset().map(|chosen| {
        let mut presses = vec![0; n];
        chosen.iter().for_each(|&press| presses[press] = 1);
        for (equation, &press) in equations.iter().zip(&bound) {
            presses[press] = chosen.iter().fold(equation[n], |sum, &i| sum ^ equation[i]);
        }
        (presses.iter().filter(|&&press| press == 1).count(), presses)
    });
    for row in answers.min().unwrap().1.chunks(columns) {
        println!("{}", row.iter().join(" "));
    }
}
