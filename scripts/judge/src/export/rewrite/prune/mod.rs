//! Finds the units that a solution reaches. Start at `pruner.rs`.
//!
//! A path keeps all that it could mean. Methods are known by name alone, so one stays if its type
//! does and any kept code says its name. `waits.rs` has the rules for code that acts without being
//! named, such as `Drop` and operators, and `scope.rs` those for traits and for macros' imports.

mod pruner;
mod scope;
mod waits;

pub use pruner::{Reached, prune};
