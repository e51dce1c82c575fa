//! Reads a problem's page, as it was copied or saved, into a `Statement`.
//!
//! Each site's file finds its statements in the markup. `blocks.rs` flattens one into paragraphs,
//! and `sections.rs` sorts those under their headings. Start at `read.rs`.

mod atcoder;
mod blocks;
mod codeforces;
mod cses;
mod document;
mod formula;
mod hacks;
mod inlines;
mod joining;
#[cfg(test)]
pub mod made_up;
mod markdown;
mod mathml;
mod read;
mod sections;
mod statement;
#[cfg(test)]
mod tests;
mod tex;

pub use formula::{Formula, Node};
pub use inlines::{Inlines, pattern, sentences};
pub use read::{LARGEST_MIB, read, task_address};
pub use statement::{Paragraph, ParagraphKind, Statement};
