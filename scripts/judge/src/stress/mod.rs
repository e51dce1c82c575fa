//! Searches generated inputs for one that a solution fails, then for a smaller one.
//!
//! Start at `problems.rs`. A `Tester` makes and judges one input, and `search.rs` repeats that.
//! `slow.rs` is the other search, for the input that costs most.

mod growth;
mod leaders;
mod pace;
mod problems;
mod saving;
mod search;
mod shrinking;
mod slow;
mod stressing;
mod tester;
mod view;
mod wrong;

pub use problems::{one_input, prepare};
pub use search::{Schedule, Stressed, stress};
pub use slow::{Slowest, find_slowest};
pub use stressing::{StressOptions, run};
pub use tester::Size;
pub use wrong::{Rejection, reject_wrong};
