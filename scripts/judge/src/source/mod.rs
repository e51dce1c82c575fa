//! Reads Rust source, for every other part of the judge. Start at `tokens.rs`.
//!
//! The short build has only the tokenizer. What needs a whole parser is in `syntax/`.

mod tokens;

pub use tokens::{
    asks_for_brute, first_name, flat, may_name_files, names_its_folder, uses_fastout,
};

#[cfg(feature = "full")]
pub mod syntax;
