//! What a sentence can say about an input.

use super::term::Term;

#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    /// A comparison, or several that are joined by `&&` and `||`.
    Condition(Term),
    /// Without subjects, it is about the values that were introduced last.
    About(Vec<Term>, Property),
    Graph(GraphProperty),
    /// There is a query of this type.
    SomeQuery(i128),
    /// The lines differ in their `x`, `y` and `z`.
    DistinctPlaces,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Property {
    Word,
    /// The characters of a word.
    Alphabet(Vec<u8>),
    /// Characters that a description of the word speaks of.
    Mentioned(Vec<u8>),
    /// Numbers and words.
    OneOf(Vec<Term>),
    /// Beside the numbers of its range, it may be this one.
    OrElse(i128),
    /// Its first character is one of these.
    Starts(Vec<u8>),
    NeverStarts(Vec<u8>),
    Ends(Vec<u8>),
    /// By an adjective, so a formula wins over it.
    Least(i128),
    /// Digits after the point.
    Decimals(u32),
    /// It is called the length of something.
    NamesALength,
    Distinct,
    /// Of a table, within each row.
    DistinctInRows,
    Sorted,
    /// Of the numbers from 1 to its length.
    Permutation,
    /// Each of these characters stands exactly once.
    Once(Vec<u8>),
    /// One of these characters stands somewhere.
    Some(Vec<u8>),
    /// A condition, in which `SUBJECT` stands for each subject.
    Meets(Term),
}

/// No statement has such a name.
pub const SUBJECT: &str = "#";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GraphProperty {
    Tree,
    Simple,
    Connected,
    Acyclic,
    NoLoops,
    NoParallelEdges,
}

/// What was made of one sentence.
#[derive(Clone, Default)]
pub struct Reading {
    pub claims: Vec<Claim>,
    /// The claims say all that the sentence does.
    pub is_whole: bool,
    /// The types of query that it is about, if not all.
    pub queries: Vec<i128>,
    /// Its sums run over all tests.
    pub spans_tests: bool,
    /// It speaks of pairs or points, and so of whole lines.
    pub is_about_rows: bool,
}
