//! What the judge asks of the operating system, apart from running solutions.
//!
//! All `unsafe` is in `platform.rs`. Start at `cleanup.rs`.

pub mod cleanup;
pub mod clipboard;
mod executable;
mod fingerprint;
pub mod platform;
pub mod wire;

pub use executable::own_executable;
pub use fingerprint::{changed_at, fingerprint, judge_version};
