//! The modes in which order does not count.
//!
//! Neither output is kept. Each item's 128-bit hash is added to a bucket if expected and
//! subtracted if printed, so equal multisets leave every bucket at zero. To name an item,
//! only the items of an unbalanced bucket need to be remembered.

use super::cursor::{Cursor, common_length, count_lines, is_space};
use crate::model::{Difference, Item, Piece};
use std::collections::HashMap;
use std::io::Result;
use xxhash_rust::xxh3::xxh3_128_with_seed;

const BUCKETS: usize = 4096;
/// With at most this many items to tally, one pass both decides and names them.
const FEW: usize = 512;
/// About how many items a second pass remembers, besides those of two unbalanced buckets.
const REMEMBERED: usize = 8192;
/// A longer line is hashed in pieces of this size.
const PIECE: usize = 1 << 15;
const QUOTED_BYTES: usize = 400;

/// For each hash, how many more were expected than printed, and where each side last had it.
#[derive(Default)]
struct Tallies(HashMap<u128, (i64, [Item; 2])>);

pub fn difference<'a>(
    unit: Piece,
    cursors: [Cursor; 2],
    reopen: &dyn Fn() -> Result<[Cursor<'a>; 2]>,
) -> Result<Option<Difference>> {
    let bucket = |hash: u128| hash as usize % BUCKETS;
    let mut balances: Vec<(i64, u128)> = Vec::new();
    let mut ledger = Tallies::default();
    let mut tallied = 0;
    tally(unit, cursors, &mut |sign, hash, item| {
        balances.resize(BUCKETS, (0, 0));
        let (count, sum) = &mut balances[bucket(hash)];
        *count += sign;
        *sum = sum.wrapping_add(hash.wrapping_mul(sign as u128));
        tallied += 1;
        if tallied <= FEW {
            ledger.add(sign, hash, item);
        }
    })?;
    // An unbalanced bucket lacks an item unless its count says otherwise, and vice versa.
    let suspects = [1, -1].map(|sign| {
        balances
            .iter()
            .position(|&(count, sum)| (count, sum) != (0, 0) && count * sign >= 0)
    });
    if suspects == [None; 2] {
        return Ok(None);
    }
    if tallied > FEW {
        ledger = Tallies::default();
        let affordable = BUCKETS * REMEMBERED / tallied;
        tally(unit, reopen()?, &mut |sign, hash, item| {
            if bucket(hash) < affordable || suspects.contains(&Some(bucket(hash))) {
                ledger.add(sign, hash, item);
            }
        })?;
    }
    Ok(Some(Difference::Items {
        unit,
        missing: ledger.first_surplus(1),
        extra: ledger.first_surplus(-1),
    }))
}

impl Tallies {
    fn add(&mut self, sign: i64, hash: u128, item: &Item) {
        let (count, items) = self.0.entry(hash).or_default();
        *count += sign;
        items[usize::from(sign < 0)].clone_from(item);
    }

    fn first_surplus(&self, sign: i64) -> Option<Item> {
        let surplus = self.0.values().filter(|(count, _)| count * sign > 0);
        surplus
            .map(|(_, items)| &items[usize::from(sign < 0)])
            .min_by_key(|item| item.line)
            .cloned()
    }
}

/// Visits expected items with +1 and printed ones with -1, but skips stretches that are equal.
fn tally(unit: Piece, cursors: [Cursor; 2], visit: &mut dyn FnMut(i64, u128, &Item)) -> Result<()> {
    let mut sides = cursors.map(|cursor| Items {
        cursor,
        lines_read: 0,
        item: Item::default(),
    });
    loop {
        let [expected, printed] = &mut sides;
        let ahead = expected.cursor.peek(PIECE)?;
        let common = &ahead[..common_length(ahead, printed.cursor.peek(PIECE)?)];
        let skipped = whole_items(unit, common);
        if skipped > 0 {
            let lines = count_lines(&common[..skipped]);
            for side in &mut sides {
                side.cursor.advance(skipped);
                side.lines_read += lines;
            }
            continue;
        }
        let hashes = [expected.next(unit)?, printed.next(unit)?];
        match hashes {
            [None, None] => return Ok(()),
            [a, b] if a == b => {}
            [a, b] => {
                a.inspect(|&hash| visit(1, hash, &expected.item));
                b.inspect(|&hash| visit(-1, hash, &printed.item));
            }
        }
    }
}

/// The length of the longest start of `text` that ends where an item does.
fn whole_items(unit: Piece, text: &[u8]) -> usize {
    let line_start =
        |end: usize| memchr::memrchr(b'\n', &text[..end]).map_or(0, |newline| newline + 1);
    let mut end = line_start(text.len());
    while unit == Piece::Block && end > 0 {
        let start = line_start(end - 1);
        if text[start..end].iter().all(|&byte| is_space(byte)) {
            break;
        }
        end = start;
    }
    end
}

struct Items<'a> {
    cursor: Cursor<'a>,
    lines_read: u64,
    /// The item that was read last.
    item: Item,
}

impl Items<'_> {
    const BLANK: u128 = 0;

    fn next(&mut self, unit: Piece) -> Result<Option<u128>> {
        let mut block = None;
        loop {
            if block.is_none() {
                self.item.line = self.lines_read + 1;
                self.item.text.clear();
            }
            match self.next_line()? {
                line if unit == Piece::Line => return Ok(line),
                Some(Self::BLANK) if block.is_none() => {}
                Some(Self::BLANK) | None => return Ok(block),
                Some(line) => {
                    block = Some(chain(block.unwrap_or(Self::BLANK), &line.to_le_bytes()))
                }
            }
        }
    }

    /// The hash of the next line, without the whitespace at its end.
    fn next_line(&mut self) -> Result<Option<u128>> {
        if self.cursor.next_byte()?.is_none() {
            return Ok(None);
        }
        self.lines_read += 1;
        let mut whole = Self::BLANK;
        let mut trimmed = Self::BLANK;
        loop {
            let ahead = self.cursor.peek(PIECE)?;
            let ahead = &ahead[..ahead.len().min(PIECE)];
            let piece =
                &ahead[..memchr::memchr(b'\n', ahead).map_or(ahead.len(), |newline| newline + 1)];
            let room = QUOTED_BYTES - self.item.text.len();
            self.item
                .text
                .extend_from_slice(&piece[..piece.len().min(room)]);
            if let Some(last) = piece.iter().rposition(|&byte| !is_space(byte)) {
                trimmed = chain(whole, &piece[..=last]);
            }
            let length = piece.len();
            let line_ends = piece.len() < PIECE || piece.ends_with(b"\n");
            if !line_ends {
                whole = chain(whole, piece);
            }
            self.cursor.advance(length);
            if line_ends {
                return Ok(Some(trimmed));
            }
        }
    }
}

/// The hash of `bytes` after some text whose hash is `before`.
fn chain(before: u128, bytes: &[u8]) -> u128 {
    xxh3_128_with_seed(bytes, before as u64).wrapping_add(before.rotate_left(64))
}
