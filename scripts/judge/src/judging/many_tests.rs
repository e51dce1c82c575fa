//! Runs a solution on some of the tests of an input, as an input of their own.

use super::submission::Submission;
use crate::compare;
use crate::model::{Mode, Verdict};
use crate::run::{OUTPUT, Runner};
use crate::spec::{self, Spec};
use std::io::{Cursor, Read};

/// The runner's file for such an input.
const SOME_TESTS: &str = "judge.tests";

/// A solution whose inputs have many tests, and whose answers can be compared test by test.
#[derive(Clone, Copy)]
pub struct ManyTests<'a> {
    pub submission: &'a Submission<'a>,
    pub spec: &'a Spec,
}

/// What a run printed, or how it failed.
pub type Answer = Result<Vec<u8>, Verdict>;

impl<'a> ManyTests<'a> {
    pub fn of(submission: &'a Submission<'a>) -> Option<Self> {
        let problem = submission.problem();
        let spec = submission
            .task
            .spec
            .as_ref()
            .filter(|spec| spec.has_many_tests())?;
        let has_one_answer = submission.helpers.checker.is_none()
            && !problem.is_interactive()
            && !problem.is_scored()
            && matches!(
                problem.settings.comparison.mode,
                Mode::Lines | Mode::Exact | Mode::Tokens
            );
        has_one_answer.then_some(Self { submission, spec })
    }

    /// Nothing if these tests make no valid input.
    pub fn answer(self, runner: &mut Runner, tests: &[&[u8]]) -> Option<Answer> {
        let text = spec::join_tests(self.spec, tests)?;
        let input = runner.stage(&mut &text[..], SOME_TESTS).ok()?;
        if self.submission.objection(runner, &input).ok()?.is_some() {
            return None;
        }
        let run = self.submission.execute(runner, &input).ok()?;
        Some(match run.failure() {
            Some(failure) => Err(failure.verdict),
            None => Ok(std::fs::read(runner.path(OUTPUT)).ok()?),
        })
    }

    /// By the problem's comparison.
    pub fn are_equal(self, outputs: [&[u8]; 2]) -> bool {
        let open = || Ok(outputs.map(|text| Box::new(Cursor::new(text.to_vec())) as Box<dyn Read>));
        let comparison = self.submission.problem().settings.comparison;
        compare::difference(comparison, &open).is_ok_and(|difference| difference.is_none())
    }
}
