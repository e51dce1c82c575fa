//! Names the cause of a wrong answer, when a looser comparison would have passed it.

use super::{Comparison, Mode, Open, Unit};
use std::io::Result;

/// Each guess reads the outputs again, which is not worth the wait beyond this size.
const LARGEST_OUTPUT: u64 = 8 << 20;
const NEARLY: f64 = 1e-3;

pub fn hint(failed: Comparison, printed_bytes: u64, open: Open) -> Result<Option<&'static str>> {
    if printed_bytes == 0 {
        return Ok(Some("nothing was printed"));
    }
    if printed_bytes > LARGEST_OUTPUT {
        return Ok(None);
    }
    let nearly = Comparison { mode: Mode::Tokens, tolerance: Some(NEARLY) };
    let about_numbers = match failed.tolerance {
        Some(_) => "the numbers are nearly equal; print more digits",
        None => "the numbers are nearly equal; does the judge allow a `tolerance`?",
    };
    let guesses = [
        (Mode::Tokens.into(), "only whitespace differs"),
        (Mode::Unordered(Unit::Line).into(), "the same lines were printed in another order"),
        (nearly, about_numbers),
    ];
    for (looser, hint) in guesses {
        if Comparison::difference(looser, open)?.is_none() {
            return Ok(Some(hint));
        }
    }
    Ok(None)
}
