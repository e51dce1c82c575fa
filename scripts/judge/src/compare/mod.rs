//! Compares an expected output with a printed one. Pure, over readers, in bounded memory.
//!
//! Start at `difference.rs`, which picks the way for a mode. `explain.rs` finds the hints.

mod cursor;
mod difference;
mod explain;
mod ordered;
pub mod several;
#[cfg(test)]
mod tests;
mod unordered;

pub use difference::{Open, are_equal, difference};
pub use explain::{Hint, hint, line_pairs};
