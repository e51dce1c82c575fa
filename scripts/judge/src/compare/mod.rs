//! Compares an expected output with a printed one. Pure, over readers, in bounded memory.

mod cursor;
mod hint;
mod ordered;
#[cfg(test)]
mod tests;
mod unordered;

pub use cursor::Excerpt;
pub use hint::hint;
pub use unordered::{Item, Unit};

use cursor::Cursor;
use std::io::{self, Read};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Lines,
    Exact,
    Tokens,
    Unordered(Unit),
}

impl Mode {
    /// The values of `compare` in a manifest.
    pub const NAMED: [(&str, Self); 5] = [
        ("lines", Self::Lines),
        ("exact", Self::Exact),
        ("tokens", Self::Tokens),
        ("unordered-lines", Self::Unordered(Unit::Line)),
        ("unordered-blocks", Self::Unordered(Unit::Block)),
    ];

    pub fn allows_tolerance(self) -> bool {
        matches!(self, Self::Lines | Self::Tokens)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Comparison {
    pub mode: Mode,
    /// With this, tokens are compared whatever the mode.
    pub tolerance: Option<f64>,
}

impl From<Mode> for Comparison {
    fn from(mode: Mode) -> Self {
        Self { mode, tolerance: None }
    }
}

#[derive(Clone, Debug)]
pub enum Difference {
    /// The first place where two ordered outputs part.
    At { expected: Excerpt, printed: Excerpt },
    /// An item that was printed too seldom, and one that was printed too often.
    Items { unit: Unit, missing: Option<Item>, extra: Option<Item> },
}

/// Opens the expected and the printed output, each from its start.
pub type Open<'a> = &'a dyn Fn() -> io::Result<[Box<dyn Read + 'a>; 2]>;

impl Comparison {
    /// The expected output is always read to its end, so that a damaged one is an error.
    pub fn difference(self, open: Open) -> io::Result<Option<Difference>> {
        let cursors = || open().map(|readers| readers.map(Cursor::new));
        let [mut expected, mut printed] = cursors()?;
        let parting = match (self.mode, self.tolerance) {
            (Mode::Tokens, _) | (_, Some(_)) => {
                ordered::tokens(&mut expected, &mut printed, self.tolerance)?
            }
            (Mode::Lines, _) => ordered::lines(&mut expected, &mut printed)?,
            (Mode::Exact, _) => ordered::exact(&mut expected, &mut printed)?,
            (Mode::Unordered(unit), _) => {
                return unordered::difference(unit, [expected, printed], &cursors);
            }
        };
        let Some([in_expected, in_printed]) = parting else {
            return Ok(None);
        };
        let difference = Difference::At {
            expected: expected.excerpt(in_expected)?,
            printed: printed.excerpt(in_printed)?,
        };
        expected.finish()?;
        Ok(Some(difference))
    }
}

/// ASCII whitespace as C's `isspace` has it, which is what judges go by.
fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}
