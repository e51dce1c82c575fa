//! Keeps the start and the end of a stream of any length.

const KEPT_BYTES: usize = 2048;

#[derive(Default)]
pub struct Clip {
    start: Vec<u8>,
    end: Vec<u8>,
    skipped: bool,
}

impl Clip {
    pub fn push(&mut self, bytes: &[u8]) {
        let (start, rest) = bytes.split_at(bytes.len().min(KEPT_BYTES - self.start.len()));
        self.start.extend(start);
        self.skipped |= self.end.len() + rest.len() > KEPT_BYTES;
        self.end.extend(&rest[rest.len().saturating_sub(KEPT_BYTES)..]);
        self.end.drain(..self.end.len().saturating_sub(KEPT_BYTES));
    }

    pub fn text(&self) -> String {
        let gap = if self.skipped { "…\n…" } else { "" };
        crate::stored::decode(&[&self.start, gap.as_bytes(), &self.end].concat())
    }
}
