//! One run of a program on one input, and what is noted while it is judged.

use super::answer::{self, PREVIEW_BYTES, preview, whole};
use super::printing::hint_about_printing;
use super::scoring;
use super::several::judge_difference;
use super::submission::Submission;
use crate::model::{
    Answers, CaseResult, Failure, Label, Outcome, Profile, Reason, Score, Streams, Verdict,
};
use crate::run::{Execution, OUTPUT, Runner, ends_of, split_backtrace};
use crate::text;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, SeekFrom};
use std::path::Path;

/// Where an input comes from, which decides how sure a failure on it is.
#[derive(Clone, Copy, PartialEq)]
pub enum Provenance {
    Stored,
    /// From `generator.rs`, which is taken to keep every guarantee.
    Generator,
    Spec,
}

pub struct CaseRun<'a> {
    pub submission: &'a Submission<'a>,
    pub runner: &'a mut Runner,
    pub input: &'a Path,
    pub expected: Option<&'a Path>,
    pub result: CaseResult,
    /// Why a failure of this run might be none.
    pub reasons: Vec<Reason>,
}

impl<'a> CaseRun<'a> {
    pub fn new(
        submission: &'a Submission<'a>,
        runner: &'a mut Runner,
        input: &'a Path,
        expected: Option<&'a Path>,
    ) -> Self {
        let result = CaseResult {
            streams: submission.is_verbose.then(Streams::default),
            ..CaseResult::default()
        };
        Self {
            submission,
            runner,
            input,
            expected,
            result,
            reasons: Vec::new(),
        }
    }

    /// Runs the program, and judges what it prints.
    pub fn run(&mut self) -> Result<Outcome, Failure> {
        let mut run = self.submission.execute(self.runner, self.input)?;
        let backtrace = self.record(&mut run);
        if let Some(streams) = &mut self.result.streams {
            streams.stdout = whole(&self.runner.path(OUTPUT));
        }
        let Some(failure) = run.failure() else {
            return self.judge_output(&run);
        };
        // A damaged case is the graver news.
        self.expected.map(text::verify).transpose()?;
        Err(failure
            .with(
                Label::Hint,
                &hint_about_printing(self.runner, &run).unwrap_or_default(),
            )
            .with(Label::Printed, &printed_so_far(&self.runner.path(OUTPUT)))
            .with(Label::Stderr, &ends_of(&run.stderr))
            .with(Label::Backtrace, &backtrace))
    }

    /// Judges the runner's output file, if anything can.
    pub fn judge_output(&mut self, run: &Execution) -> Result<Outcome, Failure> {
        let Submission { helpers, task, .. } = self.submission;
        let problem = &task.problem;
        if let Some(vis) = &helpers.tool {
            let scored = scoring::ask_vis(self.runner, vis, self.input);
            self.result.score =
                Some(scored.map_err(|it| it.with(Label::Stderr, &ends_of(&run.stderr)))?);
            return Ok(Outcome::Passed);
        }
        match (&helpers.checker, self.expected) {
            (Some(checker), expected) if expected.is_some() || problem.judges_any_input() => {
                let checked =
                    answer::ask_checker(self.runner, problem, checker, self.input, expected, run)?;
                let said = scoring::said_by(self.runner, &checked)?;
                self.note_acceptance(&ends_of(&said));
                if problem.is_scored() {
                    self.result.score = Some(scoring::of_referee(checker, &checked, &said)?);
                }
                Ok(Outcome::Passed)
            }
            (Some(_), None) if self.submission.validates_answers() => {
                let validated = self.submission.validate(self.runner, self.input, OUTPUT);
                validated.map_err(|failure| weigh_rejection(failure, &mut self.reasons))?;
                Ok(Outcome::Ran)
            }
            (None, _) if problem.is_scored() => {
                self.result.score = Score::last_claim(&run.stderr).and_then(Score::parse);
                Ok(Outcome::Ran)
            }
            (None, Some(expected)) if !problem.compares_nothing() => self.compare(expected, run),
            _ => self.look_for_nan(),
        }
    }

    fn compare(&mut self, expected: &Path, run: &Execution) -> Result<Outcome, Failure> {
        let problem = self.submission.problem();
        let Err(failure) = answer::compare(self.runner, problem, expected, run) else {
            return Ok(Outcome::Passed);
        };
        if failure.verdict != Verdict::WrongAnswer {
            return Err(failure);
        }
        self.reasons
            .extend(answer::forgiven_difference(self.runner, problem, expected)?);
        match problem.settings.comparison.mode.answers() {
            Answers::One | Answers::OneInAnyOrder | Answers::NotCompared => Err(failure),
            Answers::Several => {
                let differing = judge_difference(
                    self.submission,
                    self.runner,
                    [self.input, expected],
                    failure,
                )?;
                self.reasons
                    .extend((!differing.is_wrong).then_some(Reason::AnotherAnswer));
                Err(differing.failure)
            }
        }
    }

    /// Under a tolerance, such a word is wrong whatever the answer is.
    fn look_for_nan(&mut self) -> Result<Outcome, Failure> {
        if self
            .submission
            .problem()
            .settings
            .comparison
            .tolerance
            .is_none()
        {
            return Ok(Outcome::Ran);
        }
        let output = self.runner.path(OUTPUT);
        let Some(word) = find_word(&output, |word| ["NaN", "inf", "-inf"].contains(&word))? else {
            return Ok(Outcome::Ran);
        };
        self.reasons.push(Reason::NotANumber);
        let failure = Failure::new(Verdict::WrongAnswer, format!("it prints {word}"));
        Err(failure.with(Label::Printed, &printed_so_far(&output)))
    }

    /// Notes what the solution's run used and said. Takes its backtrace out, and returns that.
    pub fn record(&mut self, run: &mut Execution) -> String {
        let Submission {
            program, workspace, ..
        } = self.submission;
        let mut backtrace = String::new();
        if program.profile == Profile::Debug {
            (run.stderr, backtrace) = split_backtrace(&run.stderr, program, &workspace.root);
        }
        self.result.cost = run.cost;
        self.result.stderr_bytes = run.stderr_bytes;
        if let Some(streams) = &mut self.result.streams {
            streams.stderr = run.stderr.clone();
        }
        backtrace
    }

    pub fn note_acceptance(&mut self, said: &str) {
        if let Some(streams) = &mut self.result.streams {
            streams.referee += said;
        }
    }
}

/// A checker that crashes without a jury's answer has proved nothing.
pub fn weigh_rejection(failure: Failure, reasons: &mut Vec<Reason>) -> Failure {
    if failure.verdict != Verdict::Error {
        return failure;
    }
    reasons.push(Reason::CheckerCrashed);
    Failure {
        verdict: Verdict::Ran,
        ..failure
    }
}

/// The first word of an output that is wanted.
pub fn find_word(output: &Path, is_wanted: fn(&str) -> bool) -> io::Result<Option<String>> {
    for line in BufReader::new(File::open(output)?).split(b'\n') {
        let line = text::decode(&line?);
        if let Some(word) = line.split_whitespace().find(|word| is_wanted(word)) {
            return Ok(Some(word.into()));
        }
    }
    Ok(None)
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
