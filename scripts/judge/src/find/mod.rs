//! Finds the workspace and its problems, and reads their settings and cases.
//!
//! Start at `workspace.rs`. `names.rs` says what a NAME on the command line means.

mod cases;
mod changes;
mod listing;
mod names;
mod problem;
pub mod recent;
mod settings;
mod stamp;
mod starter;
pub mod template;
mod workspace;

pub use cases::cases_of;
pub use changes::{Changes, locked_crates};
pub use listing::{entries, files_below, natural_order, resolved, without_parents};
pub use settings::{check_setting, settings_of};
pub use stamp::Stamp;
pub use starter::{is_untouched_starter, marked_as_starter, starter_mark};
pub use workspace::{Workspace, locked_packages, read_manifest};
