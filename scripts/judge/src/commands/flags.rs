//! What several commands read from their arguments, and how they end.

use crate::find::{Workspace, recent};
use crate::model::usage;
use crate::report::announced;
use anyhow::Result;
use lexopt::Parser;
use lexopt::prelude::*;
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

pub fn exit_status(has_passed: bool) -> ExitCode {
    if has_passed {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
