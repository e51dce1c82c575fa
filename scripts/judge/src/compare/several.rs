//! Compares outputs where another answer may be right too, test by test if their parts are known.
//!
//! Two things are certain even then: whether an answer exists, and that nothing is no answer.

use std::cmp::Ordering;
use std::ops::Range;

/// Lining up takes a step for each test and each pair of lines.
const MOST_STEPS: usize = 50_000_000;

/// An output's lines, without the whitespace at their ends or blank ones at its end.
pub fn lines(text: &[u8]) -> Vec<&[u8]> {
    let lines = text.trim_ascii_end().split_inclusive(|&byte| byte == b'\n');
    lines.map(<[u8]>::trim_ascii_end).collect()
}

/// How a printed answer stands to the expected one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Agreement {
    Same,
    Other,
    /// It says that there is no answer, and there is one.
    Denies,
    /// It gives an answer, and there is none.
    Invents,
    Silent,
    /// It has a word where every answer is numbers.
    NotNumbers,
}

pub struct Several<'a> {
    /// The word that says that no answer exists.
    pub no_answer: Option<&'a str>,
    /// Whether two lines are the same answer.
    pub are_equal: &'a dyn Fn(&[u8], &[u8]) -> bool,
}

impl Agreement {
    pub fn is_wrong(self) -> bool {
        !matches!(self, Self::Same | Self::Other)
    }
}

impl Several<'_> {
    /// For one test.
    pub fn agreement(&self, expected: &[&[u8]], printed: &[&[u8]]) -> Agreement {
        let is_none = |lines: &[&[u8]]| matches!(lines, [only] if self.says_none(only));
        let is_blank = |lines: &[&[u8]]| lines.iter().all(|line| line.is_empty());
        let is_same = || {
            expected.len() == printed.len()
                && expected
                    .iter()
                    .zip(printed)
                    .all(|(a, b)| (self.are_equal)(a, b))
        };
        match (is_none(expected), is_none(printed)) {
            _ if is_blank(printed) && !is_blank(expected) => Agreement::Silent,
            (false, true) => Agreement::Denies,
            (true, false) => Agreement::Invents,
            _ if is_same() => Agreement::Same,
            _ => Agreement::Other,
        }
    }

    /// For many tests whose parts are not known, by how often each side says that there is none.
    pub fn agreement_by_count(&self, expected: &[&[u8]], printed: &[&[u8]]) -> Agreement {
        let count = |lines: &[&[u8]]| lines.iter().filter(|line| self.says_none(line)).count();
        match (
            self.agreement(expected, printed),
            count(printed).cmp(&count(expected)),
        ) {
            (Agreement::Other, Ordering::Greater) => Agreement::Denies,
            (Agreement::Other, Ordering::Less) => Agreement::Invents,
            (agreement, _) => agreement,
        }
    }

    /// Each test's lines of the expected output. Of all ways to part it, this is the one that
    /// is kindest to the printed tests, so a test that is wrong in it is wrong in fact.
    pub fn line_up(&self, expected: &[&[u8]], printed: &[&[&[u8]]]) -> Option<Vec<Range<usize>>> {
        if printed.len() * expected.len().pow(2) > MOST_STEPS {
            return None;
        }
        let height = self.fixed_height(expected, printed);
        // For each number of tests and of lines: the best merit, and where the last test starts.
        let mut best = vec![vec![None; expected.len() + 1]; printed.len() + 1];
        best[0][0] = Some((0, 0));
        for (test, own) in printed.iter().enumerate() {
            for start in 0..=expected.len() {
                let Some((so_far, _)) = best[test][start] else {
                    continue;
                };
                for end in self.ends(expected, start, height) {
                    let merit = so_far + self.merit(&expected[start..end], own);
                    best[test + 1][end] = best[test + 1][end].max(Some((merit, start)));
                }
            }
        }
        let mut parts = Vec::new();
        let mut end = expected.len();
        for row in best[1..].iter().rev() {
            let (_, start) = row[end]?;
            parts.insert(0, start..end);
            end = start;
        }
        Some(parts)
    }

    fn says_none(&self, line: &[u8]) -> bool {
        self.no_answer
            .is_some_and(|word| line.trim_ascii().eq_ignore_ascii_case(word.as_bytes()))
    }

    /// The number of lines of every answer, if both outputs fit one.
    fn fixed_height(&self, expected: &[&[u8]], printed: &[&[&[u8]]]) -> Option<usize> {
        let answers = printed
            .iter()
            .filter(|own| !own.iter().all(|line| self.says_none(line)));
        let heights: Vec<_> = answers.map(|own| own.len()).collect();
        let height = *heights.first()?;
        let nones = expected.iter().filter(|line| self.says_none(line)).count();
        let fits = nones + printed.len().checked_sub(nones)? * height == expected.len();
        (fits && heights.iter().all(|&other| other == height)).then_some(height)
    }

    /// Where a test may end that starts at `start`. The word for none is a whole test.
    fn ends(&self, expected: &[&[u8]], start: usize, height: Option<usize>) -> Range<usize> {
        let rest = &expected[start..];
        let room = rest.iter().take_while(|line| !self.says_none(line)).count();
        match height {
            _ if rest.is_empty() => start..start + 1,
            _ if room == 0 => start + 1..start + 2,
            Some(height) => start + height..start + height.min(room) + 1,
            None => start + 1..start + room + 1,
        }
    }

    fn merit(&self, expected: &[&[u8]], printed: &[&[u8]]) -> i64 {
        match self.agreement(expected, printed) {
            Agreement::Same => 1 << 10,
            Agreement::Other if expected.is_empty() => -(1 << 20),
            Agreement::Other => (expected.len() == printed.len()).into(),
            _ => -(1 << 40),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Agreement::{Denies, Invents, Other, Same, Silent};
    use super::*;

    #[test]
    fn a_height_is_fixed_only_if_both_outputs_fit_it() {
        let several = Several {
            no_answer: Some("no"),
            are_equal: &|a, b| a == b,
        };
        let height = |expected: &str, printed: &[&str]| {
            let tests = Vec::from_iter(printed.iter().map(|own| lines(own.as_bytes())));
            several.fixed_height(
                &lines(expected.as_bytes()),
                &Vec::from_iter(tests.iter().map(Vec::as_slice)),
            )
        };
        assert_eq!(height("a\nb\nno\nc\nd", &["a\nb", "no", "c\nd"]), Some(2));
        assert_eq!(height("a\nb\nc", &["a\nb", "c\nd"]), None);
        assert_eq!(height("a\nb\nc\nd", &["a\nb", "c"]), None);
    }

    const SEVERAL: fn() -> Several<'static> = || Several {
        no_answer: Some("No"),
        are_equal: &|a, b| a == b,
    };

    /// Lines are parted by spaces, and the printed tests by `|`.
    fn by_test(expected: &str, printed: &str) -> Vec<Agreement> {
        let split = |text: &str| {
            Vec::from_iter(
                text.split_whitespace()
                    .map(|it| &*it.as_bytes().to_vec().leak()),
            )
        };
        let expected = split(expected);
        let printed: Vec<_> = printed.split('|').map(split).collect();
        let printed: Vec<_> = printed.iter().map(Vec::as_slice).collect();
        let parts = SEVERAL().line_up(&expected, &printed).unwrap();
        let tests = parts.into_iter().zip(printed);
        tests
            .map(|(part, own)| SEVERAL().agreement(&expected[part], own))
            .collect()
    }

    #[test]
    fn only_existence_and_silence_are_certain() {
        for (expected, printed, agreement) in [
            ("1\n", "1 \n\n", Same),
            ("1", "2", Other),
            ("1", "1\n2", Other),
            ("1", "NO", Denies),
            ("No", "1", Invents),
            ("1", "\n", Silent),
            ("", "1", Other),
            ("1\nNo\n2", "3\nNo\n4", Other),
            ("1\nNo", "No\nNo", Denies),
            ("1\nNo", "1\n2", Invents),
        ] {
            let [expected, printed] = [expected, printed].map(|text| lines(text.as_bytes()));
            assert_eq!(
                SEVERAL().agreement_by_count(&expected, &printed),
                agreement,
                "{printed:?}"
            );
            assert_eq!(
                agreement.is_wrong(),
                [Denies, Invents, Silent].contains(&agreement)
            );
        }
    }

    #[test]
    fn tests_stay_in_step_after_an_answer_of_another_length() {
        assert_eq!(by_test("a b c No d e", "x|No|d e"), [Other, Same, Same]);
        assert_eq!(by_test("a b c d e", "a|x y|z z"), [Same, Other, Other]);
        assert_eq!(by_test("a No b c d", "x y z|No|w"), [Other, Same, Other]);
    }

    #[test]
    fn a_test_ends_at_its_height_or_before_the_word_for_none() {
        let expected = lines(b"a\nb\nc\nNo\nd");
        let ends = |start, height| SEVERAL().ends(&expected, start, height);
        assert_eq!(
            [ends(1, None), ends(3, None), ends(5, None)],
            [2..4, 4..5, 5..6]
        );
        assert_eq!(ends(1, Some(2)), 3..4);
        assert!(ends(2, Some(2)).is_empty());
    }

    #[test]
    fn a_test_that_no_mismatch_excuses_is_wrong() {
        assert_eq!(
            by_test("a b No c d e f", "a b|x y|No|e f"),
            [Same, Invents, Denies, Same]
        );
        assert_eq!(by_test("a b c", "a||c"), [Same, Silent, Same]);
    }
}
