//! Generates valid inputs from a spec.
//!
//! A `Recipe` says what is wanted: a `Share` for each size, a `Pattern` for each value, a `Shape`
//! for a graph. The `Chooser` turns that into numbers. The `Generator` walks the spec, keeps those
//! numbers within its conditions, and goes back from dead ends while its `Effort` lasts.
//! Start at `recipe.rs`.

mod blocks;
mod budgets;
mod chooser;
mod draw;
mod effort;
mod generator;
mod graph;
mod grid;
mod lines;
mod maze;
mod pattern;
mod recipe;
mod shape;
mod share;
mod sizes;
mod special;
#[cfg(test)]
mod tests;

pub use generator::{Sample, Unmade, generate, replay, replay_over};
pub use maze::Maze;
pub use pattern::{Pattern, Steps, Stretch};
pub use recipe::{Mix, Recipe, Rounds};
pub use shape::Shape;
pub use share::Share;
