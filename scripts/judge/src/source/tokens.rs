//! Cuts Rust source into tokens, and answers what these alone can tell.

use anyhow::{Result, anyhow, ensure};
use proc_macro2::{TokenStream, TokenTree};
use std::path::Path;

/// Whatever walks the tokens recurses once for each level of brackets.
const DEEPEST: usize = 256;

pub fn tokenize(text: &str) -> Result<TokenStream> {
    let tokens: TokenStream = text.parse().map_err(|error: proc_macro2::LexError| {
        anyhow!(
            "line {}: this is not valid Rust: {error}",
            error.span().start().line
        )
    })?;
    let depth = flat(tokens.clone())
        .map(|(depth, _)| depth)
        .max()
        .unwrap_or(0);
    ensure!(
        depth <= DEEPEST,
        "its brackets nest deeper than the limit of {DEEPEST}"
    );
    Ok(tokens)
}

/// Every token in order, each with its depth. A group comes before its own tokens.
pub fn flat(tokens: TokenStream) -> impl Iterator<Item = (usize, TokenTree)> {
    let mut open = vec![tokens.into_iter()];
    std::iter::from_fn(move || {
        loop {
            let Some(token) = open.last_mut()?.next() else {
                open.pop();
                continue;
            };
            let depth = open.len();
            if let TokenTree::Group(group) = &token {
                open.push(group.stream().into_iter());
            }
            return Some((depth, token));
        }
    })
}

/// The text of each token that is no group.
pub fn leaves(tokens: TokenStream) -> Vec<String> {
    let leaves = flat(tokens).filter(|(_, token)| !matches!(token, TokenTree::Group(_)));
    leaves.map(|(_, token)| token.to_string()).collect()
}

fn leaves_of_file(file: &Path) -> Option<Vec<String>> {
    Some(leaves(tokenize(&std::fs::read_to_string(file).ok()?).ok()?))
}

/// The name that a path or an `extern crate` starts with.
pub fn first_name(source: &str) -> Option<String> {
    let mut names = leaves(tokenize(source).ok()?)
        .into_iter()
        .filter(|leaf| leaf != ":");
    match names.next()? {
        first if first == "extern" => names.nth(1),
        first => Some(first),
    }
}

/// Whether a file has `#[path]` or an `include`, or if `counts_modules` any `mod`.
/// Errs on the side of yes.
pub fn may_name_files(file: &Path, counts_modules: bool) -> bool {
    let names_a_file = |pair: &[String]| match (pair[0].as_str(), pair[1].as_str()) {
        ("path", "=") | ("include" | "include_str" | "include_bytes", _) => true,
        (first, _) => counts_modules && first == "mod",
    };
    leaves_of_file(file).is_none_or(|leaves| leaves.windows(2).any(names_a_file))
}

/// Whether a file asks for `CARGO_MANIFEST_DIR`.
pub fn names_its_folder(file: &Path) -> bool {
    let is_the_name = |leaf: &String| leaf == "\"CARGO_MANIFEST_DIR\"";
    leaves_of_file(file).is_some_and(|leaves| leaves.iter().any(is_the_name))
}

pub fn uses_fastout(file: &Path) -> bool {
    let is_attribute = |leaves: &[String]| {
        let path = leaves
            .strip_prefix(&["proconio", ":", ":"].map(String::from))
            .unwrap_or(leaves);
        path.first().is_some_and(|name| name == "fastout")
    };
    let leaves = leaves_of_file(file).unwrap_or_default();
    leaves.split(|leaf| leaf == "#").skip(1).any(is_attribute)
}

/// Whether any of a file's code depends on `cfg(brute)`.
pub fn asks_for_brute(file: &Path) -> bool {
    let text = std::fs::read_to_string(file).unwrap_or_default();
    if !text.contains("brute") {
        return false;
    }
    let mut is_condition = false;
    flat(tokenize(&text).unwrap_or_default()).any(|(_, token)| {
        let names_it = match &token {
            TokenTree::Group(group) => {
                is_condition && leaves(group.stream()).contains(&"brute".into())
            }
            TokenTree::Punct(mark) if mark.as_char() == '!' => return false,
            _ => false,
        };
        is_condition =
            matches!(&token, TokenTree::Ident(name) if name == "cfg" || name == "cfg_attr");
        names_it
    })
}

/// Whether `cfg(brute)` does more in a file than add functions, which nothing else could call.
pub fn changes_with_brute(file: &Path) -> bool {
    let leaves = leaves_of_file(file).unwrap_or_default();
    let leaves: Vec<_> = leaves.iter().map(String::as_str).collect();
    (0..leaves.len()).any(|at| match leaves[at..] {
        ["#", "cfg", "brute", "fn", ..] | ["#", "cfg", "brute", "pub", "fn", ..] => false,
        ["#", "cfg" | "cfg_attr", ..] | ["cfg", "!", ..] => leaves[at + 2..]
            .iter()
            .take(6)
            .take_while(|&&it| it != "#")
            .any(|&it| it == "brute"),
        _ => false,
    })
}

/// Whether the first file's code is the second's, or its end, whatever their layout and comments.
pub fn is_code_of(part: &Path, whole: &Path) -> bool {
    let both = leaves_of_file(part).zip(leaves_of_file(whole));
    both.is_some_and(|(part, whole)| {
        whole == part
            || (whole.starts_with(&["#".into(), "!".into()])
                && whole
                    .strip_suffix(&part[..])
                    .is_some_and(|header| !header.iter().any(|it| it == "fn")))
    })
}

pub fn starts_with_read_value(file: &Path) -> bool {
    let leaves = leaves_of_file(file).unwrap_or_default();
    let is_a_read = |pair: &&[String]| {
        pair[1] == "!" && ["input", "input_interactive", "read_value"].contains(&&*pair[0])
    };
    leaves
        .windows(2)
        .find(is_a_read)
        .is_some_and(|pair| pair[0] == "read_value")
}
