//! The part of the judge that works on text alone: it starts no process, and prints nothing.
//!
//! Only this part touches every byte of an input or an output, so only it is worth optimising.

pub mod compare;
pub mod model;
pub mod spec;
pub mod text;
