//! Finds the first test that fails, in an input of many tests.
//!
//! The solution shows where each test's output ends: it is run on the first few tests only.

use super::many_tests::{ManyTests, failing_test};
use super::submission::Submission;
use crate::model::{CaseResult, Difference, FailingTest, Mode};
use crate::run::{OUTPUT, Runner};
use crate::{spec, text};
use std::fs;
use std::path::Path;
use std::time::Duration;

/// A search by halving takes about fifteen runs, so a slower solution gets only one guess.
const QUICK_RUN: Duration = Duration::from_millis(200);
const LARGEST_OUTPUT_BYTES: u64 = 16 << 20;

/// The runner must still hold the output that `result` is about.
pub fn with_failing_test(
    submission: &Submission,
    runner: &mut Runner,
    [input, expected]: [&Path; 2],
    mut result: CaseResult,
) -> CaseResult {
    if let Some(failure) = result.outcome.evidence_mut()
        && submission.problem().settings.comparison.mode != Mode::Several
        && let Some(Difference::At {
            expected: place,
            printed,
        }) = failure.difference.as_deref()
        && place.line == printed.line
        && let Some(solution) = ManyTests::of(submission)
        && runner
            .path(OUTPUT)
            .metadata()
            .is_ok_and(|file| file.len() <= LARGEST_OUTPUT_BYTES)
        && let (Ok(input), Ok(expected), Ok(printed)) = (
            fs::read(input),
            text::read(expected),
            fs::read(runner.path(OUTPUT)),
        )
        && let Some(tests) = spec::split_tests(solution.spec, &input).filter(|it| it.len() > 1)
    {
        let search = Bisection {
            solution,
            tests,
            expected: lines(&expected),
            printed: lines(&printed),
        };
        let line = place.line as usize - 1;
        failure.test = search
            .test_at(runner, line, result.cost.cpu <= QUICK_RUN)
            .map(Box::new);
    }
    result
}

struct Bisection<'a> {
    solution: ManyTests<'a>,
    tests: Vec<&'a [u8]>,
    expected: Vec<&'a [u8]>,
    printed: Vec<&'a [u8]>,
}

impl Bisection<'_> {
    /// `line` is the first that differs, from 0.
    fn test_at(&self, runner: &mut Runner, line: usize, may_search: bool) -> Option<FailingTest> {
        let count = self.tests.len();
        let each = self.printed.len() / count;
        if line < each * count && [self.printed.len(), self.expected.len()] == [each * count; 2] {
            let index = line / each;
            let own = index * each..(index + 1) * each;
            if [
                self.lines_of(runner, index)?,
                self.lines_of(runner, index + 1)?,
            ] == [own.start, own.end]
            {
                return Some(failing_test(
                    &self.tests,
                    index,
                    Some(&self.expected[own.clone()]),
                    &self.printed[own],
                ));
            }
        }
        if !may_search {
            return None;
        }

        // The first test whose output reaches the line, or else the last.
        let mut index = 0;
        let mut last = count - 1;
        while index < last {
            let middle = index.midpoint(last);
            if self.lines_of(runner, middle + 1)? > line {
                last = middle;
            } else {
                index = middle + 1;
            }
        }
        let start = self.lines_of(runner, index)?;
        let (printed, later) = self
            .printed
            .split_at_checked(self.lines_of(runner, index + 1)?)?;
        let printed = printed.get(start..)?;
        let rest = self.expected.get(start..)?;
        let expected = rest
            .len()
            .checked_sub(later.len())
            .map(|end| rest.split_at(end));
        let expected = expected
            .filter(|(_, tail)| self.are_equal(tail, later))
            .map(|(own, _)| own);
        // A difference in a test's first line may be the missing end of the test before it.
        let may_be_earlier = index > 0
            && line == start
            && expected.is_none_or(|own| {
                self.are_equal(&own[own.len().saturating_sub(printed.len())..], printed)
            });
        (!may_be_earlier).then(|| failing_test(&self.tests, index, expected, printed))
    }

    /// How many lines of the output belong to the first `count` tests.
    fn lines_of(&self, runner: &mut Runner, count: usize) -> Option<usize> {
        if count == 0 {
            return Some(0);
        }
        let output = self.solution.answer(runner, &self.tests[..count])?.ok()?;
        let lines = lines(&output);
        self.printed.starts_with(&lines).then_some(lines.len())
    }

    fn are_equal(&self, expected: &[&[u8]], printed: &[&[u8]]) -> bool {
        self.solution
            .are_equal([&expected.join(&b'\n'), &printed.join(&b'\n')])
    }
}

fn lines(text: &[u8]) -> Vec<&[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
        .map(<[u8]>::trim_ascii_end)
        .collect()
}
