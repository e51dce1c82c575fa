//! The one way to judge, which every command takes.
//!
//! A `Grader` loads each problem as a `Task`, builds its programs, and makes a `Submission`.
//! That judges one input, and returns its verdict and cost. Start at `grader.rs`.

mod answer;
mod brute;
mod cache;
mod case_run;
pub mod dismissed;
mod extreme_inputs;
mod extremes;
mod failing_test;
mod grader;
mod interactive;
pub mod last_verdict;
mod leaks;
mod many_tests;
mod overflow;
mod printing;
mod scoring;
mod several;
pub mod shown_input;
mod stored_cases;
mod submission;
mod task;
mod time_limit;
mod validity;
mod variants;
mod verdict;
mod watched_run;

pub use answer::preview;
pub use brute::{Patience, answer_by_brute, blame_brute, run_brute, try_on_stored_cases};
pub use case_run::Provenance;
pub use failing_test::with_failing_test;
pub use grader::{Grader, Role, has_brute_within, targets};
pub use overflow::may_be_a_harmless_wrap;
pub use stored_cases::outputs_folder;
pub use submission::{Helpers, Prepared, Submission};
pub use task::{Extremes, Loaded, Task, keep_cases};
pub use watched_run::{Ran, WatchedRun};
