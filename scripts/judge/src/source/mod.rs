//! Reads Rust source, for every other part of the judge. Start at `tokens.rs`.
//!
//! The short build has only the tokenizer. What needs a whole parser is in `syntax/`.

mod tokens;

pub use tokens::{
    asks_for_brute, changes_with_brute, first_name, flat, is_code_of, may_name_files,
    names_its_folder, starts_with_read_value, uses_fastout,
};

#[cfg(feature = "full")]
pub mod syntax;
