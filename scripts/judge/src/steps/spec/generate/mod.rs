//! Generates valid inputs from a spec.

mod blocks;
mod draw;
mod generator;
mod graph;
mod lines;
mod plan;
mod tape;

pub use generator::{Sample, Unmade, generate, replay};
pub use plan::{Plan, Rounds, Shape, Sizes, Values};
pub use tape::{Place, Tape};
