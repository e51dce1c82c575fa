//! Backtracking from the given queens, over the squares of each row that has none.

use proconio::input;

fn main() {
    input! { given: [(i32, i32)] }
    let queens = complete(given).unwrap();
    for row in 0..8 {
        let square = |column| {
            if queens.contains(&(row, column)) { 'Q' } else { '.' }
        };
        println!("{}", (0..8).map(square).collect::<String>());
    }
}

fn complete(queens: Vec<(i32, i32)>) -> Option<Vec<(i32, i32)>> {
    let Some(row) = (0..8).find(|&row| queens.iter().all(|queen| queen.0 != row)) else {
        return Some(queens);
    };
    let is_safe = |&column: &i32| {
        queens.iter().all(|&(r, c)| c != column && (r - row).abs() != (c - column).abs())
    };
    (0..8).filter(is_safe).find_map(|column| complete([&queens, &[(row, column)][..]].concat()))
}
