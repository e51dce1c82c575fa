//! Makes the one file that a judge accepts, and compiles it as that judge does.
//!
//! This part asks cargo and rustc; `rewrite/` rewrites the text. Start at `bundler.rs`.

mod attempt;
mod bundler;
mod cache;
mod cargo_check;
mod compiler;
mod dependencies;
mod diagnostics;
mod edition_changes;
mod guards;
mod migrate;
mod plan;
mod portability;
mod refusals;
mod request;
mod sources;
mod unused_imports;

pub use attempt::Export;
pub use bundler::export;
pub use request::BundleRequest;
