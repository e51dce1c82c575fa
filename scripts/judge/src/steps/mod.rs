//! The steps. Each does one thing, and uses the others only through what they export.

pub mod build;
#[cfg(feature = "full")]
pub mod bundle;
pub mod cleanup;
pub mod create;
pub mod find;
#[cfg(feature = "full")]
pub mod foreign;
pub mod run;
#[cfg(feature = "full")]
pub mod source;
pub mod sys;

pub use judge::steps::{compare, spec, text};
