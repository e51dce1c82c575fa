//! The steps that are taken for every case or every byte.
//!
//! They are a library so that `scripts/judge.sh` can optimise them alone: optimising the rest
//! would only lengthen the first build.

pub mod cleanup;
pub mod compare;
pub mod run;
pub mod stored;
pub mod sys;
pub mod verdict;
