//! Answers whether this version of a scored solution is better.
//!
//! `history.rs` remembers runs, and `ranking.rs` compares them. Start at `ranking.rs`.

mod history;
mod ranking;

pub use history::History;
pub use ranking::{Duel, Ranking, Scale, ScoredRun};
