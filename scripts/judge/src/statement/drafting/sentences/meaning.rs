//! What a phrase can mean. `a`, `b` and `else` are the groups of its pattern.

use crate::spec::syntax::Operator;
use crate::statement::drafting::claims::GraphProperty;

/// A meaning, its pattern, and the two sentences that test it.
pub type Row = (Meaning, &'static str, &'static str, &'static str);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    /// It says the same again, or says what is not guaranteed.
    Nothing,
    /// It says what a value stands for. Only the prose about the input's lines does that.
    Explanation,
    /// `a` lists the types of query that the sentence is about.
    OnlyQueries,
    SomeQuery,
    /// If `a`, then `b`.
    IfThen,
    /// `a` or `b`.
    Either,
    /// The equation `a` never holds.
    Never,
    /// The sum of the subject is at most `a`, or less than `b`.
    Total,
    TotalLength,
    /// The subject is from `a` to `b`.
    Between,
    /// Every number of the input is.
    AllBetween,
    /// The subject is from `a` to `b`, or it is the number `else`.
    BetweenOr,
    LengthBetween,
    /// The subject compares so with `a`.
    Bound(Operator),
    Length(Operator),
    LengthParity(i128),
    NonEmpty,
    SameLengths,
    /// The subject's first character is one of `a`.
    Starts,
    NeverStarts,
    Ends,
    /// With `a` and with `b`.
    StartsAndEnds,
    /// An adjective: the subject is at least this, unless a formula says otherwise.
    Least(i128),
    /// The subject leaves this remainder by 2.
    Parity(i128),
    MultipleOf,
    Prime,
    /// With `a` digits after the point.
    Decimal,
    /// A number that is written with `a` digits.
    Digits,
    Word,
    Character,
    Binary,
    Alphabet,
    OneOf,
    Once,
    Contains,
    /// The relation `a` holds for one item, or for at least one.
    OnceBy,
    ContainsBy,
    Distinct,
    /// No two lines have the same place.
    DistinctPlaces,
    Sorted,
    StrictlySorted,
    Permutation,
    Graph(GraphProperty),
}

impl Meaning {
    pub fn is_about_text(self) -> bool {
        use Meaning::*;
        matches!(
            self,
            Word | Character
                | Alphabet
                | Binary
                | Once
                | Contains
                | Length(_)
                | LengthBetween
                | LengthParity(_)
                | NonEmpty
        )
    }

    pub fn is_about_sequences(self) -> bool {
        matches!(
            self,
            Self::Permutation | Self::Sorted | Self::StrictlySorted
        )
    }
}
