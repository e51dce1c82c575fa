//! The user's answers to "this input may break what is assumed".

use crate::find::Workspace;
use crate::judging::{dismissed, shown_input};
use crate::model::Problem;
use crate::spec::syntax::{self, Line};
use crate::{store, text};
use anyhow::{Context, Result};

/// Inputs that go wrong in the same way as the one that is shown are not shown again.
pub fn dismiss_input(workspace: &Workspace, name: &str) -> Result<()> {
    let kind =
        shown_input::kind(workspace, name).context("no input is shown that may break an assume")?;
    dismissed::add(workspace, name, kind)
}

pub fn sentences(workspace: &Workspace, name: &str) -> Vec<String> {
    let spec = text::read_to_string(&workspace.cases_folder(name).join(Problem::SPEC_FILE));
    spec.unwrap_or_default()
        .lines()
        .filter_map(sentence_of)
        .collect()
}

/// It stays in the spec as a comment.
pub fn drop_sentence(workspace: &Workspace, name: &str, sentence: &str) -> Result<()> {
    let path = workspace.cases_folder(name).join(Problem::SPEC_FILE);
    let edited = |line: &str| match sentence_of(line) {
        Some(own) if own == sentence => format!("// Limits nothing: {sentence}\n"),
        _ => format!("{line}\n"),
    };
    let spec: String = text::read_to_string(&path)?.lines().map(edited).collect();
    store::replace_file(&workspace.root, &path, spec)
}

fn sentence_of(line: &str) -> Option<String> {
    // A spec needs at least one value.
    match syntax::parse(&format!("1\n{line}")).ok()?.lines.pop()? {
        Line::Assume(sentence) => Some(sentence),
        _ => None,
    }
}
