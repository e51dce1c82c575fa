//! From the text of a spec to what it accepts and generates.

mod analysis;
mod mistakes;
mod pieces;
mod random;
mod reading;
mod recipes;
mod shrinking;
