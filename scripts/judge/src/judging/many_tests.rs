//! Runs a solution on some of the tests of an input, as an input of their own.

use super::submission::Submission;
use crate::model::Answers;
use crate::model::{Comparison, FailingTest, Mode, Streams, Verdict};
use crate::run::{OUTPUT, Runner};
use crate::spec::{self, Spec};
use crate::{compare, text};

/// The runner's file for such an input.
const SOME_TESTS: &str = "judge.tests";

/// A solution whose inputs have many tests, each with an answer of its own.
#[derive(Clone, Copy)]
pub struct ManyTests<'a> {
    pub submission: &'a Submission<'a>,
    pub spec: &'a Spec,
}

/// What a run printed, or how it failed.
pub type Answer = Result<Vec<u8>, Verdict>;

impl<'a> ManyTests<'a> {
    /// Nothing unless the problem's input has many tests, and each has this many right answers.
    pub fn of(submission: &'a Submission<'a>, answers: Answers) -> Option<Self> {
        let problem = submission.problem();
        let spec = submission
            .task
            .spec
            .as_ref()
            .filter(|spec| spec.has_many_tests())?;
        let is_compared = submission.helpers.checker.is_none()
            && !problem.is_interactive()
            && !problem.is_scored()
            && problem.settings.comparison.mode.answers() == answers;
        is_compared.then_some(Self { submission, spec })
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
        compare::are_equal(self.submission.problem().settings.comparison, outputs)
    }

    /// The same without the spacing, which a test alone need not have as it does among others.
    pub fn have_equal_words(self, outputs: [&[u8]; 2]) -> bool {
        let own = self.submission.problem().settings.comparison;
        compare::are_equal(
            Comparison {
                mode: Mode::Tokens,
                ..own
            },
            outputs,
        )
    }
}

pub fn failing_test(
    tests: &[&[u8]],
    index: usize,
    expected: Option<&[&[u8]]>,
    printed: &[&[u8]],
) -> FailingTest {
    let shown = |lines: &[&[u8]]| {
        text::start_of(&lines.join(&b'\n')[..], Streams::KEPT_BYTES).unwrap_or_default()
    };
    FailingTest {
        number: index + 1,
        count: tests.len(),
        input: shown(&[tests[index]]),
        expected: expected.map(shown),
        printed: shown(printed),
    }
}
