//! Searches generated inputs for one that a solution fails, then for a smaller one.

mod pace;
mod search;
mod shrinking;
mod tester;
mod wrong;

pub use search::{Schedule, Stressed, stress};
pub use tester::{Size, Tester, ask_brute, missing_inputs, stress_helpers};
pub use wrong::first_rejection;
