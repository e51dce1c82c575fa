//! Runs a solution for the user to watch.

use super::case_run::Provenance;
use super::extreme_inputs::extreme_inputs;
use super::grader::{Grader, Role};
use super::submission::Submission;
use super::task::Task;
use crate::model::{CaseResult, Failure, FileNames};
use crate::run::{Execution, INPUT, Runner, WorkingFolder, run_attached, split_backtrace};
use crate::text;
use std::fs::File;
use std::path::PathBuf;
use std::process::Stdio;

/// A solution that is built, and the input that it is about to get.
pub struct WatchedRun<'a> {
    pub submission: Submission<'a>,
    /// Without one, it reads the user's own stdin.
    input: Option<PathBuf>,
    expected: Option<PathBuf>,
}

pub enum Ran {
    /// Its streams were the user's own. Of a debug build, the backtrace was held back.
    Attached {
        execution: Execution,
        frames: String,
        /// What it wrote to its output file.
        written: Vec<u8>,
    },
    Conversed(Box<CaseResult>),
}

impl<'a> WatchedRun<'a> {
    pub fn on_stdin(grader: &Grader<'a>, task: Task) -> Result<Self, Failure> {
        let submission = grader.prepare_one(task, &[Role::Solution])?;
        Ok(Self {
            submission,
            input: None,
            expected: None,
        })
    }

    /// `case` is one of the task's cases or extremes.
    pub fn on_case(grader: &mut Grader<'a>, task: Task, case: &str) -> Result<Self, Failure> {
        let submission = grader.prepare_one(task, Role::JUDGED)?;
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
        Ok(Self {
            submission,
            input: Some(input),
            expected,
        })
    }

    pub fn start(&self, grader: &mut Grader) -> Result<Ran, Failure> {
        let submission = &self.submission;
        let files = &submission.problem().settings.files;
        let stdin = match &self.input {
            Some(input) if submission.problem().is_interactive() => {
                let verbose = Submission {
                    is_verbose: true,
                    ..submission.clone()
                };
                let result = verbose.judge(
                    grader.pool.first(),
                    input,
                    self.expected.as_deref(),
                    Provenance::Stored,
                );
                return Ok(Ran::Conversed(Box::new(result)));
            }
            _ if files.input.is_some() => Stdio::null(),
            Some(input) => File::open(input)?.into(),
            None => Stdio::inherit(),
        };
        let program = &submission.program;
        let folder = self.working_folder(grader.pool.first())?;
        let limits = submission.problem().settings.limits;
        let mut execution =
            run_attached(program, stdin, limits, folder.as_ref().map(|it| &*it.path))?;
        let written = folder
            .and_then(|it| it.written())
            .map(std::fs::read)
            .transpose()?;
        execution.missing_file = files.output.clone().filter(|_| written.is_none());
        let (rest, frames) = split_backtrace(&execution.stderr, program, &grader.workspace.root);
        execution.stderr = rest;
        Ok(Ran::Attached {
            execution,
            frames,
            written: written.unwrap_or_default(),
        })
    }

    /// For a solution that uses files. What the user types goes into its input file.
    fn working_folder(&self, runner: &Runner) -> Result<Option<WorkingFolder<'_>>, Failure> {
        let files = &self.submission.problem().settings.files;
        if *files == FileNames::default() {
            return Ok(None);
        }
        let mut input = self.input.clone();
        if input.is_none() && files.input.is_some() {
            input = Some(runner.stage(&mut std::io::stdin(), INPUT)?);
        }
        Ok(Some(WorkingFolder::new(
            runner.path("work"),
            files,
            input.as_deref(),
        )?))
    }
}
