//! Reads other tools' formats.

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
