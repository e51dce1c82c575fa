//! Makes the file to paste into a judge, tests that very file, and delivers it.

mod clipboard;
mod exporter;
mod folder;

pub use crate::steps::bundle::Export;
pub use clipboard::copy;
pub use exporter::{Exported, Exporter};
pub use folder::Folder;
