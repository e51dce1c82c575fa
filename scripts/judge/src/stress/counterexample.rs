//! The last input that a search has failed a problem on. It is tried first, until it passes.

use super::inputs::is_valid;
use super::pace::LARGEST_SIZE;
use super::trial::Trial;
use super::trial_runner::{TrialRunner, Tried};
use crate::find::Workspace;
use crate::model::{Failure, Label};
use crate::run::Runner;
use crate::spec;
use anyhow::Result;
use std::fs;
use std::path::PathBuf;

pub fn exists(workspace: &Workspace, name: &str) -> bool {
    file(workspace, name).exists()
}

pub fn keep(trial_runner: &TrialRunner, input: &[u8]) -> Result<()> {
    let path = file(
        trial_runner.submission.workspace,
        &trial_runner.submission.problem().name,
    );
    fs::create_dir_all(path.with_file_name(""))?;
    Ok(fs::write(path, input)?)
}

/// Returns it if the solution still fails it. Otherwise it is forgotten, as is one that the spec
/// or the validator has come to refuse.
pub fn retry(trial_runner: &TrialRunner, runner: &mut Runner) -> Result<Option<Tried>, Failure> {
    let submission = trial_runner.submission;
    let path = file(submission.workspace, &submission.problem().name);
    let Ok(text) = fs::read(&path) else {
        return Ok(None);
    };
    let fits = submission
        .task
        .spec
        .as_ref()
        .is_none_or(|it| spec::validate(it, &text).is_ok());
    let may_break_an_assume = trial_runner.spec().is_some() && !submission.assumptions().is_empty();
    if fits && !may_break_an_assume && is_valid(submission, runner, &text)? {
        let trial = Trial {
            text,
            seed: 0,
            size: LARGEST_SIZE,
            sample: None,
            is_near_a_sample: false,
        };
        if let Ok(mut tried) = trial_runner.judge(runner, trial)?
            && tried.outcome.is_failed()
        {
            tried.outcome = trial_runner.with_failing_test(runner, &tried)?;
            if let Some(failure) = tried.outcome.evidence_mut() {
                *failure = failure.clone().with(Label::Found, "by an earlier search");
            }
            return Ok(Some(tried));
        }
    }
    fs::remove_file(path)?;
    Ok(None)
}

fn file(workspace: &Workspace, name: &str) -> PathBuf {
    workspace.cache().join("counterexamples").join(name)
}
