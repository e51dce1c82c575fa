//! Turns a solution into the one file that a judge accepts, and compiles that file.
//!
//! The pipeline: resolve the `crates` → `load` their modules with the judge's `cfg` → `prune` to
//! what is reached → move `paths` under one root → `print` → `migrate` editions → compile.
//! A user's library, a published crate and one of our stand-ins go through it alike.

mod attributes;
mod cfg;
mod compiler;
mod crates;
mod dependencies;
mod diagnostics;
mod edits;
mod expand;
mod export;
mod includes;
mod load;
mod macro_rules;
mod migrate;
mod minify;
mod names;
mod paths;
mod print;
mod prune;
mod request;
mod review;
mod scan;
mod survey;
mod tree;

pub use export::{Export, export};
pub use request::Request;
