//! Tells whether a solution ran out of time because it wrote each line with a call of its own.

use crate::model::Verdict;
use crate::run::{Execution, OUTPUT, Runner, SPARE};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::time::{Duration, Instant};

/// Fewer lines cost nothing that matters, however they are written.
const MANY_LINES: u32 = 20_000;

const ADVICE: &str = "`println!` writes each line by itself. Buffer them:
use std::io::{BufWriter, Write};
let mut out = BufWriter::new(std::io::stdout().lock());
writeln!(out, \"{answer}\").unwrap();";

pub fn hint_about_printing(runner: &Runner, run: &Execution) -> Option<String> {
    run.broken_limit()
        .filter(|(verdict, _)| *verdict == Verdict::TimeLimit)?;
    let output = BufReader::new(File::open(runner.path(OUTPUT)).ok()?);
    let lines = output.split(b'\n').take(u32::MAX as usize).count() as u32;
    if lines < MANY_LINES {
        return None;
    }
    let writing = time_of_one_write(runner).ok()? * lines;
    is_mostly_writing(writing, run.system, run.cost.cpu)
        .then(|| format!("the time went to printing {lines} lines: {ADVICE}"))
}

/// `writing` is what the lines would cost one by one. If they were buffered, the kernel has spent
/// far less than that.
fn is_mostly_writing(writing: Duration, system: Duration, cpu: Duration) -> bool {
    writing > cpu / 3 && system > cpu / 3 && system > writing / 4
}

/// The least of a few trials, since other work may interrupt one.
fn time_of_one_write(runner: &Runner) -> io::Result<Duration> {
    const WRITES: u32 = 200;
    let mut file = File::create(runner.path(SPARE))?;
    let mut least = Duration::MAX;
    for _ in 0..10 {
        let started = Instant::now();
        for _ in 0..WRITES {
            file.write_all(b"123456\n")?;
        }
        least = least.min(started.elapsed() / WRITES);
    }
    Ok(least)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn printing_is_blamed_only_if_the_lines_and_the_kernel_both_account_for_the_time() {
        let blames = |writing, system| {
            let [writing, system, cpu] = [writing, system, 1000].map(Duration::from_millis);
            is_mostly_writing(writing, system, cpu)
        };
        assert!(blames(900, 700) && blames(400, 400));
        // Buffered lines; few lines and many page faults; and both.
        assert!(!blames(9000, 50) && !blames(100, 900) && !blames(9000, 900));
    }
}
