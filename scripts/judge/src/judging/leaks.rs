//! Looks for state that one test leaves for the next: tests must get the same answers
//! together as alone. That needs no brute force.

use super::case_run::Provenance;
use super::many_tests::{Answer, ManyTests};
use super::shown_input;
use crate::model::{Case, CaseResult, Failure, Label, Outcome, Reason, Verdict};
use crate::run::{Pool, Runner};
use crate::spec::{self, Recipe};
use crate::text;
use anyhow::Result;

const LEAKS: &str = Case::LEAKS;

/// These are searched for a leak. All are asked before one is reported.
const MOST_SAMPLES: usize = 2;
const LARGEST_SAMPLE_BYTES: u64 = 1 << 20;
/// Of a longer sample, only the first are run.
const MOST_TESTS_IN_A_SAMPLE: usize = 50;
/// The sizes of the generated groups of tests.
const SIZES: [usize; 3] = [3, 8, 20];
const TESTS_IN_A_GROUP: usize = 4;
/// An answer that is left to chance gives itself away within this many runs, nearly always.
const RERUNS: usize = 8;

/// Tests that make one input.
struct Group {
    input: Vec<u8>,
    /// Only a sample has one.
    expected: Option<Vec<u8>>,
}

enum Finding {
    Skipped,
    Sound,
    /// Alone, a sample's tests do not give its answers, so they may be meant to rest on each other.
    Dependent,
    Leak(Failure),
}

/// The result, if there was anything to check.
pub fn judge_leaks(
    solution: ManyTests,
    pool: &mut Pool,
    warnings: &mut Vec<String>,
) -> Result<Option<CaseResult>> {
    let mut samples = samples(solution);
    let is_leak = |finding: &Finding| matches!(finding, Finding::Leak(_));
    let is_dependent = |finding: &Finding| matches!(finding, Finding::Dependent);
    let examine = |runner: &mut Runner, group: &Group| {
        examine(solution, runner, group).unwrap_or(Finding::Skipped)
    };
    let mut of_samples = pool.map(
        &Vec::from_iter(samples.by_ref().take(MOST_SAMPLES)),
        examine,
    )?;
    let mut of_generated = Vec::new();
    if !of_samples.iter().any(|it| is_leak(it) || is_dependent(it)) {
        of_generated = pool.map_until(&generated(solution), examine, is_leak)?;
    }
    if of_samples.iter().chain(&of_generated).any(is_leak) {
        of_samples.extend(pool.map_until(&Vec::from_iter(samples), examine, is_dependent)?);
    }
    if of_samples.iter().any(is_dependent) {
        warnings
            .push("a sample's tests give other answers alone, so no leak was looked for".into());
        return Ok(None);
    }

    let was_run = |finding: &Finding| !matches!(finding, Finding::Skipped);
    let are_independent = of_samples.iter().any(was_run);
    let reasons = Vec::from_iter((!are_independent).then_some(Reason::UnconfirmedLeak));
    let provenance = if of_samples.iter().any(is_leak) {
        Provenance::Stored
    } else {
        Provenance::Spec
    };
    let findings = of_samples.into_iter().chain(of_generated).filter(was_run);
    let outcome = match findings.min_by_key(|finding| !is_leak(finding)) {
        None => return Ok(None),
        Some(Finding::Leak(failure)) => {
            let input = failure.input.clone().unwrap_or_default();
            let answer = failure
                .detail(Label::Alone)
                .map(|it| format!("{it}\n").into_bytes());
            shown_input::note(
                solution.submission,
                &mut input.as_bytes(),
                answer.as_deref(),
                None,
            )?;
            solution.submission.weigh(failure, &reasons, provenance)
        }
        Some(_) => Outcome::Ran,
    };
    Ok(Some(CaseResult {
        name: LEAKS.into(),
        ..CaseResult::of(outcome)
    }))
}

fn samples(solution: ManyTests) -> impl Iterator<Item = Group> {
    let cases = solution
        .submission
        .task
        .all_cases
        .iter()
        .flat_map(|case| &case.files);
    cases.filter_map(move |files| {
        files
            .input
            .metadata()
            .ok()
            .filter(|file| file.len() <= LARGEST_SAMPLE_BYTES)?;
        let input = text::read(&files.input).ok()?;
        let count = spec::split_tests(solution.spec, &input)?.len();
        let expected = Some(text::read(files.expected.as_ref()?).ok()?);
        (count > 1).then_some(Group { input, expected })
    })
}

fn generated(solution: ManyTests) -> Vec<Group> {
    let recipes = SIZES.map(|size| Recipe::of_small_tests(size as u64, size, TESTS_IN_A_GROUP));
    let made = recipes
        .iter()
        .flat_map(|recipe| spec::generate(solution.spec, recipe));
    made.map(|sample| Group {
        input: sample.text,
        expected: None,
    })
    .collect()
}

/// A test, and what the solution prints for it alone.
type Alone<'a> = (&'a [u8], Vec<u8>);

fn examine(solution: ManyTests, runner: &mut Runner, group: &Group) -> Option<Finding> {
    let mut alone: Vec<Alone> = Vec::new();
    let tests = spec::split_tests(solution.spec, &group.input)?;
    for &test in tests.iter().take(MOST_TESTS_IN_A_SAMPLE) {
        // A test that is invalid or fails by itself says nothing about leaks.
        if let Some(Ok(mut output)) = solution.answer(runner, &[test]) {
            output.extend(
                output
                    .last()
                    .is_some_and(|&byte| byte != b'\n')
                    .then_some(b'\n'),
            );
            alone.push((test, output));
        } else if group.expected.is_some() {
            return None;
        }
    }
    let forwards: Vec<_> = alone.iter().collect();
    if let Some(expected) = &group.expected {
        let printed = outputs(&forwards);
        let count = if tests.len() > alone.len() {
            words(&printed).count()
        } else {
            usize::MAX
        };
        let expected = Vec::from_iter(words(expected).take(count)).join(&b' ');
        if !solution.have_equal_words([&expected, &printed]) {
            return Some(Finding::Dependent);
        }
    }
    let backwards: Vec<_> = alone.iter().rev().collect();
    // Each test then also follows itself, or a larger one.
    let there_and_back = [&forwards[..], &backwards].concat();
    let mut orders = vec![there_and_back];
    if spec::join_tests(solution.spec, &inputs(&orders[0])).is_none() {
        orders = vec![forwards];
    }
    orders.push(backwards);
    let mut disagrees = |order: &[&Alone]| disagreement(solution, runner, order).is_some();
    let Some(order) = orders.iter().find(|order| disagrees(order)) else {
        return Some(Finding::Sound);
    };
    let end = (2..=order.len()).find(|&end| disagrees(&order[..end]))?;
    let mut pairs = order[..end - 1]
        .iter()
        .rev()
        .map(|&earlier| vec![earlier, order[end - 1]]);
    let fewest = pairs
        .find(|pair| disagrees(pair))
        .unwrap_or_else(|| order[..end].to_vec());
    confirmed(solution, runner, &fewest).map(Finding::Leak)
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace)
        .filter(|word| !word.is_empty())
}

fn inputs<'a>(tests: &[&Alone<'a>]) -> Vec<&'a [u8]> {
    tests.iter().map(|(input, _)| *input).collect()
}

fn outputs(tests: &[&Alone]) -> Vec<u8> {
    tests
        .iter()
        .flat_map(|(_, output)| output)
        .copied()
        .collect()
}

/// What the tests give together, if that is not what they gave alone.
fn disagreement(solution: ManyTests, runner: &mut Runner, tests: &[&Alone]) -> Option<Answer> {
    solution
        .answer(runner, &inputs(tests))
        .filter(|answer| match answer {
            Ok(output) => !solution.have_equal_words([&outputs(tests), output]),
            // Several tests may rightly cost more than one.
            Err(verdict) => *verdict == Verdict::RuntimeError,
        })
}

/// The failure, unless another run of the same input gives another answer.
fn confirmed(solution: ManyTests, runner: &mut Runner, tests: &[&Alone]) -> Option<Failure> {
    let together = disagreement(solution, runner, tests)?;
    for _ in 0..RERUNS {
        if solution.answer(runner, &inputs(tests))? != together {
            return None;
        }
        for (test, output) in tests {
            if solution.answer(runner, &[test])?.ok()?.trim_ascii_end() != output.trim_ascii_end() {
                return None;
            }
        }
    }
    let message = match together {
        Ok(_) => "these tests get other answers together than each gets alone",
        Err(_) => "these tests crash together, and each runs well alone",
    };
    let mut failure = Failure::new(Verdict::WrongAnswer, message);
    failure.input = Some(text::decode(&spec::join_tests(
        solution.spec,
        &inputs(tests),
    )?));
    let failure = failure
        .with(Label::Alone, &text::decode(&outputs(tests)))
        .with(
            Label::Together,
            &text::decode(&together.unwrap_or_default()),
        );
    Some(failure.with(
        Label::Hint,
        "something is left over: clear it, or read all of each test",
    ))
}
