//! Turns sources into `Program`s: Rust with cargo, C++ with its compiler, Python as it is.
//!
//! Start at `builder.rs`. `mirror.rs` says why cargo is never given the user's own workspace.

mod advice;
mod attempt;
mod builder;
mod cargo;
mod cpp;
mod freshness;
mod json;
mod judge_crates;
mod messages;
mod mirror;
mod outputs;
mod package;
mod python;
mod rust;
mod tools;
mod variant;

pub use builder::{Builder, Programs, Target};
pub use cargo::Cargo;
pub use messages::{BuildLog, Diagnostic, Span};
pub use mirror::{Mirror, helpers_manifest};
pub use package::{Package, dependencies_of};
pub use tools::build_tool;
pub use variant::{Variant, traced_code};

pub mod metadata;
pub use outputs::settings_files;
