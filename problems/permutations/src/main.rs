//! Permutations: print every ordering of 1..n, in lexicographic order.
//! <https://www.acwing.com/problem/content/96/>
//!
//! Fill the places from the left, each with every unused number from the smallest up.
//! The unused numbers are a bit mask. The line is kept as bytes, and only its tail
//! changes. Most of the search is in the last three places, so those are plain loops.
//!
//! Time: O(size of the output).

use proconio::input;
use std::io::{BufWriter, Result, Write, stdout};

fn main() -> Result<()> {
    input! { n: String }
    let Ok(n @ 1..=9) = n.parse::<usize>() else {
        eprintln!("n must be from 1 to 9");
        std::process::exit(1);
    };
    let mut line = vec![b' '; 2 * n];
    line[2 * n - 1] = b'\n';
    let mut out = BufWriter::with_capacity(1 << 18, stdout().lock());
    fill(0, (1 << n) - 1, &mut line, &mut out)?;
    out.flush()
}

/// Prints every way to put the `unused` numbers in the line from byte `at` on.
fn fill(at: usize, unused: u32, line: &mut [u8], out: &mut impl Write) -> Result<()> {
    let mut untried = unused;
    match line.len() - at {
        0 => out.write_all(line)?,
        6 => {
            let [a, b, c] = [(); 3].map(|()| b'1' + pop_smallest(&mut untried));
            for (x, y, z) in [(a, b, c), (b, a, c), (c, a, b)] {
                for (y, z) in [(y, z), (z, y)] {
                    out.write_all(&line[..at])?;
                    out.write_all(&[x, b' ', y, b' ', z, b'\n'])?;
                }
            }
        }
        _ => {
            while untried != 0 {
                let number = pop_smallest(&mut untried);
                line[at] = b'1' + number;
                fill(at + 2, unused ^ (1 << number), line, out)?;
            }
        }
    }
    Ok(())
}

fn pop_smallest(set: &mut u32) -> u8 {
    let smallest = set.trailing_zeros() as u8;
    *set &= *set - 1;
    smallest
}
