//! A window that slides over a stream, and can still quote the text just behind it.

use crate::model::Excerpt;
use std::io::{self, Read};

/// How much stays readable behind the cursor.
pub const HISTORY: usize = 4096;
const LARGEST_BUFFER: usize = 1 << 17;
const EXCERPT_BYTES: usize = 160;

pub struct Cursor<'a> {
    reader: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    at: usize,
    filled: usize,
    at_end: bool,
    /// Where the start of the buffer lies in the stream.
    origin: Position,
}

#[derive(Clone, Copy)]
struct Position {
    offset: u64,
    line: u64,
    column: u64,
}

impl<'a> Cursor<'a> {
    pub fn new(reader: Box<dyn Read + 'a>) -> Self {
        let origin = Position {
            offset: 0,
            line: 1,
            column: 1,
        };
        Self {
            reader,
            buffer: vec![0; 1024],
            at: 0,
            filled: 0,
            at_end: false,
            origin,
        }
    }

    /// The bytes ahead: at least `wanted`, unless the stream ends first.
    #[inline]
    pub fn peek(&mut self, wanted: usize) -> io::Result<&[u8]> {
        while self.filled - self.at < wanted && !self.at_end {
            self.refill()?;
        }
        Ok(&self.buffer[self.at..self.filled])
    }

    pub fn next_byte(&mut self) -> io::Result<Option<u8>> {
        Ok(self.peek(1)?.first().copied())
    }

    pub fn behind(&self) -> &[u8] {
        &self.buffer[..self.at]
    }

    pub fn advance(&mut self, count: usize) {
        self.at += count;
    }

    pub fn offset(&self) -> u64 {
        self.origin.offset + self.at as u64
    }

    /// Moves to the first byte that is not `skipped`, and returns it.
    pub fn skip_while(&mut self, skipped: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        loop {
            match self.next_byte()? {
                Some(byte) if skipped(byte) => self.at += 1,
                other => return Ok(other),
            }
        }
    }

    /// Reads what is left, for the sake of its errors.
    pub fn finish(mut self) -> io::Result<()> {
        while !self.at_end {
            self.at_end = self.reader.read(&mut self.buffer)? == 0;
        }
        Ok(())
    }

    /// The text around an offset that the cursor has just passed.
    pub fn excerpt(&mut self, offset: u64) -> io::Result<Excerpt> {
        self.peek(EXCERPT_BYTES)?;
        let text = &self.buffer[..self.filled];
        let mut at = offset.saturating_sub(self.origin.offset) as usize;
        // Two characters may part only at their second byte.
        while (1..text.len()).contains(&at) && is_continuation(text[at]) && !text[at - 1].is_ascii()
        {
            at -= 1;
        }
        let Position { line, column, .. } = self.origin.after(&text[..at]);
        let mut lines_behind = text[..at].rsplit(|&byte| byte == b'\n');
        let before = lines_behind.next().unwrap_or_default();
        let after = text[at..]
            .split_inclusive(|&byte| byte == b'\n')
            .next()
            .unwrap_or_default();
        let start = |text: &[u8]| text[..text.len().min(EXCERPT_BYTES)].to_vec();
        Ok(Excerpt {
            line,
            column,
            previous_line: lines_behind.next().map(start),
            before: before[before.len().saturating_sub(EXCERPT_BYTES)..].to_vec(),
            after: start(after),
        })
    }

    fn refill(&mut self) -> io::Result<()> {
        if self.filled == self.buffer.len() {
            let dropped = self.at.saturating_sub(HISTORY);
            self.origin = self.origin.after(&self.buffer[..dropped]);
            self.buffer.copy_within(dropped..self.filled, 0);
            (self.at, self.filled) = (self.at - dropped, self.filled - dropped);
            // It starts small because most outputs are.
            self.buffer
                .resize(LARGEST_BUFFER.min(self.buffer.len() * 8), 0);
        }
        let count = self.reader.read(&mut self.buffer[self.filled..])?;
        self.filled += count;
        self.at_end = count == 0;
        Ok(())
    }
}

impl Position {
    fn after(self, text: &[u8]) -> Self {
        let (column, last_line) = match memchr::memrchr(b'\n', text) {
            Some(newline) => (1, &text[newline + 1..]),
            None => (self.column, text),
        };
        let characters = if last_line.is_ascii() {
            last_line.len()
        } else {
            last_line
                .iter()
                .filter(|&&byte| !is_continuation(byte))
                .count()
        };
        Self {
            offset: self.offset + text.len() as u64,
            line: self.line + count_lines(text),
            column: column + characters as u64,
        }
    }
}

pub fn count_lines(text: &[u8]) -> u64 {
    memchr::memchr_iter(b'\n', text).count() as u64
}

fn is_continuation(byte: u8) -> bool {
    byte & 0xC0 == 0x80
}

/// How many bytes two texts start with in common. Equal blocks cost one `memcmp` each.
pub fn common_length(a: &[u8], b: &[u8]) -> usize {
    const BLOCK: usize = 1024;
    let shorter = a.len().min(b.len());
    let mut length = 0;
    while length + BLOCK <= shorter && a[length..][..BLOCK] == b[length..][..BLOCK] {
        length += BLOCK;
    }
    while length < shorter && a[length] == b[length] {
        length += 1;
    }
    length
}

/// ASCII whitespace as C's `isspace` has it, which is what judges go by.
pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}
