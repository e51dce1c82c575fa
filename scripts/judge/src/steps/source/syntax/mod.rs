//! What takes a parser to tell: the paths that a source mentions, its modules, and what its
//! `input!` calls read.

mod draft;
mod mentions;
mod outline;
mod reads;

pub use super::tokens::{leaves, tokenize};
pub use draft::draft_spec;
pub use mentions::{Mention, Role, Segment, crates_named, mentions};
pub use outline::{Outline, parse};
