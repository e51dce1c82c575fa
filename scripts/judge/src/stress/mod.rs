//! Searches generated inputs for one that a solution fails, then for a smaller one.
//!
//! Start at `problems.rs`. A `Prober` makes and judges one input, and `search.rs` repeats that.
//! `slow.rs` is the other search, for the input that costs most.

mod growth;
mod leaders;
mod pace;
mod prober;
mod problems;
mod saving;
mod search;
mod shrinking;
mod slow;
mod stressing;
mod view;
mod wrong;

pub use prober::Size;
pub use stressing::{StressOptions, run};
