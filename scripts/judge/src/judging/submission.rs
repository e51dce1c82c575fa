//! A program with all that it takes to judge it.

use super::answer;
use super::task::Task;
use super::variants::Variants;
use crate::find::Workspace;
use crate::model::{Failure, Label, Limits, Problem, Program};
use crate::run::{Ending, Execution, OUTPUT, Runner, SPARE, ends_of};
use crate::spec;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::OnceLock;

/// A program that is ready to be judged by its problem's rules.
#[derive(Clone)]
pub struct Submission<'a> {
    pub workspace: &'a Workspace,
    pub task: Arc<Task>,
    pub program: Program,
    pub helpers: Arc<Helpers>,
    /// Only the solution and its export have them.
    pub variants: Option<Arc<Variants<'a>>>,
    pub limits: Limits,
    /// Whether results keep all that went in and came out.
    pub is_verbose: bool,
}

/// A problem after its build.
pub struct Prepared<'a> {
    pub name: String,
    /// What its programs were made of, as far as that is known.
    pub files: Vec<PathBuf>,
    /// Its solution, or why that cannot be judged.
    pub submission: Result<Submission<'a>, Failure>,
}

/// Those that the problem has, and that were asked for.
#[derive(Clone)]
pub struct Helpers {
    pub checker: Option<Program>,
    pub interactor: Option<Program>,
    pub validator: Option<Program>,
    /// AtCoder's `vis` or `tester`.
    pub tool: Option<Program>,

    pub generator: Option<Program>,
    pub brute: Option<Program>,
    /// Whether the checker can take an output as the jury's answer, once that has been tried.
    pub is_own_jury: Arc<OnceLock<bool>>,
}

impl Submission<'_> {
    pub fn problem(&self) -> &Problem {
        &self.task.problem
    }

    /// Another program, under the same rules.
    pub fn of(&self, program: Program) -> Self {
        Self {
            program,
            variants: None,
            ..self.clone()
        }
    }

    pub fn fit_spec(&self, input: &Path) -> Result<(), Failure> {
        let Some(spec) = &self.task.spec else {
            return Ok(());
        };
        let hint = "either the spec or this input is mistyped";
        spec::validate(spec, &fs::read(input)?).map_err(|failure| failure.with(Label::Hint, hint))
    }

    /// What the validator has against an input, if anything.
    pub fn objection(&self, runner: &mut Runner, input: &Path) -> Result<Option<Failure>, Failure> {
        let Some(validator) = &self.helpers.validator else {
            return Ok(None);
        };
        let run = runner.run(validator, &[], Some(input), SPARE, Limits::HELPER)?;
        if run.broken_limit().is_some() {
            run.blame_helper(validator)?;
        }
        let Some(fault) = run.ending.fault() else {
            return Ok(None);
        };
        let message = format!(
            "{} finds this input invalid: it {fault}",
            validator.file_name()
        );
        let mut failure = Failure::error(message).with(Label::Reason, &ends_of(&run.stderr));
        if run.ending == Ending::Exited(answer::KATTIS_ACCEPTS) {
            let hint = "at Kattis, 42 means valid; here a validator says so by exit status 0";
            failure = failure.with(Label::Hint, hint);
        }
        Ok(Some(failure))
    }

    pub fn validates_answers(&self) -> bool {
        self.helpers.is_own_jury.get() == Some(&true)
    }

    /// Asks the checker whether the runner's `file` is a valid answer.
    pub fn validate(&self, runner: &mut Runner, input: &Path, file: &str) -> Result<(), Failure> {
        let checker = self.helpers.checker.as_ref().expect("it has been tried");
        answer::run_checker(runner, self.problem(), checker, input, [file, file]).map(drop)
    }

    /// Runs the program under its limits. What it answers lands in the runner's file `OUTPUT`.
    pub fn execute(&self, runner: &mut Runner, input: &Path) -> anyhow::Result<Execution> {
        let files = &self.problem().settings.files;
        let stdin = if files.input.is_some() {
            Path::new("/dev/null")
        } else {
            input
        };
        runner.solve(&self.program, files, [input, stdin], OUTPUT, self.limits)
    }

    /// The guarantees that an input from the spec may break. A validator is taken to check them.
    pub fn assumptions(&self) -> &[String] {
        match &self.task.spec {
            Some(spec) if self.helpers.validator.is_none() => &spec.assumptions,
            _ => &[],
        }
    }
}
