//! Finds the units that a solution reaches. Start at `pruner.rs`.
//!
//! A unit is an item or a method, which is kept or left out whole. A path in kept code keeps all that
//! it could mean. Types are not inferred, so a method stays if its type does and any kept code uses
//! its name. `conditions.rs` has the rules for code that runs without being named, such as `Drop`
//! and operators. `in_scope.rs` has those for traits in scope, and for what macros import.
mod conditions;
mod in_scope;
mod pruner;

pub use pruner::{Reached, prune};
