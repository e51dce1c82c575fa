//! Keeps the start and the end of a stream of any length.

use crate::model::{Score, Streams};
use crate::text;
use std::collections::VecDeque;

/// How much of each end a failure quotes.
const QUOTED_BYTES: usize = 2048;

const LONGEST_CLAIM: usize = 100;

pub struct Clip {
    kept_bytes: usize,
    start: Vec<u8>,
    end: VecDeque<u8>,
    /// What followed the last `Score =`, which must outlast the cut.
    score: Option<String>,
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
            score: None,
            total_bytes: 0,
        }
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.note_score(bytes);
        let (start, rest) = bytes.split_at(bytes.len().min(self.kept_bytes - self.start.len()));
        self.start.extend(start);
        self.end.extend(rest);
        self.end
            .drain(..self.end.len().saturating_sub(self.kept_bytes));
        self.total_bytes += bytes.len() as u64;
    }

    pub fn text(&self) -> String {
        let end = Vec::from_iter(self.end.iter().copied());
        if self.total_bytes <= 2 * self.kept_bytes as u64 {
            return text::decode(&[&self.start[..], &end].concat());
        }
        let [start, end] = [&self.start, &end].map(|bytes| text::decode(bytes));
        match self
            .score
            .as_deref()
            .filter(|&score| Score::last_claim(&end) != Some(score))
        {
            Some(score) => format!("{start}…\nScore = {score}\n…{end}"),
            None => format!("{start}…\n…{end}"),
        }
    }

    /// A claim may have begun in the bytes before these.
    fn note_score(&mut self, bytes: &[u8]) {
        let before = self.start.iter().chain(&self.end).rev().take(LONGEST_CLAIM);
        let mut recent: Vec<_> = before.copied().collect();
        recent.reverse();
        recent.extend_from_slice(bytes);
        if memchr::memmem::find(&recent, b"Score").is_some()
            && let Some(claim) = Score::last_claim(&String::from_utf8_lossy(&recent))
        {
            self.score = Some(claim.into());
        }
    }
}

/// As much of a long log as a failure quotes.
pub fn ends_of(log: &str) -> String {
    let mut clip = Clip::keeping(QUOTED_BYTES);
    clip.push(log.as_bytes());
    clip.text()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_score_outlasts_the_cut_wherever_the_chunks_part() {
        let noise = "x\n".repeat(200);
        let log = format!("Score = 1\n{noise}Score = 500\n{noise}");
        for size in [1, 7, 1000] {
            let mut clip = Clip::keeping(150);
            log.as_bytes()
                .chunks(size)
                .for_each(|chunk| clip.push(chunk));
            assert_eq!(Score::last_claim(&clip.text()), Some("500"));
            assert!(clip.text().starts_with("Score = 1\nx\n") && clip.text().len() < 330);
        }
    }

    #[test]
    fn a_log_is_cut_only_past_both_its_ends() {
        for (log, kept) in [("abcd", "abcd"), ("abcde", "ab…\n…de")] {
            let mut clip = Clip::keeping(2);
            clip.push(log.as_bytes());
            assert_eq!(clip.text(), kept);
        }
    }
}
