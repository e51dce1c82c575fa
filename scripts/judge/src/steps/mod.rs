//! The steps. Each does one thing, and uses the others only through what they export.
//!
//! A check takes `find`, `build`, `run` and `compare` in that order, so read them so.

pub mod build;
pub mod cleanup;
pub mod find;
pub mod run;
pub mod source;
pub mod stamp;
pub mod sys;
pub mod template;
pub mod wire;

#[cfg(feature = "full")]
pub mod bundle;
#[cfg(feature = "full")]
pub mod clipboard;
#[cfg(feature = "full")]
pub mod create;
#[cfg(feature = "full")]
pub mod drafting;
#[cfg(feature = "full")]
pub mod foreign;
#[cfg(feature = "full")]
pub mod page;

pub use judge::steps::{compare, spec, text};
