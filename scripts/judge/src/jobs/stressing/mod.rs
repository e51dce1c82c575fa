//! Searches generated inputs for one that a solution fails, then for a smaller one.
//!
//! Start at `problems.rs`. A `Tester` makes and judges one input, and `search.rs` repeats that.
//! `slow.rs` is the other search, for the input that costs most.

mod brute;
mod growth;
mod leaders;
mod pace;
mod problems;
mod saving;
mod search;
mod shrinking;
mod slow;
mod tester;
mod wrong;

pub use brute::answer_by_brute;
pub use problems::{one_input, prepare};
pub use search::{Schedule, Stressed, stress};
pub use slow::{Slowest, find_slowest};
pub use tester::Size;
pub use wrong::{Rejection, reject_wrong};
