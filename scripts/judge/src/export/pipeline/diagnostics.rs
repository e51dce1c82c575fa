//! Reads rustc's diagnostics: where an error is, and what it suggests.

use crate::build::{Diagnostic, Span};
use std::ops::Range;

pub struct Suggestion {
    pub file: String,
    pub range: Range<usize>,
    pub text: String,
}

impl Suggestion {
    pub fn of(span: &Span) -> Option<Self> {
        Some(Self {
            file: span.file_name.clone(),
            range: span.byte_start..span.byte_end,
            text: span.suggested_replacement.clone()?,
        })
    }
}

/// Where an error is. Inside macros, that is the outermost call in a wanted file.
pub fn error_place<'a>(
    error: &'a Diagnostic,
    is_wanted: &dyn Fn(&str) -> bool,
) -> Option<&'a Span> {
    let primary = error.spans.iter().find(|span| span.is_primary);
    let calls = std::iter::successors(primary, |span| Some(&span.expansion.as_ref()?.span));
    calls.filter(|span| is_wanted(&span.file_name)).last()
}

/// The changes that rustc is sure of, for a lint.
pub fn suggestions(diagnostic: &Diagnostic) -> Vec<Suggestion> {
    let is_sure = |span: &&Span| {
        span.suggestion_applicability.as_deref() == Some("MachineApplicable")
            || diagnostic.has_code(&["unused_extern_crates"])
    };

    let spans = diagnostic.children.iter().flat_map(|child| &child.spans);
    spans.filter(is_sure).filter_map(Suggestion::of).collect()
}
