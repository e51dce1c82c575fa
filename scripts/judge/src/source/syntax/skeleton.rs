//! Parses a file, and says what an import needs to know about it.

use crate::source::tokens::{leaves, tokenize};
use anyhow::{Result, anyhow};
use proc_macro2::TokenStream;

/// What a solution can answer by. `argio` prints what `main` returns.
const OUTPUT_WORDS: [&str; 4] = ["print", "write", "stdout", "argio"];

pub fn parse(tokens: TokenStream) -> Result<syn::File> {
    syn::parse2(tokens).map_err(|error| {
        anyhow!(
            "line {}: this is not valid Rust: {error}",
            error.span().start().line
        )
    })
}

/// It rests on tokens alone, since an unfinished solution is worth importing too.
pub struct Skeleton {
    leaves: Vec<String>,
}

impl Skeleton {
    pub fn of(source: &str) -> Result<Self> {
        Ok(Self {
            leaves: leaves(tokenize(source)?),
        })
    }

    /// Equal for sources that differ only in layout and comments.
    pub fn fingerprint(&self) -> u128 {
        xxhash_rust::xxh3::xxh3_128(self.leaves.join(" ").as_bytes())
    }

    /// The name of each `mod name;`.
    pub fn modules(&self) -> impl Iterator<Item = &str> {
        let declarations = self
            .leaves
            .windows(3)
            .filter(|it| it[0] == "mod" && it[2] == ";");
        declarations.map(|it| it[1].trim_start_matches("r#"))
    }

    /// Whether it has `#[path = …]` or `include!`.
    pub fn names_a_source_file(&self) -> bool {
        let is_attribute = |it: &[String]| it[0] == "#" && it[1] == "path" && it[2] == "=";
        let is_include = |it: &[String]| it[0] == "include" && it[1] == "!";
        self.leaves
            .windows(3)
            .any(|it| is_attribute(it) || is_include(it))
    }

    pub fn has_output(&self) -> bool {
        self.leaves
            .iter()
            .any(|leaf| OUTPUT_WORDS.iter().any(|word| leaf.contains(word)))
    }
}
