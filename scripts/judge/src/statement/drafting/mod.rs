//! Writes a problem's spec from its statement, its solution's `input!` calls, or both.
//!
//! A `Layout` says in which order the values come: from AtCoder's `format` block, from `prose`, or
//! from the `solution`. The `sources` are read as `sentences`, into `claims`, which become
//! `knowledge` about the layout's values, and that is `assembled` into a syntax tree. A sentence
//! that is not understood is quoted. Start at `draft.rs`.

mod assemble;
mod bounds;
mod claims;
mod draft;
mod ends;
mod format;
mod graphs;
mod knowledge;
mod layout;
mod learning;
mod line_sentence;
mod matching;
mod names;
mod placement;
mod prose;
mod readings;
mod sentences;
mod solution;
mod sources;
mod table;
mod term;
mod term_parser;
#[cfg(test)]
mod tests;
mod values;

pub use draft::{Draft, from_solution, from_statement, is_waiting_for_a_layout};
