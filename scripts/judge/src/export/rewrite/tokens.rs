//! Small questions about tokens, for code that no parser takes: attributes and macros' rules.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::ops::Range;

const ENDED_BY_A_BLOCK: [&str; 8] = [
    "fn",
    "impl",
    "mod",
    "trait",
    "struct",
    "enum",
    "union",
    "macro_rules",
];
const ENDED_BY_A_SEMICOLON: [&str; 5] = ["let", "use", "static", "const", "type"];

pub struct Extent {
    pub range: Range<usize>,
    /// It is known to be one whole item or `let`. Any other may end too early.
    pub is_item: bool,
}

/// How far the code goes that an attribute stands on. `tokens` start at the attribute's bracket.
pub fn extent(tokens: &[TokenTree]) -> Option<Extent> {
    let words = tokens.iter().map(word).filter(|word| !word.is_empty());
    let mut words = words.filter(|word| !["#", "pub", "unsafe", "async"].contains(&word.as_str()));
    let mut first = words.next().unwrap_or_default();
    if first == "const" && words.next().is_some_and(|next| next == "fn") {
        first = "fn".into();
    }
    let is_attribute = |token: &&TokenTree| word(token) == "#" || is_in(token, Delimiter::Bracket);
    let mut code = tokens
        .iter()
        .skip_while(is_attribute)
        .filter(|token| word(token) != "unsafe");
    if code.next().is_some_and(is_block) {
        first.clear();
    }
    let ends_by_block = ENDED_BY_A_BLOCK.contains(&first.as_str());
    let ends_by_semicolon = ENDED_BY_A_SEMICOLON.contains(&first.as_str());
    let is_item = ends_by_block || ends_by_semicolon;
    let ends_it = |token: &TokenTree| match word(token).as_str() {
        ";" => true,
        "," => !is_item,
        _ => is_block(token) && !ends_by_semicolon,
    };
    let last = tokens.iter().position(ends_it).unwrap_or(tokens.len() - 1);
    // A macro's variable may be a whole item, or any part of one.
    (first != "$").then(|| Extent {
        range: span_of(&tokens[..=last]),
        is_item,
    })
}

/// The parts between commas.
pub fn arguments(tokens: TokenStream) -> Vec<Vec<TokenTree>> {
    let tokens = Vec::from_iter(tokens);
    let parts = tokens.split(|token| word(token) == ",");
    parts
        .filter(|part| !part.is_empty())
        .map(<[_]>::to_vec)
        .collect()
}

/// The text of a name or a mark, and nothing for a group or a literal.
pub fn word(token: &TokenTree) -> String {
    match token {
        TokenTree::Ident(_) | TokenTree::Punct(_) => token.to_string(),
        _ => String::new(),
    }
}

/// From the first token to the last. There must be one.
pub fn span_of(tokens: &[TokenTree]) -> Range<usize> {
    tokens[0].span().byte_range().start..tokens[tokens.len() - 1].span().byte_range().end
}

pub fn is_block(token: &TokenTree) -> bool {
    is_in(token, Delimiter::Brace)
}

fn is_in(token: &TokenTree, delimiter: Delimiter) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == delimiter)
}

const STD_MACROS: &str = "assert assert_eq assert_ne dbg debug_assert debug_assert_eq eprint eprintln format matches panic print println \
    todo unimplemented unreachable vec write writeln";

pub fn is_std_macro(name: &str) -> bool {
    STD_MACROS.split(' ').any(|known| known == name)
}
