//! Combinations: print every way to choose m of 1..n, in lexicographic order.
//! <https://www.acwing.com/problem/content/95/>
//!
//! Taking a number before leaving it out gives the order. Once no more can be left out,
//! the search stops: the line must end as "1 2 … n" does. The line is kept as bytes, and
//! only its tail changes.
//!
//! Time: O(size of the output).

use itertools::Itertools;
use proconio::input;
use std::io::{BufWriter, Result, Write, stdout};

fn main() -> Result<()> {
    input! { n: String, m: String }
    let (n, m) = match (n.parse::<u8>(), m.parse()) {
        (Ok(n), Ok(m)) if m <= n && n <= 25 => (n, m),
        _ => {
            eprintln!("expected n and m with 0 <= m <= n <= 25");
            std::process::exit(1);
        }
    };
    let numbers = (1..=n).join(" ") + "\n";
    let mut out = BufWriter::with_capacity(1 << 18, stdout().lock());
    choose(m, n - m, numbers.as_bytes(), &mut [0; 80], 0, &mut out)?;
    out.flush()
}

/// Prints `line[..end]` with every way to take `wanted` of `numbers` and leave out `spare`.
fn choose(
    wanted: u8,
    spare: u8,
    mut numbers: &[u8],
    line: &mut [u8; 80],
    end: usize,
    out: &mut impl Write,
) -> Result<()> {
    if wanted == 0 {
        out.write_all(&line[..end.saturating_sub(1)])?;
        return out.write_all(b"\n");
    }
    for spare in (1..spare + 1).rev() {
        // A number and its space are two or three bytes; a fixed copy is the faster.
        let width = if numbers[1] == b' ' { 2 } else { 3 };
        line[end..end + 3].copy_from_slice(&numbers[..3]);
        numbers = &numbers[width..];
        choose(wanted - 1, spare, numbers, line, end + width, out)?;
    }
    out.write_all(&line[..end])?;
    out.write_all(numbers)
}
