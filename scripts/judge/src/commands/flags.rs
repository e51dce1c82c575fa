//! What several commands read from their arguments, and how they end.

use crate::jobs::recent;
use crate::model::{Failure, usage};
use crate::steps::find::Workspace;
use crate::views::{self, Style};
use anyhow::Result;
use lexopt::{Parser, prelude::*};
use std::process::ExitCode;

/// The value of a flag that may go without one.
pub fn optional_value(args: &mut Parser) -> Result<Option<String>> {
    let next_word = |args: &mut Parser| {
        args.try_raw_args()?
            .next_if(|next| !next.as_encoded_bytes().starts_with(b"-"))
    };
    let value = args.optional_value().or_else(|| next_word(args));
    Ok(value.map(ValueExt::string).transpose()?)
}

/// Puts the problem that was saved last in `names`, for `--last`.
pub fn name_the_last(workspace: &Workspace, names: &mut Vec<String>) -> Result<()> {
    if !names.is_empty() {
        return Err(usage::wrong_call("give a NAME or --last, not both"));
    }
    names.push(announced(recent::saved_last(workspace)?));
    Ok(())
}

/// Tells the user which problem was chosen for them.
pub fn announced(name: String) -> String {
    views::note(&format!("Problem: {name}"));
    name
}

pub fn exit_status(has_passed: bool) -> ExitCode {
    if has_passed {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

/// For commands whose standard output is data.
pub fn fail_on_stderr(subject: &str, failure: &Failure) -> ExitCode {
    views::print_on_stderr(&views::render_failure(
        subject,
        failure,
        Style::of(std::io::stderr()),
    ));
    ExitCode::FAILURE
}

/// Takes out the problems that are still the template, for `--skip-untouched`, and counts them.
pub fn skip_untouched(workspace: &Workspace, names: &mut Vec<String>) -> usize {
    let before = names.len();
    names.retain(|name| !recent::is_untouched(workspace, name));
    let skipped = before - names.len();
    if skipped > 0 {
        views::note(&format!(
            "Left out {}.",
            crate::model::counted(skipped, "untouched problem")
        ));
    }
    skipped
}
