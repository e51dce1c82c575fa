//! Keeps a failing input as a case.

use crate::judging::{Submission, shown_input};
use crate::model::{Failure, Label, NextStep, Outcome};
use crate::store::save_counterexample;
use anyhow::Result;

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
            .with_step(
                Label::Rerun,
                NextStep::repeat("check", &[&problem.name, "--case", &case]),
            ),
        Err(error) => failure.with(Label::NotSaved, &format!("{error:#}")),
    };
    failure.with(Label::Rustc, &submission.program.warnings)
}

/// An input that is not saved unasked. On the screen, a key keeps it.
pub fn offered(
    submission: &Submission,
    mut outcome: Outcome,
    mut input: &[u8],
    answer: Option<&[u8]>,
    kind: Option<u64>,
) -> Result<Outcome> {
    shown_input::forget(submission.workspace, &submission.problem().name);
    shown_input::note(submission, &mut input, answer, kind)?;
    // An unsure one has its own next step.
    if let Outcome::Failed(failure) = &mut outcome {
        *failure = failure.clone().with_step(Label::Case, NextStep::KeepInput);
    }
    Ok(outcome)
}
