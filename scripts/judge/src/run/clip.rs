//! Keeps the start and the end of a stream of any length.

use crate::model::Streams;
use crate::text;
use std::collections::VecDeque;

/// How much of each end a failure quotes.
const QUOTED_BYTES: usize = 2048;

pub struct Clip {
    kept_bytes: usize,
    start: Vec<u8>,
    end: VecDeque<u8>,
    pub total_bytes: u64,
}

impl Default for Clip {
    fn default() -> Self {
        Self::keeping(Streams::KEPT_BYTES / 2)
    }
}

impl Clip {
    fn keeping(kept_bytes: usize) -> Self {
        Self {
            kept_bytes,
            start: Vec::new(),
            end: VecDeque::new(),
            total_bytes: 0,
        }
    }

    pub fn push(&mut self, bytes: &[u8]) {
        let (start, rest) = bytes.split_at(bytes.len().min(self.kept_bytes - self.start.len()));
        self.start.extend(start);
        self.end.extend(rest);
        self.end
            .drain(..self.end.len().saturating_sub(self.kept_bytes));
        self.total_bytes += bytes.len() as u64;
    }

    pub fn text(&self) -> String {
        let gap = if self.total_bytes > 2 * self.kept_bytes as u64 {
            "…\n…"
        } else {
            ""
        };
        let (older, newer) = self.end.as_slices();
        text::decode(&[&self.start, gap.as_bytes(), older, newer].concat())
    }
}

/// As much of a long log as a failure quotes.
pub fn ends_of(log: &str) -> String {
    let mut clip = Clip::keeping(QUOTED_BYTES);
    clip.push(log.as_bytes());
    clip.text()
}
