//! Answers whether this version of a scored solution is better.
//!
//! `history.rs` remembers runs, and `ranking.rs` compares them. Start at `ranking.rs`.

mod history;
mod ranking;
mod restore;
mod view;

pub use ranking::ScoredRun;
pub use restore::{restore, show_history};
pub use view::{render_ranking, total};
