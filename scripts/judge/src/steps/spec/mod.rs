//! `input.spec`: one description of a problem's inputs, which both checks and generates them.

mod analysis;
mod edges;
mod estimate;
mod extremes;
mod generate;
mod interval;
mod numbers;
mod parse;
mod read;
mod resolved;
mod shrink;
mod state;
#[cfg(test)]
mod tests;
mod words;

pub use extremes::{LARGEST_EXTREME, extremes};
pub use generate::{Plan, Sample, Unmade, generate};
pub use parse::{load, parse};
pub use read::validate;
pub use resolved::Spec;
pub use shrink::shrink;
