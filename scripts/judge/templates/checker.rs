//! `checker INPUT OUTPUT EXPECTED` exits with 0 to accept, or with 1 and a reason to reject.

#![allow(unused)]

use itertools::Itertools;
use proconio::{input, marker::*, read_value, source::once::OnceSource};
use std::str::{FromStr, SplitWhitespace};

type Given<'a> = OnceSource<std::io::BufReader<&'a [u8]>>;

/// Part one: is the answer to one test valid? Read it from `answer`, and return `Err` with a
/// reason if it is not. This part judges every input, also without a jury's answer.
fn validate(mut given: &mut Given, answer: &mut Words) -> Result<i64, String> {
    {{input}}
    let words: Vec<String> = answer.many(1)?;

    // Part two: how good is it? Return what all right answers share, such as their cost, or
    // whether one exists. It must equal the jury's. Leave the 0 if any valid answer is right.
    Ok(0)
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

/// How good each test's answer is.
fn validate_all(input: &str, output: &str) -> Result<Vec<i64>, String> {
    let mut given = Given::from(input);
    let mut answer = Words(output.split_whitespace());
    let tests = 1;
    let mut values = Vec::new();
    for test in 1..=tests {
        let value = validate(&mut given, &mut answer);
        values.push(value.map_err(|reason| format!("test {test}: {reason}"))?);
    }
    match answer.0.next() {
        Some(word) => Err(format!("{word:?} is left over")),
        None => Ok(values),
    }
}

fn reject(reason: String) -> ! {
    eprintln!("{reason}");
    std::process::exit(1)
}

fn main() {
    let [input, output, expected] = [1, 2, 3].map(|i| {
        let bytes = std::fs::read(std::env::args_os().nth(i).unwrap()).unwrap();
        String::from_utf8_lossy(&bytes).into_owned()
    });
    let own = validate_all(&input, &output).unwrap_or_else(|reason| reject(reason));
    // Under `checker-alone`, a generated input has no jury's answer.
    if expected.is_empty() {
        return;
    }
    let jury = validate_all(&input, &expected).expect("the jury's answer is not valid");
    if let Some(test) = (0..own.len()).find(|&test| own[test] != jury[test]) {
        let (own, jury) = (own[test], jury[test]);
        reject(format!("test {} is worth {own}, and the jury's {jury}", test + 1));
    }
}
