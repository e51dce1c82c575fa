//! Makes the file to paste into a judge, tests that very file, and delivers it.
//!
//! `bundle/` rewrites the text, `bundling/` asks cargo and rustc about it, and `exporter.rs` has it
//! judged. Start at `delivery.rs`.

mod bundle;
mod bundling;
mod copying;
mod delivery;
mod exporter;
mod folder;
mod ledger;
mod view;

pub use copying::withdraw;
pub use delivery::say_not_copied;
pub use delivery::{ExportOptions, run};
