//! Reads other tools' formats.

mod archive;
mod companion;
mod compete;
mod layout;
mod suite;
mod yaml;

pub use archive::Archive;
pub use companion::Posted;
pub use compete::{OldProblem, OldRepository};
pub use suite::Suite;
