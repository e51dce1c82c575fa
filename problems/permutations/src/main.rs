//! Permutations: print every ordering of 1..n, in lexicographic order.
//! <https://www.acwing.com/problem/content/96/>
//!
//! Fill the places from the left, each with every unused number from the smallest up.
//! The unused numbers are a bit mask. The line is kept as bytes, and a step changes one.
//!
//! Time: O(size of the output).

use proconio::input;
use std::io::{BufWriter, Result, Write, stdout};

fn main() -> Result<()> {
    input! { n: usize }
    assert!((1..=9).contains(&n), "n must be from 1 to 9");
    let mut line = vec![b' '; 2 * n];
    line[2 * n - 1] = b'\n';
    let mut out = BufWriter::with_capacity(1 << 18, stdout().lock());
    fill(0, (1 << n) - 1, &mut line, &mut out)?;
    out.flush()
}

/// Prints every way to put the `unused` numbers in the line, from `place` on.
fn fill(place: usize, unused: u32, line: &mut [u8], out: &mut impl Write) -> Result<()> {
    if unused == 0 {
        return out.write_all(line);
    }
    let mut untried = unused;
    while untried != 0 {
        let smallest = untried.trailing_zeros();
        untried ^= 1 << smallest;
        line[2 * place] = b'1' + smallest as u8;
        fill(place + 1, unused ^ (1 << smallest), line, out)?;
    }
    Ok(())
}
