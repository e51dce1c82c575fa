//! Judges solutions on stored cases and on generated extremes.

mod answer;
mod entry;
mod extreme_cases;
mod extremes;
mod stored_cases;
mod task;

pub use answer::preview;
pub use entry::Entry;
pub use extreme_cases::extreme_cases;
pub use extremes::judge_extremes;
pub use stored_cases::{entries_of, judge_stored};
pub use task::{Extremes, Loaded, Task, keep_cases, referees, targets};
