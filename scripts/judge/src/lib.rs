//! The code that touches every byte of a case.
//!
//! It is a library so that `scripts/judge.sh` can optimise it alone: optimising the rest
//! would only lengthen the first build.

pub mod compare;
pub mod stored;
