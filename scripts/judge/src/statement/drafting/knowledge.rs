//! What is known of the variables of a layout.

use super::claims::GraphProperty;
use super::term::Term;
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Knowledge {
    /// For each variable.
    pub traits: Vec<Traits>,
    pub conditions: Vec<Condition>,
    pub orders: Vec<Order>,
    /// Each with its sentence.
    pub graph: Vec<(GraphProperty, usize)>,
    pub wanted_queries: Vec<i128>,
    /// The sentences of which something is not in the spec.
    pub unstated: BTreeSet<usize>,
}

#[derive(Clone, Default)]
pub struct Traits {
    pub is_word: bool,
    pub alphabet: Option<Vec<u8>>,
    /// These serve where no alphabet is stated.
    pub mentioned: Vec<u8>,
    pub members: Option<Vec<Term>>,
    /// Each with its sentence.
    pub once: Vec<(u8, usize)>,
    pub some: Option<Vec<u8>>,
    /// What the first character may be and may not be, and the last. Each with its sentence.
    pub first: Option<(Vec<u8>, usize)>,
    pub never_first: Option<(Vec<u8>, usize)>,
    pub last: Option<(Vec<u8>, usize)>,
    /// Of an array: the first item and the last, each with its sentence.
    pub fixed_items: [Option<(Term, usize)>; 2],
    /// A number that is allowed outside its range.
    pub exception: Option<i128>,
    /// Of a grid: a row and a column, the character there, and the sentence.
    pub cells: Vec<([Term; 2], u8, usize)>,
    pub decimals: u32,
    pub names_a_length: bool,
    /// By an adjective.
    pub least: Option<i128>,
}

#[derive(Clone)]
pub struct Condition {
    pub test: Term,
    pub sentence: usize,
    pub spans_tests: bool,
}

/// These variables of one block are distinct together, or else sorted.
pub struct Order {
    pub block: usize,
    pub variables: Vec<usize>,
    pub is_sorted: bool,
    /// Two pairs are alike in either order.
    pub is_unordered: bool,
    pub sentence: usize,
}

impl Traits {
    /// The sentences that say something of a word's ends.
    pub fn sentences_on_ends(&self) -> Vec<usize> {
        let ends = [&self.first, &self.never_first, &self.last]
            .into_iter()
            .flatten();
        ends.map(|(_, sentence)| *sentence).collect()
    }
}
