//! Makes the one file that a judge accepts, and compiles it as that judge does.
//!
//! This part asks cargo and rustc; `steps/bundle` rewrites the text. Start at `bundler.rs`.

mod bundler;
mod compiler;
mod dependencies;
mod diagnostics;
mod migrate;
mod request;
mod review;
mod survey;

pub use bundler::{Export, export};
pub use request::Request;
