//! Applies the claims of all sentences to the variables of a layout. Start at `passes.rs`.

mod claims;
mod conditions;
mod learner;
mod orders;
mod passes;
mod properties;
