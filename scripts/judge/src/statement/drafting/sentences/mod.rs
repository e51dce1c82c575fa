//! Reads one sentence as claims. To teach it a phrase, add a row to `english.rs` or `japanese.rs`.
//!
//! Each of the `rules` consumes the words that it understands, and the `reader` makes claims of
//! those and of the formulas' `relations`. The `leftover` decides whether that was all.

mod english;
mod japanese;
mod leftover;
mod logic;
mod meaning;
mod no_claim;
mod operands;
mod reader;
pub mod relations;
mod rules;
#[cfg(test)]
mod tests;

pub use leftover::{is_filler, limits, negates, restricts, restricts_a_number};
pub use meaning::Meaning;
pub use no_claim::{claims_nothing, is_about_a_subtask, only_explains, starts_a_subtask};
pub use operands::Operands;
pub use reader::{names_in, read};
