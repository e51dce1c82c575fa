//! Finds the workspace and its problems, and reads their settings and cases.

mod cases;
mod changes;
mod listing;
mod names;
mod problem;
mod settings;
mod workspace;

pub use cases::{cases_if_any, cases_of};
pub use changes::Changes;
pub use listing::{entries, files_below, natural_order};
pub use names::contest_of;
pub use settings::{check_setting, settings_of};
pub use workspace::{Workspace, locked_packages, read_manifest};
