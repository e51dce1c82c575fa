//! Finds `include!`, `include_str!` and `include_bytes!`, and the files that they name.

use super::tokens::{arguments, word};
use proc_macro2::{Literal, TokenStream, TokenTree};
use std::ops::Range;
use std::path::{Path, PathBuf};

pub struct Include {
    /// The whole call.
    pub range: Range<usize>,
    pub macro_name: String,
    pub path: PathBuf,
}

/// Calls whose path cannot be worked out are left out. Compiling the bundle then refuses them.
pub fn includes(tokens: TokenStream, file: &Path, package: &Path, found: &mut Vec<Include>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        let macro_name = at
            .checked_sub(2)
            .filter(|_| word(&tokens[at - 1]) == "!")
            .map(|index| word(&tokens[index]));
        match macro_name
            .filter(|name| ["include", "include_str", "include_bytes"].contains(&name.as_str()))
        {
            None => includes(group.stream(), file, package, found),
            Some(macro_name) => {
                let is_qualified = at >= 5
                    && ["std", "core"].contains(&&*word(&tokens[at - 5]))
                    && word(&tokens[at - 3]) == ":";
                let range = tokens[at - if is_qualified { 5 } else { 2 }]
                    .span()
                    .byte_range()
                    .start..token.span().byte_range().end;
                let name = arguments(group.stream())
                    .first()
                    .and_then(|argument| text_of(argument, package));
                found.extend(name.map(|name| Include {
                    range,
                    macro_name,
                    path: file.with_file_name("").join(name),
                }));
            }
        }
    }
}

impl Include {
    /// The literal that takes the place of `include_str!` or `include_bytes!`.
    pub fn literal(&self) -> Option<String> {
        let bytes = std::fs::read(&self.path).ok()?;
        Some(match self.macro_name.as_str() {
            "include_str" => Literal::string(str::from_utf8(&bytes).ok()?).to_string(),
            _ => Literal::byte_string(&bytes).to_string(),
        })
    }
}

fn text_of(expression: &[TokenTree], package: &Path) -> Option<String> {
    match expression {
        [literal] => syn::parse2::<syn::LitStr>(literal.clone().into())
            .ok()
            .map(|text| text.value()),
        [name, _, TokenTree::Group(group)] if word(name) == "concat" => arguments(group.stream())
            .iter()
            .map(|part| text_of(part, package))
            .collect(),
        [name, _, group]
            if word(name) == "env" && group.to_string().contains("\"CARGO_MANIFEST_DIR\"") =>
        {
            Some(package.display().to_string())
        }
        _ => None,
    }
}
