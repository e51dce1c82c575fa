//! What takes a parser to tell: the paths that a source mentions, its modules, and what its
//! `input!` calls read.
//!
//! Export starts at `mentions.rs`, and the draft of a spec at `reads.rs`.

mod mentions;
mod read_type;
mod reading_part;
mod reads;
mod skeleton;

pub use super::tokens::{leaves, tokenize};
pub use mentions::{Mention, Segment, Usage, crates_named, mentions};
pub use read_type::{Count, ReadType};
pub use reading_part::reading_part;
pub use reads::{Step, steps_of};
pub use skeleton::{Skeleton, parse};
