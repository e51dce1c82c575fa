//! One problem, as its page states it.

use super::inlines::Inlines;
use crate::model::FileNames;

#[derive(Default)]
pub struct Statement {
    pub title: Option<String>,
    pub url: Option<String>,
    pub time_limit_ms: Option<i64>,
    pub memory_limit_mib: Option<i64>,
    pub files: FileNames,
    /// Inputs and expected outputs.
    pub samples: Vec<[String; 2]>,
    /// All before the first section, and any section that is not one of the others.
    pub story: Vec<Paragraph>,
    pub constraints: Vec<Paragraph>,
    pub input: Vec<Paragraph>,
    pub output: Vec<Paragraph>,
    /// What is said about the samples.
    pub notes: Vec<Paragraph>,
    pub has_interaction_section: bool,
    pub warnings: Vec<String>,
    pub inlines: Inlines,
}

#[derive(Clone)]
pub struct Paragraph {
    pub kind: ParagraphKind,
    /// With the characters of `Inlines`.
    pub text: String,
}

#[derive(Clone, PartialEq)]
pub enum ParagraphKind {
    Heading,
    Paragraph,
    ListItem,
    /// Lines that keep their layout. Markdown may give them a `label`.
    Lines {
        label: String,
        verbatim: String,
    },
}

impl Paragraph {
    pub fn is_lines(&self) -> bool {
        matches!(self.kind, ParagraphKind::Lines { .. })
    }
}
