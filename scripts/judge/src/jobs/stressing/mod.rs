//! Searches generated inputs for one that a solution fails, then for a smaller one.
//!
//! Start at `problems.rs`. A `Tester` makes and judges one input, and `search.rs` repeats that.

mod brute;
mod pace;
mod problems;
mod search;
mod shrinking;
mod tester;
mod wrong;

pub use brute::answer_by_brute;
pub use problems::{one_input, prepare};
pub use search::{Schedule, Stressed, stress};
pub use tester::Size;
pub use wrong::{Rejection, reject_wrong};
