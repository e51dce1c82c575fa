//! Judges one program on one input.

use super::answer::{self, PREVIEW_BYTES, preview, whole};
use super::scoring;
use super::task::Task;
use crate::find::Workspace;
use crate::model::{
    CaseResult, Failure, Label, Limits, Mode, Problem, Profile, Program, Score, Streams, Tool,
    usage,
};
use crate::run::{Ending, Execution, OUTPUT, Runner, SPARE, ends_of, split_backtrace};
use crate::{spec, text};
use std::fs::{self, File};
use std::io::{Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A program that is ready to be judged by its problem's rules.
#[derive(Clone)]
pub struct Submission<'a> {
    pub workspace: &'a Workspace,
    pub task: Arc<Task>,
    pub program: Program,
    pub helpers: Arc<Helpers>,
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
pub struct Helpers {
    pub checker: Option<Program>,
    pub interactor: Option<Program>,
    pub validator: Option<Program>,
    /// AtCoder's `vis` or `tester`.
    pub tool: Option<Program>,

    pub generator: Option<Program>,
    pub brute: Option<Program>,
}

impl Submission<'_> {
    pub fn problem(&self) -> &Problem {
        &self.task.problem
    }

    /// Another program, under the same rules.
    pub fn of(&self, program: Program) -> Self {
        Self {
            program,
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

    /// Judges the clean text in the file `input`. The result has no name.
    pub fn judge(&self, runner: &mut Runner, input: &Path, expected: Option<&Path>) -> CaseResult {
        let mut result = CaseResult {
            streams: self.is_verbose.then(Streams::default),
            ..CaseResult::default()
        };
        let tester = self
            .helpers
            .tool
            .as_ref()
            .filter(|_| self.problem().tool == Some(Tool::Tester));
        let judged = match (&self.helpers.interactor, tester) {
            (Some(interactor), _) => {
                self.converse(runner, interactor, input, expected, &mut result)
            }
            (None, Some(tester)) => self.meet_tester(runner, tester, input, &mut result),
            (None, None) => self.run(runner, input, expected, &mut result),
        };
        result.failure = judged.err().map(|failure| Failure {
            input: preview(input),
            ..failure
        });
        if let Some(streams) = &mut result.streams {
            streams.input = whole(input).unwrap_or_default();
            streams.expected = expected
                .and_then(|path| text::start_of(text::open(path).ok()?, Streams::KEPT_BYTES).ok());
        }
        result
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

    fn run(
        &self,
        runner: &mut Runner,
        input: &Path,
        expected: Option<&Path>,
        result: &mut CaseResult,
    ) -> Result<(), Failure> {
        let mut run = self.execute(runner, input)?;
        let backtrace = self.record(&mut run, result);
        if let Some(streams) = &mut result.streams {
            streams.stdout = whole(&runner.path(OUTPUT));
        }
        if let Some(failure) = run.failure() {
            // A damaged case is the graver news.
            expected.map(text::verify).transpose()?;
            let failure = failure
                .with(Label::Printed, &printed_so_far(&runner.path(OUTPUT)))
                .with(Label::Stderr, &ends_of(&run.stderr))
                .with(Label::Backtrace, &backtrace);
            return Err(self.with_overflow_hint(failure, &run));
        }
        self.judge_output(runner, input, expected, &run, result)
    }

    /// Judges the runner's output file, if anything can.
    pub(super) fn judge_output(
        &self,
        runner: &mut Runner,
        input: &Path,
        expected: Option<&Path>,
        run: &Execution,
        result: &mut CaseResult,
    ) -> Result<(), Failure> {
        let problem = self.problem();
        if let Some(vis) = &self.helpers.tool {
            let scored = scoring::ask_vis(runner, vis, input);
            result.score =
                Some(scored.map_err(|it| it.with(Label::Stderr, &ends_of(&run.stderr)))?);
            result.is_accepted = true;
            return Ok(());
        }
        match (&self.helpers.checker, expected) {
            (Some(checker), _) if expected.is_some() || problem.judges_any_input() => {
                let checked = answer::ask_checker(runner, problem, checker, input, expected, run)?;
                let said = scoring::said_by(runner, &checked)?;
                note_acceptance(result, &ends_of(&said));
                if problem.is_scored() {
                    result.score = Some(scoring::of_referee(checker, &checked, &said)?);
                }
            }
            (None, _) if problem.is_scored() => {
                result.score = Score::last_claim(&run.stderr).and_then(Score::parse);
                return Ok(());
            }
            (None, Some(expected)) if !problem.compares_nothing() => {
                match answer::compare(runner, problem, expected, run) {
                    Err(failure) if problem.settings.comparison.mode == Mode::Several => {
                        let other = answer::as_another_answer(failure, problem)?;
                        result.doubt = Some(Failure {
                            input: preview(input),
                            ..other
                        });
                        return Ok(());
                    }
                    compared => compared?,
                }
            }
            _ => return Ok(()),
        }
        result.is_accepted = true;
        Ok(())
    }

    /// Notes what the solution's run used and said. Takes its backtrace out, and returns that.
    pub(super) fn record(&self, run: &mut Execution, result: &mut CaseResult) -> String {
        let mut backtrace = String::new();
        if self.program.profile == Profile::Debug {
            (run.stderr, backtrace) =
                split_backtrace(&run.stderr, &self.program, &self.workspace.root);
        }
        result.cost = run.cost;
        result.stderr_bytes = run.stderr_bytes;
        if let Some(streams) = &mut result.streams {
            streams.stderr = run.stderr.clone();
        }
        backtrace
    }

    /// The guarantees that an input from the spec may break. A validator is taken to check them.
    pub fn assumptions(&self) -> &[String] {
        match &self.task.spec {
            Some(spec) if self.helpers.validator.is_none() => &spec.assumptions,
            _ => &[],
        }
    }

    /// A failure on an input from the spec, with what that input may break.
    pub fn doubted(&self, failure: Failure) -> Failure {
        failure.with(Label::Assumed, &self.assumptions().join("\n"))
    }

    /// Contestants also wrap integers on purpose.
    pub fn with_overflow_hint(&self, failure: Failure, run: &Execution) -> Failure {
        let is_overflow = |line: &str| {
            let is_checked_anyway = line.contains("divide") || line.contains("remainder");
            line.starts_with("attempt to ")
                && line.ends_with(" with overflow")
                && !is_checked_anyway
        };
        if run.ending == Ending::Exited(0) || !run.stderr.lines().any(is_overflow) {
            return failure;
        }
        let hint = "the judge would wrap around; if that is meant, set overflow-checks = false";
        let mend =
            usage::command("new", &[&self.problem().name, "--set"]) + " overflow-checks=false";
        failure.with(Label::Hint, hint).with(Label::Mend, &mend)
    }
}

pub(super) fn note_acceptance(result: &mut CaseResult, said: &str) {
    if let Some(streams) = &mut result.streams {
        streams.referee += said;
    }
}

/// The end of an output matters most when a program has stopped short.
fn printed_so_far(path: &Path) -> String {
    let end = || {
        let mut file = File::open(path).ok()?;
        file.seek(SeekFrom::End(-(PREVIEW_BYTES as i64))).ok()?;
        text::start_of(file, PREVIEW_BYTES).ok()
    };
    if path
        .metadata()
        .is_ok_and(|file| file.len() > 2 * PREVIEW_BYTES as u64)
    {
        format!(
            "{}\n…{}",
            preview(path).unwrap_or_default(),
            end().unwrap_or_default()
        )
    } else {
        whole(path).unwrap_or_default()
    }
}
