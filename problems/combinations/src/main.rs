//! Combinations: print every way to choose m of 1..n, in lexicographic order.
//! <https://www.acwing.com/problem/content/95/>
//!
//! Taking a number before leaving it out gives the order. A number is left out only while
//! enough remain to reach m. The numbers taken so far are kept as the bytes of the line.
//!
//! Time: O(size of the output).

use proconio::input;
use std::io::{BufWriter, Result, Write, stdout};

fn main() -> Result<()> {
    input! { n: u8, m: u8 }
    assert!(m <= n && n <= 25, "expected 0 <= m <= n <= 25");
    let mut out = BufWriter::with_capacity(1 << 18, stdout().lock());
    choose(1, n, m, &mut Vec::new(), &mut out)?;
    out.flush()
}

/// Prints `line` with every `wanted` of `number..=n` after it. Each number has a space before it.
fn choose(number: u8, n: u8, wanted: u8, line: &mut Vec<u8>, out: &mut impl Write) -> Result<()> {
    if wanted == 0 {
        out.write_all(line.get(1..).unwrap_or_default())?;
        return out.write_all(b"\n");
    }
    let length = line.len();
    match number {
        ..=9 => line.extend([b' ', b'0' + number]),
        _ => line.extend([b' ', b'0' + number / 10, b'0' + number % 10]),
    }
    choose(number + 1, n, wanted - 1, line, out)?;
    line.truncate(length);

    if n - number >= wanted {
        choose(number + 1, n, wanted, line, out)?;
    }
    Ok(())
}
