//! Finds the parts of a macro's rules that can be left out by themselves.

use super::tokens::{is_block, span_of, word};
use proc_macro2::{Group, TokenStream, TokenTree};
use std::ops::Range;

const BEFORE_FN: [&str; 5] = ["", "#", "pub", "const", "unsafe"];

/// The methods in the `impl`s that a macro writes, each with its name.
pub fn methods(rules: TokenStream) -> Vec<(String, Range<usize>)> {
    bodies(rules).flat_map(methods_among_items).collect()
}

/// Where the rules' bodies stand. The rest are patterns.
pub fn body_ranges(rules: TokenStream) -> Vec<Range<usize>> {
    let bodies = bodies(rules)
        .map(Vec::from_iter)
        .filter(|body| !body.is_empty());
    bodies.map(|body| span_of(&body)).collect()
}

/// The tokens that start outside these ranges.
pub fn without(tokens: TokenStream, ranges: &[Range<usize>]) -> TokenStream {
    let stays = |token: &TokenTree| {
        let start = token.span().byte_range().start;
        !ranges.iter().any(|range| range.contains(&start))
    };
    let cut = |token| match token {
        TokenTree::Group(group) => {
            let mut shorter = Group::new(group.delimiter(), without(group.stream(), ranges));
            shorter.set_span(group.span());
            TokenTree::Group(shorter)
        }
        other => other,
    };
    tokens.into_iter().filter(stays).map(cut).collect()
}

fn bodies(rules: TokenStream) -> impl Iterator<Item = TokenStream> {
    let groups = rules.into_iter().filter_map(|token| match token {
        TokenTree::Group(group) => Some(group.stream()),
        _ => None,
    });
    groups.skip(1).step_by(2)
}

fn methods_among_items(tokens: TokenStream) -> Vec<(String, Range<usize>)> {
    let tokens = Vec::from_iter(tokens);
    let mut found = Vec::new();
    for pair in tokens.windows(2) {
        if let [mark, TokenTree::Group(repeated)] = pair
            && word(mark) == "$"
        {
            found.extend(methods_among_items(repeated.stream()));
        }
    }
    for item in tokens.split_inclusive(ends_an_item) {
        let says = |wanted: &str| item.iter().any(|token| word(token) == wanted);
        if let Some(TokenTree::Group(body)) = item.last()
            && says("impl")
            && !says("fn")
        {
            let members = Vec::from_iter(body.stream());
            found.extend(members.split_inclusive(ends_an_item).filter_map(method));
        }
    }
    found
}

fn method(member: &[TokenTree]) -> Option<(String, Range<usize>)> {
    let mut words = member
        .iter()
        .map(word)
        .skip_while(|word| BEFORE_FN.contains(&word.as_str()));
    let is_function = words.next()? == "fn" && is_block(member.last()?);
    let name = words.next().filter(|name| is_function && name != "$")?;
    Some((name, span_of(member)))
}

fn ends_an_item(token: &TokenTree) -> bool {
    is_block(token) || word(token) == ";"
}
