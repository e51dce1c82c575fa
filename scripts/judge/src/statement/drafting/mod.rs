//! Writes a problem's spec from its statement, its solution's `input!` calls, or both.
//!
//! The layout says in which order the values come: from AtCoder's `format` block, from `prose`, or
//! from the `solution`. The sentences of the `sources` are cut into `clauses` and read as `claims`.
//! `learning` matches those to the layout's values, and `assemble` consumes them as it writes the
//! spec. A clause with a claim that is left over is quoted in an `assume`. Start at `draft.rs`.

mod assemble;
mod bounds;
mod claims;
mod clauses;
mod draft;
mod ends;
mod format;
mod graphs;
mod knowledge;
mod layout;
mod learning;
mod legend;
mod line_sentence;
mod matching;
mod names;
mod placement;
mod prose;
mod sentences;
mod solution;
mod sources;
mod story;
mod structures;
mod table;
mod term;
mod term_parser;
#[cfg(test)]
mod tests;
mod values;

pub use draft::{Draft, from_solution, from_statement, is_waiting_for_a_layout};
