//! Runs a solution for the user to watch.

use super::judging::{Grader, Part, Submission, Task, extreme_inputs};
use crate::model::{CaseResult, Failure};
use crate::steps::run::{INPUT, Outcome, run_attached, split_backtrace};
use crate::steps::text;
use std::fs::File;
use std::path::PathBuf;
use std::process::Stdio;

/// A solution that is built, and the input that it is about to get.
pub struct Run<'a> {
    pub submission: Submission<'a>,
    /// Without one, it reads the user's own stdin.
    input: Option<PathBuf>,
    expected: Option<PathBuf>,
}

pub enum Ran {
    /// Its streams were the user's own. Of a debug build, the backtrace was held back.
    Attached {
        outcome: Outcome,
        frames: String,
    },
    Conversed(Box<CaseResult>),
}

impl<'a> Run<'a> {
    pub fn on_stdin(grader: &Grader<'a>, task: Task) -> Result<Self, Failure> {
        let submission = grader.prepare_one(task, &[Part::Solution])?;
        Ok(Self { submission, input: None, expected: None })
    }

    /// `case` is one of the task's cases or extremes.
    pub fn on_case(grader: &mut Grader<'a>, task: Task, case: &str) -> Result<Self, Failure> {
        let submission = grader.prepare_one(task, Part::JUDGED)?;
        let mut expected = None;
        let mut text = match submission.task.cases.iter().find(|it| it.is_called(case)) {
            Some(stored) => {
                let files = stored.files.as_ref().map_err(Failure::error)?;
                expected.clone_from(&files.expected);
                text::open(&files.input)?
            }
            None => {
                let extremes = extreme_inputs(&submission, &mut grader.pool, grader.events)?;
                text::open(&extremes.input(case)?)?
            }
        };
        let input = grader.pool.first().stage(&mut text, INPUT)?;
        Ok(Self { submission, input: Some(input), expected })
    }

    pub fn start(&self, grader: &mut Grader) -> Result<Ran, Failure> {
        let submission = &self.submission;
        let stdin = match &self.input {
            Some(input) if submission.helpers.interactor.is_some() => {
                let verbose = Submission { is_verbose: true, ..submission.clone() };
                let result = verbose.judge(grader.pool.first(), input, self.expected.as_deref());
                return Ok(Ran::Conversed(Box::new(result)));
            }
            Some(input) => File::open(input)?.into(),
            None => Stdio::inherit(),
        };
        let program = &submission.program;
        let mut outcome = run_attached(program, stdin, submission.problem().settings.limits)?;
        let (rest, frames) = split_backtrace(&outcome.stderr, program, &grader.workspace.root);
        outcome.stderr = rest;
        Ok(Ran::Attached { outcome, frames })
    }
}
