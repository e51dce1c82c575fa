//! The first version of a solution or a helper, with the code that reads the input.
//!
//! `layout.rs` turns a spec into the steps that read it, with the types of `types.rs`. `code.rs`
//! prints those steps as Rust, and `source.rs` puts that code into a template. Start at `files.rs`.

mod code;
mod counts;
mod files;
mod layout;
mod names;
mod source;
#[cfg(test)]
mod tests;
mod types;

pub use files::{StatedLimits, helper, manifest, solution};
pub use source::Extras;
