//! Carries a conversation between a solution (side 0) and an interactor (side 1), and logs it.

use super::clip::Clip;
use crate::model::Limits;
use std::io::{PipeReader, PipeWriter, Read, Write};
use std::sync::{Mutex, MutexGuard};

const SPEAKERS: [&str; 2] = ["solution:   ", "interactor: "];

#[derive(Default)]
pub struct Relay(Mutex<Log>);

#[derive(Default)]
struct Log {
    sent: [u64; 2],
    last_speaker: usize,
    /// How often the speaker has changed.
    turns: u64,
    transcript: Clip,
    /// The side whose last line has no newline yet.
    in_mid_line: Option<usize>,
}

impl Relay {
    /// Passes on what `side` says, until it ends or is over its output limit.
    pub fn forward(&self, side: usize, mut from: PipeReader, mut to: PipeWriter, limits: Limits) {
        let mut chunk = [0; 1 << 14];
        while let Ok(count @ 1..) = from.read(&mut chunk) {
            if self.log().add(side, &chunk[..count]) > limits.output_mib << 20 {
                return;
            }
            // Reading on after the listener has gone spares the speaker a broken pipe.
            _ = to.write_all(&chunk[..count]);
        }
    }

    pub fn sent(&self) -> [u64; 2] {
        self.log().sent
    }

    pub fn turns(&self) -> u64 {
        self.log().turns
    }

    pub fn transcript(&self) -> String {
        self.log().transcript.text()
    }

    fn log(&self) -> MutexGuard<'_, Log> {
        self.0.lock().expect("logging does not panic")
    }
}

impl Log {
    /// Returns how many bytes `side` has sent in all.
    fn add(&mut self, side: usize, bytes: &[u8]) -> u64 {
        let mut text = Vec::new();
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            if self.in_mid_line != Some(side) {
                text.extend(self.in_mid_line.map(|_| b'\n'));
                text.extend(SPEAKERS[side].as_bytes());
            }
            text.extend(line);
            self.in_mid_line = (!line.ends_with(b"\n")).then_some(side);
        }
        self.transcript.push(&text);
        self.turns += u64::from(self.last_speaker != side);
        self.last_speaker = side;
        self.sent[side] += bytes.len() as u64;
        self.sent[side]
    }
}
