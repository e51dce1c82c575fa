//! Finds a wrong answer: searches generated inputs for one that a solution fails, then for a
//! smaller one.
//!
//! Start at `search.rs`: the `Explorer` proposes an input, the `TrialRunner` judges it, and the `Tally`
//! counts. `stressing.rs` does that for `stress.sh`, and `reference.rs` unasked for the others.
//! `examples.rs` serves where there is no reference, and `slow.rs` hunts for the costliest input.

pub mod counterexample;
pub mod earlier;
mod example_choice;
mod examples;
mod explorer;
mod growth;
mod inputs;
mod leaders;
mod pace;
mod problems;
mod reference;
mod same_program;
mod saving;
mod schedule;
mod search;
mod shrinking;
mod slow;
mod stressing;
mod tally;
mod trial;
mod trial_runner;
mod view;
mod wrong;

pub use examples::{Examples, find_examples};
pub use inputs::Size;
pub use reference::{keep_if_only_slow, search, unusable};
pub use schedule::Schedule;
pub use stressing::{StressOptions, run};
pub use view::render_examples;
