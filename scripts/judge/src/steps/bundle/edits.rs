//! Changes to a source text that leave every line where it was, so that rustc's line numbers hold.

use anyhow::{Result, anyhow};
use std::ops::Range;
use syn::spanned::Spanned;

#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.0.push((range, text.into()));
    }

    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    /// An edit inside a range that another one replaces is dropped.
    pub fn apply(mut self, source: &str) -> String {
        self.0.sort_by_key(|(range, _)| {
            (range.start, !range.is_empty(), std::cmp::Reverse(range.end))
        });
        let (mut result, mut done) = (String::new(), 0);
        for (range, text) in self.0 {
            if range.start >= done {
                result.extend([&source[done..range.start], &text]);
                result.extend(source[range.clone()].matches('\n'));
                done = range.end;
            }
        }
        result + &source[done..]
    }
}

pub fn range(node: &dyn Spanned) -> Range<usize> {
    node.span().byte_range()
}

pub fn parse(source: &str) -> Result<syn::File> {
    syn::parse_str(source).map_err(|error| {
        anyhow!("line {}: this is not valid Rust: {error}", error.span().start().line)
    })
}
