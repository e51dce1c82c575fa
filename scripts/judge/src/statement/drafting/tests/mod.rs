//! From a statement or a solution to its spec.

mod constraints;
mod guarantees;
mod prose;
mod solutions;
