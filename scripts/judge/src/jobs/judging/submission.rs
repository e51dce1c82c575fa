//! Judges one program on one input.

use super::answer::{self, PREVIEW_BYTES, Referee, preview};
use super::task::Loaded;
use crate::model::{
    Case, CaseResult, Failure, Helper, Label, Limits, Profile, Program, Streams, Verdict,
};
use crate::steps::build::Programs;
use crate::steps::find::Workspace;
use crate::steps::run::{
    Conversation, Ending, INPUT, OUTPUT, Outcome, Runner, SPARE, ends_of, split_backtrace,
};
use crate::steps::{spec, text};
use std::fs::{self, File};
use std::io::{Seek, SeekFrom};
use std::path::{Path, PathBuf};

/// A solution that is ready to be judged by its problem's rules.
#[derive(Clone)]
pub struct Submission<'a> {
    pub workspace: &'a Workspace,
    pub loaded: &'a Loaded,
    pub solution: Program,
    pub limits: Limits,
    /// Whether results keep all that went in and came out.
    pub is_verbose: bool,
    referee: Referee,
    validator: Option<Program>,
}

impl<'a> Submission<'a> {
    pub fn new(
        workspace: &'a Workspace,
        loaded: &'a Loaded,
        solution: Program,
        helpers: &Programs,
    ) -> Result<Self, Failure> {
        let problem = &loaded.problem;
        let helper = |helper| problem.helper(helper).map(|source| helpers.get(source)).transpose();
        let referee = match (helper(Helper::Interactor)?, helper(Helper::Checker)?) {
            (Some(interactor), _) => Referee::Interactor(interactor),
            (_, Some(checker)) => Referee::Checker(checker),
            _ => Referee::Comparison,
        };
        let limits = match solution.profile {
            Profile::Release => problem.settings.limits,
            Profile::Debug => problem.settings.limits.for_debugging(),
        };
        Ok(Self {
            workspace,
            loaded,
            solution,
            limits,
            is_verbose: false,
            referee,
            validator: helper(Helper::Validator)?,
        })
    }

    /// Judges a stored case, once it is known to be a valid input.
    pub fn judge(&self, runner: &mut Runner, case: &Case) -> CaseResult {
        let mut attempt = || {
            let files = case.files.as_ref().map_err(Failure::error)?;
            let input = runner.stage(&mut text::open(&files.input)?, INPUT)?;
            let validated = self
                .fit_spec(&input)
                .and_then(|()| self.objection(runner, &input)?.map_or(Ok(()), Err));
            validated.map_err(|failure| Failure { input: preview(&input), ..failure })?;
            Ok(self.judge_input(runner, &input, files.expected.as_deref()))
        };
        let result = attempt().unwrap_or_else(|failure| CaseResult {
            failure: Some(failure),
            ..CaseResult::default()
        });
        CaseResult { name: case.name.clone(), ..result }
    }

    pub fn fit_spec(&self, input: &Path) -> Result<(), Failure> {
        let Some(spec) = &self.loaded.spec else { return Ok(()) };
        let hint = "either the spec or this input is mistyped";
        spec::validate(spec, &fs::read(input)?).map_err(|failure| failure.with(Label::Hint, hint))
    }

    pub fn validator_files(&self) -> &[PathBuf] {
        self.validator.as_ref().map_or(&[], |validator| &validator.files)
    }

    /// What the validator has against an input, if anything.
    pub fn objection(&self, runner: &mut Runner, input: &Path) -> Result<Option<Failure>, Failure> {
        let Some(validator) = &self.validator else { return Ok(None) };
        let run = runner.run(validator, &[], Some(input), SPARE, Limits::HELPER)?;
        if run.broken_limit().is_some() {
            run.blame_helper(validator)?;
        }
        let message = format!("{} finds this input invalid", validator.file_name());
        Ok((run.ending != Ending::Exited(0))
            .then(|| Failure::error(message).with(Label::Reason, &ends_of(&run.stderr))))
    }

    /// Judges the clean text in the file `input`. The result has no name.
    pub fn judge_input(
        &self,
        runner: &mut Runner,
        input: &Path,
        expected: Option<&Path>,
    ) -> CaseResult {
        let mut result =
            CaseResult { streams: self.is_verbose.then(Streams::default), ..CaseResult::default() };
        let judged = match &self.referee {
            Referee::Interactor(interactor) => {
                self.converse(runner, interactor, input, &mut result)
            }
            _ => self.run(runner, input, expected, &mut result),
        };
        result.failure = judged.err().map(|failure| Failure { input: preview(input), ..failure });
        if let Some(streams) = &mut result.streams {
            streams.input = whole(input).unwrap_or_default();
            streams.expected = expected
                .and_then(|path| text::start_of(text::open(path).ok()?, Streams::KEPT_BYTES).ok());
        }
        result
    }

    fn run(
        &self,
        runner: &mut Runner,
        input: &Path,
        expected: Option<&Path>,
        result: &mut CaseResult,
    ) -> Result<(), Failure> {
        let mut run = runner.run(&self.solution, &[], Some(input), OUTPUT, self.limits)?;
        let backtrace = self.record(&mut run, result);
        if let Some(streams) = &mut result.streams {
            streams.stdout = whole(&runner.path(OUTPUT));
        }
        if let Some(failure) = run.failure() {
            // A damaged case is the graver news.
            expected.map(text::verify).transpose()?;
            let failure = failure.with(Label::Printed, &printed_so_far(&runner.path(OUTPUT)));
            return Err(failure
                .with(Label::Stderr, &ends_of(&run.stderr))
                .with(Label::Backtrace, &backtrace));
        }
        let problem = &self.loaded.problem;
        match (&self.referee, expected) {
            (Referee::Checker(checker), _)
                if expected.is_some() || problem.settings.checker_alone =>
            {
                answer::ask_checker(runner, checker, input, expected, &run)?;
            }
            (Referee::Comparison, Some(expected)) if !problem.compares_nothing() => {
                answer::compare(runner, problem, expected, &run)?
            }
            _ => return Ok(()),
        }
        result.is_accepted = true;
        Ok(())
    }

    fn converse(
        &self,
        runner: &mut Runner,
        interactor: &Program,
        input: &Path,
        result: &mut CaseResult,
    ) -> Result<(), Failure> {
        let input = input.to_string_lossy();
        let mut converse =
            |logs_all| runner.converse(&self.solution, interactor, &input, self.limits, logs_all);
        let mut conversation = converse(false)?;
        let backtrace = self.record(&mut conversation.solution, result);
        let judged = answer::of_conversation(&conversation, interactor);
        let is_slow = judged.as_ref().is_err_and(|failure| failure.verdict == Verdict::TimeLimit);
        // The verdict stays that of the first run, which the relay did not slow down.
        let Conversation { exchange, .. } = match conversation.is_logged_whole {
            false if !is_slow && (judged.is_err() || self.is_verbose) => converse(true)?,
            _ => conversation,
        };
        result.is_accepted = judged.is_ok();
        let judged = judged.map_err(|failure| {
            failure.with(Label::Backtrace, &backtrace).with(Label::Exchange, &ends_of(&exchange))
        });
        if let Some(streams) = &mut result.streams {
            streams.exchange = Some(exchange);
        }
        judged
    }

    /// Notes what the solution's run used and said. Takes its backtrace out, and returns that.
    fn record(&self, run: &mut Outcome, result: &mut CaseResult) -> String {
        let mut backtrace = String::new();
        if self.solution.profile == Profile::Debug {
            (run.stderr, backtrace) =
                split_backtrace(&run.stderr, &self.solution, &self.workspace.root);
        }
        (result.cost, result.stderr_bytes) = (run.cost, run.stderr_bytes);
        if let Some(streams) = &mut result.streams {
            streams.stderr = run.stderr.clone();
        }
        backtrace
    }
}

fn whole(path: &Path) -> Option<String> {
    text::start_of(File::open(path).ok()?, Streams::KEPT_BYTES).ok()
}

/// The end of an output matters most when a program has stopped short.
fn printed_so_far(path: &Path) -> String {
    let end = || {
        let mut file = File::open(path).ok()?;
        file.seek(SeekFrom::End(-(PREVIEW_BYTES as i64))).ok()?;
        text::start_of(file, PREVIEW_BYTES).ok()
    };
    match path.metadata().is_ok_and(|file| file.len() > 2 * PREVIEW_BYTES as u64) {
        true => format!("{}\n…{}", preview(path).unwrap_or_default(), end().unwrap_or_default()),
        false => whole(path).unwrap_or_default(),
    }
}
