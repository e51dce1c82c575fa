//! Finds the workspace and its problems, and reads their settings and cases.
//!
//! Start at `workspace.rs`. `names.rs` says what a NAME on the command line means.

mod cases;
mod changes;
mod listing;
mod names;
mod problem;
mod settings;
mod workspace;

pub use cases::cases_of;
pub use changes::Changes;
pub use listing::{entries, files_below, resolved, without_parents};
pub use workspace::{Workspace, locked_packages};

#[cfg(feature = "full")]
pub use {
    listing::natural_order,
    settings::{check_setting, settings_of},
    workspace::read_manifest,
};
