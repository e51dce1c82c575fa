//! Joins a solution and the crates that it uses into one text. It starts no process.
//!
//! The pipeline: resolve the `crates` → `load` their modules with the judge's `cfg` → `prune` to
//! what is reached → move `paths` under one root → `print`. A user's library, a published crate
//! and our stand-in for proconio go through it alike. Start at `tree.rs`.

mod attributes;
mod brute;
pub mod cfg;
pub mod crates;
mod definitions;
pub mod edits;
pub mod expand;
pub mod features;
mod includes;
mod items;
mod load;
mod macro_parts;
mod macro_rules;
mod minify;
mod modules;
pub mod names;
pub mod paths;
pub mod print;
pub mod prune;
pub mod scan;
#[cfg(test)]
mod tests;
mod tokens;
pub mod tree;

pub use tokens::{arguments, is_std_macro};
