//! Judges the solution on one generated input, beside the reference if there is one.

use super::pace::{LARGEST_SIZE, Pace};
use super::trial::Trial;
use crate::judging::preview;
use crate::judging::{
    Submission, blame_brute, may_be_a_harmless_wrap, run_brute, with_failing_test,
};
use crate::model::Verdict;
use crate::model::{Failure, Limits, Outcome, Program, Reason};
use crate::run::{ANSWER, INPUT, OUTPUT, Runner};
use crate::spec::Spec;
use std::fs;

/// For the reference, on a large input.
const LONGEST_WAIT_MS: u64 = 1000;

pub struct TrialRunner<'a> {
    pub submission: &'a Submission<'a>,
    pub pace: Pace,
    /// The reference may be the one that is wrong.
    pub is_against_earlier_version: bool,
}

pub struct Tried {
    pub trial: Trial,
    pub outcome: Outcome,
    /// The reference's output, or without one the solution's.
    pub answer: Vec<u8>,
    /// As in `CaseResult`.
    pub kind: Option<u64>,
    /// It has used all its time, perhaps for the other cores' work.
    pub is_out_of_time: bool,
}

/// Why an input was not compared.
pub enum Skip {
    TooSlow,
    /// The reference fails, perhaps since the input is none that the statement allows.
    Crashed(Box<Failure>),
}

impl<'a> TrialRunner<'a> {
    pub fn new(submission: &'a Submission<'a>) -> Self {
        Self {
            submission,
            pace: Pace::new(),
            is_against_earlier_version: false,
        }
    }

    /// The spec, if the inputs come from it.
    pub fn spec(&self) -> Option<&'a Spec> {
        self.submission
            .task
            .spec
            .as_ref()
            .filter(|_| self.submission.helpers.generator.is_none())
    }

    pub fn has_reference(&self) -> bool {
        self.submission.helpers.brute.is_some()
    }

    /// An error is a fault of the set-up.
    pub fn judge(&self, runner: &mut Runner, trial: Trial) -> Result<Result<Tried, Skip>, Failure> {
        let input = runner.stage(&mut &trial.text[..], INPUT)?;
        let mut expected = None;
        if let Some(brute) = &self.submission.helpers.brute {
            if let Some(skip) = self.ask(runner, brute, &trial)? {
                return Ok(Err(skip));
            }
            expected = Some(runner.path(ANSWER));
        }
        let judge = |runner: &mut Runner, expected| {
            self.submission
                .judge(runner, &input, expected, trial.provenance())
        };
        let mut result = judge(runner, expected.as_deref());
        if self.is_against_earlier_version
            && let Outcome::Failed(failure) = result.outcome
        {
            // What fails without a reference fails for certain.
            result = judge(runner, None);
            if result.outcome.evidence().is_none() {
                result.outcome = Outcome::weigh(failure, &[Reason::EarlierVersion]);
            }
        }
        let answer = fs::read(expected.unwrap_or(runner.path(OUTPUT))).unwrap_or_default();
        Ok(Ok(Tried {
            trial,
            is_out_of_time: self.submission.has_used_its_time(&result),
            outcome: result.outcome,
            answer,
            kind: result.kind,
        }))
    }

    /// The same outcome, with the test that fails if the input has several.
    pub fn with_failing_test(
        &self,
        runner: &mut Runner,
        found: &Tried,
    ) -> Result<Outcome, Failure> {
        let mut outcome = found.outcome.clone();
        if self.has_reference()
            && self
                .submission
                .task
                .spec
                .as_ref()
                .is_some_and(Spec::has_many_tests)
        {
            let input = runner.stage(&mut &found.trial.text[..], INPUT)?;
            let answer = runner.stage(&mut &found.answer[..], ANSWER)?;
            let result =
                self.submission
                    .judge(runner, &input, Some(&answer), found.trial.provenance());
            let result = with_failing_test(self.submission, runner, [&input, &answer], result);
            if let Some((shown, again)) = outcome.evidence_mut().zip(result.outcome.evidence()) {
                shown.test.clone_from(&again.test);
            }
        }
        Ok(outcome)
    }

    /// Fails if the checker rejects the reference's own answer.
    fn vet_answer(&self, runner: &mut Runner, brute: &Program) -> Result<(), Failure> {
        let submission = self.submission;
        let can_tell = submission.validates_answers()
            || (submission.helpers.checker.is_some()
                && submission.problem().settings.checker_alone);
        let input = runner.path(INPUT);
        match can_tell.then(|| submission.validate(runner, &input, ANSWER)) {
            Some(Err(rejection)) if rejection.verdict != Verdict::Error => Err(Failure {
                verdict: Verdict::Error,
                message: format!("the checker rejects the answer of {}", brute.file_name()),
                input: preview(&input),
                ..rejection
            }),
            _ => Ok(()),
        }
    }

    /// Has the reference answer the runner's input, unless there is a cause to skip it.
    fn ask(
        &self,
        runner: &mut Runner,
        brute: &Program,
        trial: &Trial,
    ) -> Result<Option<Skip>, Failure> {
        let submission = self.submission;
        let is_large = trial.size > LARGEST_SIZE;
        let time_ms = match trial.can_be_smaller() {
            _ if is_large => submission
                .problem()
                .settings
                .limits
                .time_ms
                .min(LONGEST_WAIT_MS),
            true => self.pace.patience_ms(),
            // It is known to be too slow somewhere, so a long wait would only hold up the screen.
            false if self.is_against_earlier_version => self.pace.patience_ms(),
            false => Limits::HELPER.time_ms,
        };
        let input = runner.path(INPUT);
        let run = run_brute(runner, submission.problem(), brute, &input, time_ms)?;
        let has_ended = run.broken_limit().is_none();
        let time = has_ended.then_some(run.cost.cpu);
        if trial.is_near_a_sample {
            self.pace.note_sample(trial.text.len(), time);
        } else if !is_large {
            self.pace.note(trial.size, trial.widest_bits(), time);
        }
        let may_be_invalid = trial.sample.is_some() && !submission.assumptions().is_empty();
        match blame_brute(submission, brute, &run, &input)
            .and_then(|()| self.vet_answer(runner, brute))
        {
            Ok(()) => Ok(None),
            Err(_) if !has_ended && (trial.can_be_smaller() || self.is_against_earlier_version) => {
                Ok(Some(Skip::TooSlow))
            }
            // A brute force may well be written for small inputs only.
            Err(failure)
                if may_be_invalid
                    || is_large
                    || self.is_against_earlier_version
                    || may_be_a_harmless_wrap(&failure) =>
            {
                Ok(Some(Skip::Crashed(Box::new(failure))))
            }
            Err(failure) => Err(failure),
        }
    }
}
