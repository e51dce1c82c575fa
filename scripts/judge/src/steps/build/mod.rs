//! Turns sources into `Program`s: Rust with cargo, C++ with its compiler, Python as it is.

mod builder;
mod cargo;
mod cpp;
mod freshness;
mod mirror;
mod package;
mod rust;

pub use builder::{Builder, Programs, Target};
pub use cargo::{Cargo, Report};
pub use mirror::{Mirror, helpers_manifest};
pub use package::{Package, dependencies_of, edition_of};
