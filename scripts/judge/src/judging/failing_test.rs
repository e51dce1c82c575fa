//! Finds the first test that fails, in an input of many tests.
//!
//! The solution shows where each test's output ends: it is run on the first few tests only.

use super::many_tests::{ManyTests, failing_test};
use super::submission::Submission;
use crate::model::Answers;
use crate::model::{CaseResult, Difference, FailingTest};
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
        && let Some(Difference::At {
            expected: place,
            printed,
        }) = failure.difference.as_deref()
        && place.line == printed.line
        && let Some(solution) = ManyTests::of(submission, Answers::One)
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
        let mut search = Bisection {
            tests: &tests,
            expected: lines(&expected),
            printed: lines(&printed),
            output_for: &mut |count| solution.answer(runner, &tests[..count])?.ok(),
            are_equal: &|outputs| solution.are_equal(outputs),
        };
        let may_search = result.cost.cpu <= QUICK_RUN;
        failure.test = search
            .test_at(place.line as usize - 1, may_search)
            .map(Box::new);
    }
    result
}

struct Bisection<'a> {
    tests: &'a [&'a [u8]],
    /// What the solution prints for so many of the first tests.
    output_for: &'a mut dyn FnMut(usize) -> Option<Vec<u8>>,
    are_equal: &'a dyn Fn([&[u8]; 2]) -> bool,
    expected: Vec<&'a [u8]>,
    printed: Vec<&'a [u8]>,
}

impl Bisection<'_> {
    /// `line` is the first that differs, from 0.
    fn test_at(&mut self, line: usize, may_search: bool) -> Option<FailingTest> {
        let count = self.tests.len();
        let each = self.printed.len() / count;
        if line < each * count && [self.printed.len(), self.expected.len()] == [each * count; 2] {
            let index = line / each;
            let own = index * each..(index + 1) * each;
            if [self.lines_of(index)?, self.lines_of(index + 1)?] == [own.start, own.end] {
                return Some(failing_test(
                    self.tests,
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
            if self.lines_of(middle + 1)? > line {
                last = middle;
            } else {
                index = middle + 1;
            }
        }
        let start = self.lines_of(index)?;
        let end = self.lines_of(index + 1)?;
        let (printed, later) = self.printed.split_at_checked(end)?;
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
        (!may_be_earlier).then(|| failing_test(self.tests, index, expected, printed))
    }

    /// How many lines of the output belong to the first `count` tests.
    fn lines_of(&mut self, count: usize) -> Option<usize> {
        if count == 0 {
            return Some(0);
        }
        let output = (self.output_for)(count)?;
        let lines = lines(&output);
        self.printed.starts_with(&lines).then_some(lines.len())
    }

    fn are_equal(&self, expected: &[&[u8]], printed: &[&[u8]]) -> bool {
        (self.are_equal)([&expected.join(&b'\n'), &printed.join(&b'\n')])
    }
}

fn lines(text: &[u8]) -> Vec<&[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
        .map(<[u8]>::trim_ascii_end)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The test's number, its expected and printed lines, and how many runs that took. Tests are
    /// parted by `|`, and lines by spaces.
    fn find(expected: &str, printed: &str, may_search: bool) -> (Option<String>, usize) {
        let outputs = Vec::from_iter(printed.split('|').map(|own| own.replace(' ', "\n") + "\n"));
        let [expected, printed] = [expected.replace([' ', '|'], "\n"), outputs.concat()];
        let mut runs = 0;
        let mut search = Bisection {
            tests: &vec![&b"input"[..]; outputs.len()],
            expected: lines(expected.as_bytes()),
            printed: lines(printed.as_bytes()),
            output_for: &mut |count| {
                runs += 1;
                Some(outputs[..count].concat().into())
            },
            are_equal: &|[a, b]| a == b,
        };
        let line = search
            .expected
            .iter()
            .zip(&search.printed)
            .take_while(|(a, b)| a == b)
            .count();
        let shown = |it: FailingTest| {
            format!(
                "{} of {}: {} / {}",
                it.number,
                it.count,
                it.expected.unwrap_or("?".into()),
                it.printed
            )
        };
        (search.test_at(line, may_search).map(shown), runs)
    }

    #[test]
    fn tests_of_one_height_take_two_runs_even_for_a_slow_solution() {
        let found = find("a b|c d|e f|g h", "a b|c d|e x|g h", false);
        assert_eq!(found, (Some("3 of 4: e\nf / e\nx".into()), 2));
        assert_eq!(find("a|b c|d", "a|b x|d", false), (None, 0));
    }

    #[test]
    fn tests_of_any_height_are_found_by_halving() {
        for (expected, printed, wanted) in [
            ("a|b c|d", "a|b x|d", Some("2 of 3: b\nc / b\nx")),
            ("a b c|d|e", "x b c|d|e", Some("1 of 3: a\nb\nc / x\nb\nc")),
            ("a b|c|d|e|f", "a b|c|d|e|x y", Some("5 of 5: f / x\ny")),
            ("a b c|d|e|f g h", "a b c|d|x|f g h", Some("3 of 4: e / x")),
            ("a|b c|d", "a|b x|y z", Some("2 of 3: ? / b\nx")),
            // The first test lacks a line, which looks like a fault of the second.
            ("a b|c|d", "a|c|d", None),
        ] {
            assert_eq!(
                find(expected, printed, true).0.as_deref(),
                wanted,
                "{printed}"
            );
        }
    }
}
