//! Makes the file to paste into a judge, tests that very file, and delivers it.

mod copying;
mod exporter;
mod folder;

pub use crate::jobs::bundling::Export;
pub use copying::{copy, withdraw};
pub use exporter::{Exported, Exporter, bare_workspace};
pub use folder::Folder;
