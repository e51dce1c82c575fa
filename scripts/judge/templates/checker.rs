//! `checker INPUT OUTPUT EXPECTED` exits with 0 to accept, or with 1 and a reason to reject.

#![allow(unused)]

use itertools::Itertools;
use proconio::{input, marker::*, source::once::OnceSource};
use std::str::{FromStr, SplitWhitespace};

/// `output` is the solution's, and `expected` is a right answer that may be another one.
fn check(given: &str, output: &mut Words, expected: &mut Words) -> Result<(), String> {
    let mut given = OnceSource::from(given);
    input! { from &mut given, n: usize }
    let answer: Vec<String> = output.rest()?;
    if answer != expected.rest::<String>()? {
        return Err("it is not the expected answer".into());
    }
    Ok(())
}

/// An answer that cannot be read is a reason to reject, where `input!` would panic.
struct Words<'a>(SplitWhitespace<'a>);

impl Words<'_> {
    fn one<T: FromStr>(&mut self) -> Result<T, String> {
        let word = self.0.next().ok_or("the output ends too early")?;
        word.parse().map_err(|_| format!("cannot read {word:?}"))
    }

    fn many<T: FromStr>(&mut self, count: usize) -> Result<Vec<T>, String> {
        (0..count).map(|_| self.one()).collect()
    }

    fn rest<T: FromStr>(&mut self) -> Result<Vec<T>, String> {
        self.many(self.0.clone().count())
    }
}

fn main() {
    let [given, output, expected] = [1, 2, 3].map(|i| {
        let bytes = std::fs::read(std::env::args_os().nth(i).unwrap()).unwrap();
        String::from_utf8_lossy(&bytes).into_owned()
    });
    let [mut output, mut expected] = [&output, &expected].map(|it| Words(it.split_whitespace()));
    let checked = check(&given, &mut output, &mut expected);
    let left_over = output.0.next().map(|word| format!("{word:?} is left over"));
    if let Some(reason) = checked.err().or(left_over) {
        eprintln!("{reason}");
        std::process::exit(1);
    }
}
