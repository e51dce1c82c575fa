//! `interactor INPUT` talks to the solution on stdin and stdout. It exits with 0 to accept,
//! or with 1 and a reason to reject. A panic counts as its own fault, not the solution's.

#![allow(unused)]

use itertools::Itertools;
use proconio::{input, marker::*, source::once::OnceSource};
use std::os::fd::{FromRawFd, OwnedFd};
use std::str::FromStr;

type Given<'a> = OnceSource<std::io::BufReader<&'a [u8]>>;

/// Plays one test: speak by `println!`, listen by `solution.word()`, and return after the answer.
fn play(mut given: &mut Given, solution: &mut Solution) -> Result<(), String> {
    {{input}}
    let word: String = solution.word()?;
    todo!("answer {word:?}");
}

/// Holds the rest of the solution's last line, backwards.
struct Solution(Vec<String>);

impl Solution {
    /// A word that cannot be read is a reason to reject, where `input!` would panic.
    fn word<T: FromStr>(&mut self) -> Result<T, String> {
        while self.0.is_empty() {
            let line = std::io::stdin().lines().next();
            let line = line.ok_or("the output ended without an answer")?;
            let line = line.map_err(|error| error.to_string())?;
            self.0 = line.split_whitespace().rev().map(String::from).collect();
        }
        let word = self.0.pop().unwrap();
        word.parse().map_err(|_| format!("cannot read {word:?}"))
    }
}

fn play_all(input: &str) -> Result<(), String> {
    let mut given = Given::from(input);
    let mut solution = Solution(Vec::new());
    play(&mut given, &mut solution)?;

    // Closes stdout, since the solution may wait for the end of its input. Nothing prints after this.
    #[allow(unsafe_code)]
    drop(unsafe { OwnedFd::from_raw_fd(1) });
    match solution.word::<String>() {
        Ok(word) => Err(format!("{word:?} comes after the answer")),
        Err(_) => Ok(()),
    }
}

fn main() {
    let input = std::fs::read_to_string(std::env::args_os().nth(1).unwrap()).unwrap();
    if let Err(reason) = play_all(&input) {
        eprintln!("{reason}");
        std::process::exit(1);
    }
}
