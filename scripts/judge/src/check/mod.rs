//! `check.sh`: judges problems on their cases and extremes, for people, programs and GitHub.
//!
//! Start at `checking.rs`.

mod changed;
mod checking;
mod github;
mod json;
mod list;
mod remember;

pub use changed::changed_since;
pub use checking::{conclude, run, run_remembering};

pub use list::list;
