//! Reads other tools' formats.
//!
//! `companion.rs` and `compete.rs` read the browser extension's and cargo-compete's, and
//! `archive.rs` a judge's cases. Start at `posted.rs`, a problem as such a tool describes it.

mod archive;
mod companion;
mod compete;
mod layout;
mod posted;
mod suite;
mod yaml;

pub use archive::Archive;
pub use compete::{OldProblem, OldRepository};
pub use posted::{MOST_SAMPLES, Posted};
pub use suite::Suite;
