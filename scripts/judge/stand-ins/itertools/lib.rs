//! Stands in for the common parts of itertools 0.14.0, with std alone.
//! Export takes the rest from the real source.

mod adaptors;
mod formatting;
mod free;
mod grouping;
mod hints;
mod methods;
mod ordering;
mod picking;
mod products;
mod tuples;

pub use self::{free::*, methods::Itertools, structs::*};
pub use crate::ordering::MinMaxResult;

pub mod structs {
    pub use crate::ordering::KMerge;
    pub use crate::picking::{
        ArrayCombinations, Combinations, CombinationsWithReplacement, Permutations, Powerset,
    };
    pub use crate::{adaptors::*, formatting::*, grouping::*, products::*, tuples::*};
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Either<L, R> {
    Left(L),
    Right(R),
}
