//! What a sentence can say about an input.

use super::term::Term;
use crate::spec::syntax::Operator;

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
    /// A story says that the input has this. If it does not name the values, only another claim
    /// on the same values can state it.
    Structure(Structure, Vec<Term>),
    /// Words that were not understood. No spec can state them.
    Unread,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Structure {
    Permutation,
    Distinct,
    Sorted,
    Prime,
    Graph(GraphProperty),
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
    /// An array's first item (0) or its last (1) is equal or unequal to this.
    Item(usize, Operator, Term),
    /// A grid has this character at this row and column.
    Cell([Term; 2], u8),
    /// Words that were not understood.
    Unread,
}

impl Property {
    /// A hint serves where nothing else tells, and a spec that does without it loses nothing.
    pub fn is_hint(&self) -> bool {
        matches!(
            self,
            Self::Word | Self::Mentioned(_) | Self::Least(_) | Self::NamesALength
        )
    }
}

/// No statement has such a name.
pub const SUBJECT: &str = "#";
/// The subject of what is said of all the numbers of an input.
pub const EVERY_VALUE: &str = "##";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GraphProperty {
    Tree,
    Simple,
    Connected,
    Acyclic,
    NoLoops,
    NoParallelEdges,
}

/// A part of a sentence, and what it claims.
#[derive(Clone, Default)]
pub struct Clause {
    pub claims: Vec<Claim>,
    /// As Markdown. An `assume` quotes them if any claim is not stated.
    pub words: String,
    /// All of its sentence, as Markdown.
    pub sentence: String,
    /// That sentence's number, if it is one of the input's section.
    pub number: Option<usize>,
    /// A story also has names that the input lacks, and what it says of those is no claim.
    pub is_of_story: bool,
    /// The types of query that it is about, if not all.
    pub queries: Vec<i128>,
    /// Its sums run over all tests.
    pub spans_tests: bool,
    /// It speaks of pairs or points, and so of whole lines.
    pub is_about_rows: bool,
}

impl Clause {
    pub fn is_understood(&self) -> bool {
        !self.claims.contains(&Claim::Unread)
    }

    pub fn require(&mut self, is_understood: bool) {
        if !is_understood && self.is_understood() {
            self.claims.push(Claim::Unread);
        }
    }
}
