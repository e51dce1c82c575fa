//! Makes the file to paste into a judge, tests that very file, and delivers it.
//!
//! `exporter.rs` has the bundle made and judged, and is the place to start. `copying.rs` and
//! `folder.rs` deliver it.

mod copying;
mod exporter;
mod folder;

pub use crate::jobs::bundling::Export;
pub use copying::{copy, withdraw};
pub use exporter::{Exported, Exporter, bare_workspace};
pub use folder::Folder;
