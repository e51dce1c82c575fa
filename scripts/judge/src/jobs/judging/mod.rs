//! Judges solutions on stored cases and on generated extremes.

mod answer;
mod extreme_cases;
mod extremes;
mod stored_cases;
mod submission;
mod task;

pub use answer::preview;
pub use extreme_cases::extreme_cases;
pub use extremes::judge_extremes;
pub use stored_cases::{judge_stored, submissions_of};
pub use submission::Submission;
pub use task::{Extremes, Loaded, Task, keep_cases, referees, targets};
