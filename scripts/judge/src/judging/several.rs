//! Judges a differing answer where several are right, as far as that can be done without a checker.

use super::many_tests::{ManyTests, failing_test};
use super::submission::Submission;
use crate::compare::several::{Agreement, Several, lines};
use crate::model::Answers;
use crate::model::NextStep;
use crate::model::{FailingTest, Failure, Label};
use crate::run::{OUTPUT, Runner};
use crate::{compare, spec, text};
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

/// Each test costs a run, to learn where its output ends.
const MOST_TESTS: usize = 100;
const LARGEST_OUTPUT_BYTES: u64 = 64 << 20;

pub struct Differing {
    pub failure: Failure,
    /// No other right answer could look like this.
    pub is_wrong: bool,
}

/// `failure` is that of the plain comparison, and the runner still holds the output.
pub fn judge_difference(
    submission: &Submission,
    runner: &mut Runner,
    [input, expected]: [&Path; 2],
    mut failure: Failure,
) -> Result<Differing, Failure> {
    let problem = submission.problem();
    let settings = &problem.settings;
    let expected = text::read(expected)?;
    let mut printed = Vec::new();
    File::open(runner.path(OUTPUT))?
        .take(LARGEST_OUTPUT_BYTES)
        .read_to_end(&mut printed)?;
    let several = Several {
        no_answer: settings.no_answer.as_deref(),
        // Lining up compares every pair of lines, so the general comparison is kept for a tolerance.
        are_equal: &|a, b| match settings.comparison.tolerance {
            Some(_) => compare::are_equal(settings.comparison, [a, b]),
            None => a == b || (settings.comparison.ignore_case && a.eq_ignore_ascii_case(b)),
        },
    };
    let (expected, printed) = (lines(&expected), lines(&printed));

    let has_one_test = submission
        .task
        .spec
        .as_ref()
        .is_some_and(|it| !it.has_many_tests());
    let mut agreement = if has_one_test {
        several.agreement(&expected, &printed)
    } else {
        several.agreement_by_count(&expected, &printed)
    };
    if let Some(solution) = ManyTests::of(submission, Answers::Several)
        && let Some(found) = test_by_test(
            solution,
            runner,
            &fs::read(input)?,
            &several,
            [&expected, &printed],
        )
    {
        agreement = found.agreement;
        failure.message = format!("{} of {} tests agree", found.agreeing, found.test.count);
        failure.test = Some(Box::new(found.test));
    }

    let word = several.no_answer.unwrap_or_default();
    if !agreement.is_wrong()
        && !are_numbers(&printed, word)
        && are_numbers(&expected, word)
        && stores_only_numbers(submission, word)
    {
        agreement = Agreement::NotNumbers;
    }
    failure
        .details
        .retain(|detail| detail.label == Label::Stderr);
    failure.message = match agreement {
        Agreement::Denies => format!("it says {word}, but an answer exists"),
        Agreement::Invents => format!("no answer exists, so it must say {word}"),
        Agreement::NotNumbers => "it prints a word, and every answer is numbers".into(),
        Agreement::Silent => "it prints nothing, and the answer is not empty".into(),
        Agreement::Same | Agreement::Other => {
            let create = NextStep::AddHelpers(problem.name.clone(), vec!["checker"]);
            let failure = failure
                .with(Label::Hint, "only a checker can judge this answer")
                .with_step(Label::Create, create);
            return Ok(Differing {
                failure,
                is_wrong: false,
            });
        }
    };
    Ok(Differing {
        failure,
        is_wrong: true,
    })
}

fn are_numbers(lines: &[&[u8]], no_answer: &str) -> bool {
    let is_of_a_number =
        |byte: &u8| byte.is_ascii_digit() || byte.is_ascii_whitespace() || b"+-.e".contains(byte);
    lines.iter().all(|line| {
        line.iter().all(is_of_a_number) || line.eq_ignore_ascii_case(no_answer.as_bytes())
    })
}

fn stores_only_numbers(submission: &Submission, no_answer: &str) -> bool {
    let cases = submission
        .task
        .all_cases
        .iter()
        .flat_map(|case| &case.files);
    let mut answers = cases.filter_map(|files| text::read(files.expected.as_ref()?).ok());
    answers.all(|answer| are_numbers(&lines(&answer), no_answer))
}

struct ByTest {
    agreeing: usize,
    /// The first wrong test, or else the first that differs.
    test: FailingTest,
    agreement: Agreement,
}

fn test_by_test<'a>(
    solution: ManyTests,
    runner: &mut Runner,
    input: &[u8],
    several: &Several,
    [expected, printed]: [&[&'a [u8]]; 2],
) -> Option<ByTest> {
    let tests = spec::split_tests(solution.spec, input)
        .filter(|it| (2..=MOST_TESTS).contains(&it.len()))?;
    let mut own = Vec::new();
    let mut start = 0;
    for count in 1..=tests.len() {
        let output = solution.answer(runner, &tests[..count])?.ok()?;
        let so_far = lines(&output);
        own.push(
            printed
                .get(start..so_far.len())
                .filter(|_| printed.starts_with(&so_far))?,
        );
        start = so_far.len();
    }
    // Blank lines between the tests belong to none of them.
    let filled =
        |lines: &[&'a [u8]]| Vec::from_iter(lines.iter().copied().filter(|line| !line.is_empty()));
    let are_all_filled = own.iter().all(|lines| !filled(lines).is_empty());
    let cleaned = |lines: &[&'a [u8]]| {
        if are_all_filled {
            filled(lines)
        } else {
            lines.to_vec()
        }
    };
    let (expected, own) = (
        &cleaned(expected),
        Vec::from_iter(own.into_iter().map(cleaned)),
    );
    let own: Vec<_> = own.iter().map(Vec::as_slice).collect();
    let parts = several.line_up(expected, &own)?;
    let agreements: Vec<_> = parts
        .iter()
        .zip(&own)
        .map(|(part, own)| several.agreement(&expected[part.clone()], own))
        .collect();
    let index = agreements
        .iter()
        .position(|it| it.is_wrong())
        .or(agreements.iter().position(|&it| it != Agreement::Same))?;
    Some(ByTest {
        agreeing: agreements
            .iter()
            .filter(|&&it| it == Agreement::Same)
            .count(),
        test: failing_test(
            &tests,
            index,
            Some(&expected[parts[index].clone()]),
            own[index],
        ),
        agreement: agreements[index],
    })
}
