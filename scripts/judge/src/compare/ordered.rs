//! The modes in which order counts. Each skips equal bytes, and thinks only where they differ.

use super::cursor::{Cursor, HISTORY, common_length, is_space};
use crate::model::ErrorKind;
use std::io::Result;

/// The offsets in the expected and the printed output at which they part, if they do.
pub type Mismatch = Option<[u64; 2]>;

/// A longer token is not taken for a number.
const LONGEST_NUMBER: usize = HISTORY - 1;

pub fn exact(expected: &mut Cursor, printed: &mut Cursor) -> Result<Mismatch> {
    skip_common(expected, printed)?;
    let both_ended = expected.next_byte()?.or(printed.next_byte()?).is_none();
    Ok((!both_ended).then_some([expected.offset(), printed.offset()]))
}

pub fn lines(expected: &mut Cursor, printed: &mut Cursor) -> Result<Mismatch> {
    let is_blank = |byte| byte != b'\n' && is_space(byte);
    loop {
        skip_common(expected, printed)?;
        let mismatch = [expected.offset(), printed.offset()];
        match (
            expected.skip_while(is_blank)?,
            printed.skip_while(is_blank)?,
        ) {
            (Some(b'\n'), Some(b'\n')) => {}
            (None | Some(b'\n'), None | Some(b'\n')) => {
                expected.skip_while(is_space)?;
                printed.skip_while(is_space)?;
                return exact(expected, printed);
            }
            _ => return Ok(Some(mismatch)),
        }
    }
}

pub fn tokens(
    expected: &mut Cursor,
    printed: &mut Cursor,
    tolerance: Option<f64>,
    kind: ErrorKind,
) -> Result<Mismatch> {
    loop {
        skip_common(expected, printed)?;
        let ends_token =
            [expected.next_byte()?, printed.next_byte()?].map(|byte| byte.is_none_or(is_space));
        let between_tokens = expected.behind().last().is_none_or(|&byte| is_space(byte));
        if ends_token == [true; 2] || between_tokens && ends_token.contains(&true) {
            let next = [
                expected.skip_while(is_space)?,
                printed.skip_while(is_space)?,
            ];
            if next.contains(&None) {
                return exact(expected, printed);
            }
            continue;
        }
        let mismatch = [expected.offset(), printed.offset()];
        let Some(tolerance) = tolerance else {
            return Ok(Some(mismatch));
        };
        match (take_number(expected)?, take_number(printed)?) {
            (Some(wanted), Some(found)) if wanted.matches(&found, tolerance, kind) => {}
            _ => return Ok(Some(mismatch)),
        }
    }
}

fn skip_common(expected: &mut Cursor, printed: &mut Cursor) -> Result<()> {
    while let common @ 1.. = common_length(expected.peek(1)?, printed.peek(1)?) {
        expected.advance(common);
        printed.advance(common);
    }
    Ok(())
}

struct Number {
    value: f64,
    /// Its sign and digits in their shortest form, if it has no fraction and no exponent.
    integer: Option<(bool, String)>,
}

/// Moves to the end of the token that the cursor is in, and returns it if it is a finite number.
fn take_number(cursor: &mut Cursor) -> Result<Option<Number>> {
    let ahead = cursor.peek(HISTORY)?.iter().take(HISTORY);
    let rest = ahead.take_while(|&&byte| !is_space(byte)).count();
    cursor.advance(rest);
    let token = cursor
        .behind()
        .rsplit(|&byte| is_space(byte))
        .next()
        .unwrap_or_default();
    let text = str::from_utf8(token)
        .ok()
        .filter(|text| text.len() <= LONGEST_NUMBER);
    Ok(text.and_then(Number::parse))
}

impl Number {
    fn parse(text: &str) -> Option<Self> {
        let value = text.parse::<f64>().ok().filter(|value| value.is_finite())?;
        let is_integer = !text.contains(['.', 'e', 'E']);
        let digits = text.trim_start_matches(['+', '-', '0']);
        Some(Self {
            value,
            integer: is_integer.then(|| (value < 0.0, digits.into())),
        })
    }

    fn matches(&self, found: &Self, tolerance: f64, kind: ErrorKind) -> bool {
        if self.integer.is_some() && found.integer.is_some() {
            return self.integer == found.integer;
        }
        // An error of exactly the tolerance passes, however the decimals were rounded to binary.
        let allowed = tolerance * (1.0 + 1e-9);
        let rounding = 2.0 * f64::EPSILON * self.value.abs();
        (self.value - found.value).abs() <= allowed * kind.scale(self.value) + rounding
    }
}
