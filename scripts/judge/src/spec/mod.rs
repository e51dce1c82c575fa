//! `input.spec`: one description of a problem's inputs, which both checks and generates them.
//!
//! Text parses to a `syntax` tree, and `resolve` resolves its names into a `Spec`. `read.rs`
//! checks an input against that, and `generate` makes one. Start at `syntax/tree.rs`.

mod analysis;
mod constants;
mod cookbook;
mod describe;
mod edges;
mod estimate;
mod extremes;
mod generate;
mod interval;
mod load;
mod many_tests;
mod misfit;
mod numbers;
mod outline;
mod primes;
mod read;
mod resolve;
mod resolved;
mod shrink;
mod state;
pub mod syntax;
mod tape;
#[cfg(test)]
mod tests;
mod tiniest;
mod transcript;
mod vary;
mod words;

pub use constants::Constants;
pub use cookbook::Cookbook;
pub use describe::describe;
pub use extremes::{LARGEST_EXTREME, extremes, thue_morse};
pub use generate::{Recipe, Sample, Unmade, generate};
pub use load::{Unusable, load, parse};
pub use many_tests::{join_tests, split_tests};
pub use read::{TokenPlace, places, validate};
pub use resolved::Spec;
pub use shrink::shrink;

pub use tiniest::tiniest;
pub use vary::{as_sample, nudge, vary};
