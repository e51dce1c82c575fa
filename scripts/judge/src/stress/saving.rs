//! Keeps a failing input as a case.

use crate::judging::Submission;
use crate::model::{Failure, Label, usage};
use crate::store::save_counterexample;

/// The failure, with where its input went.
pub fn saved(
    submission: &Submission,
    failure: Failure,
    prefix: &str,
    input: Vec<u8>,
    answer: Option<Vec<u8>>,
) -> Failure {
    let problem = submission.problem();
    let failure = match save_counterexample(problem, prefix, input, answer) {
        Ok((case, files)) => failure
            .with(Label::Saved, &submission.workspace.show(&files.input))
            .with(
                Label::Rerun,
                &usage::command("check", &[&problem.name, "--case", &case]),
            ),
        Err(error) => failure.with(Label::NotSaved, &format!("{error:#}")),
    };
    failure.with(Label::Rustc, &submission.program.warnings)
}

pub fn doubt_warning(failure: &Failure) -> String {
    let code = failure.verdict.code();
    format!("the {code} is doubtful, and was not saved: its input may break what is assumed")
}
