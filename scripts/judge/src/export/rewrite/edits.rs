//! Changes to a text by byte ranges, and a text that knows where its parts came from.

use std::cmp::Reverse;
use std::ops::Range;
use syn::spanned::Spanned;

#[derive(Clone, Default)]
pub struct Edits(Vec<(Range<usize>, Replacement)>);

#[derive(Clone, PartialEq)]
pub enum Replacement {
    Text(String),
    /// The edited text of the file with this number, between two others.
    File(&'static str, usize, &'static str),
}

impl Edits {
    pub fn add(&mut self, range: Range<usize>, replacement: Replacement) {
        self.0.push((range, replacement));
    }

    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.add(range, Replacement::Text(text.into()));
    }

    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    /// In order, without repeats, and without those inside a range that another replaces.
    pub fn in_order(&self) -> Vec<(Range<usize>, Replacement)> {
        let mut edits = self.0.clone();
        edits.sort_by_key(|(range, _)| (range.start, !range.is_empty(), Reverse(range.end)));
        edits.dedup();
        let mut done = 0;
        edits.retain(|(range, _)| {
            let is_free = range.start >= done;
            done = if is_free { range.end } else { done };
            is_free
        });
        edits
    }
}

#[derive(Default)]
pub struct TracedText {
    pub text: String,
    /// Where each copied stretch starts here, its file, and where it starts in that.
    pub marks: Vec<(usize, usize, usize)>,
}

impl TracedText {
    pub fn origin(&self, at: usize) -> Option<(usize, usize)> {
        let &(start, file, file_start) = self.marks.iter().rfind(|mark| mark.0 <= at)?;
        Some((file, file_start + at - start))
    }
}

pub fn range(node: &dyn Spanned) -> Range<usize> {
    node.span().byte_range()
}
