//! Makes the one file that a judge accepts, and compiles it as that judge does.
//!
//! This part asks cargo and rustc; `bundle/` rewrites the text. Start at `bundler.rs`.

mod attempt;
mod bundler;
mod commission;
mod compiler;
mod dependencies;
mod diagnostics;
mod drift;
mod guards;
mod migrate;
mod plan;
mod portability;
mod recall;
mod review;
mod sources;
mod survey;
mod unused_imports;

pub use attempt::Export;
pub use bundler::export;
pub use commission::Commission;
