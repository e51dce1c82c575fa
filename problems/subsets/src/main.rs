//! Subsets: print every subset of 1..n.
//! <https://www.acwing.com/problem/content/94/>
//!
//! Each number is left out, then taken. Leaving out all that remain prints the line as it
//! stands, so the next subsets are those that take one more number, the largest first.
//! The line is kept as bytes, and only its tail changes.
//!
//! Time: O(size of the output).

use proconio::input;
use std::io::{BufWriter, Result, Write, stdout};

fn main() -> Result<()> {
    input! { n: String }
    let Ok(n @ 0..=20) = n.parse() else {
        eprintln!("n must be from 0 to 20");
        std::process::exit(1);
    };
    let mut out = BufWriter::with_capacity(1 << 18, stdout().lock());
    out.write_all(b"\n")?;
    take_one_more(1, n, &mut [0; 64], 0, &mut out)?;
    out.flush()
}

/// Prints every subset that adds some of `first..=n` to the numbers in `line[..start]`.
fn take_one_more(
    first: u8,
    n: u8,
    line: &mut [u8; 64],
    start: usize,
    out: &mut impl Write,
) -> Result<()> {
    for number in (first..n + 1).rev() {
        let end = start + usize::from(number >= 10) + 1;
        line[start] = b'0' + number / 10;
        line[end - 1] = b'0' + number % 10;
        line[end] = b'\n';
        out.write_all(&line[..=end])?;
        if number < n {
            line[end] = b' ';
            take_one_more(number + 1, n, line, end + 1, out)?;
        }
    }
    Ok(())
}
