//! Makes the file to paste into a judge, tests that very file, and delivers it.
//!
//! `rewrite/` rewrites the text, `pipeline/` asks cargo and rustc about it, and `exporter.rs` has it
//! judged. Start at `delivery.rs`.

mod copying;
mod delivery;
mod exporter;
mod folder;
mod hash_list;
mod pipeline;
mod rewrite;
mod view;

pub use copying::withdraw;
pub use delivery::say_not_copied;
pub use delivery::{ExportOptions, run};
