//! Runs programs under limits.
//!
//! Each `Runner` starts its programs through a launcher: a second, nearly empty judge
//! process. The kernel counts a parent's memory into its child's peak, so only a small
//! parent measures truly. A launcher also cleans up when the judge is killed outright.
//! Start at `runner.rs`.

mod attached;
mod backtrace;
mod clip;
mod conversation;
mod execution;
mod files;
pub mod launcher;
mod messages;
mod pool;
mod process;
mod relay;
mod runner;
mod supervisor;
pub mod tester;

pub use attached::run_attached;
pub use backtrace::{own_place, split_backtrace};
pub use clip::ends_of;
pub use execution::{Ending, Execution, TESTLIB_POINTS};
pub use files::WorkingFolder;
pub use messages::{ANSWER, Conversation, EXPECTED, INPUT, OUTPUT, SPARE};
pub use pool::Pool;
pub use runner::Runner;
