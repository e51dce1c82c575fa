//! Subsets: print every subset of 1..n.
//! <https://www.acwing.com/problem/content/94/>
//!
//! Each number is first left out, and then taken. The numbers taken so far are kept as the
//! bytes of the line to print, so a step changes only its end.
//!
//! Time: O(size of the output).

use proconio::input;
use std::io::{BufWriter, Result, Write, stdout};

fn main() -> Result<()> {
    input! { n: u8 }
    assert!(n <= 20, "n must be from 0 to 20");
    let mut out = BufWriter::with_capacity(1 << 18, stdout().lock());
    decide(1, n, &mut Vec::new(), &mut out)?;
    out.flush()
}

/// Prints `line` with every subset of `number..=n` after it. Each number has a space before it.
fn decide(number: u8, n: u8, line: &mut Vec<u8>, out: &mut impl Write) -> Result<()> {
    if number > n {
        out.write_all(line.get(1..).unwrap_or_default())?;
        return out.write_all(b"\n");
    }
    decide(number + 1, n, line, out)?;

    let length = line.len();
    match number {
        ..=9 => line.extend([b' ', b'0' + number]),
        _ => line.extend([b' ', b'0' + number / 10, b'0' + number % 10]),
    }
    decide(number + 1, n, line, out)?;
    line.truncate(length);
    Ok(())
}
