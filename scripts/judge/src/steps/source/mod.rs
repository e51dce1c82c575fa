//! Reads Rust source: the paths that it mentions, and what its `input!` calls read.

mod draft;
mod mentions;
mod reads;

pub use draft::draft_spec;
pub use mentions::{Mention, Role, Segment, crates_named, mentions};
