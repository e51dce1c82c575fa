//! From a statement or a solution to its spec.

mod claims;
mod constraints;
mod formulas;
mod guarantees;
mod prose;
mod solutions;
