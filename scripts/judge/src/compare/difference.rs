//! Picks the way to compare, and finds the first difference.

use super::cursor::Cursor;
use super::{ordered, unordered};
use crate::model::{Comparison, Difference, Item, Mode};
use std::io::{self, BufRead, BufReader, Read};

/// Opens the expected and the printed output, each from its start.
pub type Open<'a> = &'a dyn Fn() -> io::Result<[Box<dyn Read + 'a>; 2]>;

/// The expected output is always read to its end, so that a damaged one is an error.
pub fn difference(comparison: Comparison, open: Open) -> io::Result<Option<Difference>> {
    let ignores_case = comparison.ignore_case && comparison.mode != Mode::Exact;
    let cursor = |reader| {
        if ignores_case {
            Cursor::new(Box::new(Lowercase(reader)))
        } else {
            Cursor::new(reader)
        }
    };
    let cursors = || open().map(|readers| readers.map(cursor));
    let [mut expected, mut printed] = cursors()?;
    let mismatch = match (comparison.mode, comparison.tolerance) {
        (Mode::None, _) => None,
        (Mode::Tokens, tolerance) | (_, tolerance @ Some(_)) => ordered::tokens(
            &mut expected,
            &mut printed,
            tolerance,
            comparison.tolerance_kind,
        )?,
        (Mode::Lines | Mode::Several, _) => ordered::lines(&mut expected, &mut printed)?,
        (Mode::Exact, _) => ordered::exact(&mut expected, &mut printed)?,
        (Mode::Unordered(unit), _) => {
            let mut difference = unordered::difference(unit, [expected, printed], &cursors)?;
            if let (Some(Difference::Items { missing, extra, .. }), true) =
                (&mut difference, ignores_case)
            {
                for (item, reader) in [missing, extra].into_iter().zip(open()?) {
                    item.as_mut()
                        .map(|it| restore_letter_case(it, reader))
                        .transpose()?;
                }
            }
            return Ok(difference);
        }
    };
    let Some([in_expected, in_printed]) = mismatch else {
        return Ok(None);
    };
    if ignores_case {
        // The excerpts show the letters as they were printed.
        [expected, printed] = open()?.map(Cursor::new);
        advance_to(&mut expected, in_expected)?;
        advance_to(&mut printed, in_printed)?;
    }
    let difference = Difference::At {
        expected: expected.excerpt(in_expected)?,
        printed: printed.excerpt(in_printed)?,
    };
    expected.finish()?;
    Ok(Some(difference))
}

fn restore_letter_case(item: &mut Item, reader: impl Read) -> io::Result<()> {
    let mut reader = BufReader::new(reader);
    for _ in 1..item.line {
        reader.skip_until(b'\n')?;
    }
    reader.read_exact(&mut item.text)
}

fn advance_to(cursor: &mut Cursor, offset: u64) -> io::Result<()> {
    loop {
        let left = (offset - cursor.offset()) as usize;
        match cursor.peek(1)?.len().min(left) {
            0 => return Ok(()),
            step => cursor.advance(step),
        }
    }
}

struct Lowercase<R>(R);

impl<R: Read> Read for Lowercase<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        buffer[..count].make_ascii_lowercase();
        Ok(count)
    }
}

/// The same for texts that are at hand.
pub fn are_equal(comparison: Comparison, texts: [&[u8]; 2]) -> bool {
    let open = || Ok(texts.map(|text| Box::new(text) as Box<dyn Read>));
    texts[0] == texts[1] || difference(comparison, &open).is_ok_and(|it| it.is_none())
}
