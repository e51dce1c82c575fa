//! Tiny inputs with the solution's answers, for the user to check by eye where there is no reference.

use super::counterexample;
use super::example_choice::choose;
use super::explorer::constants_of;
use super::inputs::is_valid;
use super::saving::offered;
use super::shrinking::shrink;
use super::trial::Trial;
use super::trial_runner::{TrialRunner, Tried};
use crate::judging::Submission;
use crate::model::Basis;
use crate::model::{CaseResult, Failure, Outcome, Searched};
use crate::report::protocol::Example;
use crate::run::{Pool, Runner};
use crate::spec::Sample;
use crate::spec::{self, Recipe, Spec};
use crate::text;
use std::collections::HashSet;
use std::time::{Duration, Instant};

const TINIEST: usize = 120;
const RANDOM: u64 = 400;
/// What fits in one of the examples' columns, unless even the simplest input is larger.
const MOST_LINES: usize = 7;
const MOST_COLUMNS: usize = 22;
/// A longer list is more than anyone checks by eye.
const LARGEST_SIZE: i128 = 6;
const MOST_CANDIDATES: usize = 300;
const LONGEST_SEARCH: Duration = Duration::from_secs(2);

pub struct Examples {
    pub chosen: Vec<Example>,
    /// A crash on any of the inputs that they were chosen from.
    pub search: Searched,
}

/// The problem has a spec.
pub fn find_examples(submission: &Submission, pool: &mut Pool) -> Result<Examples, Failure> {
    let spec = submission.task.spec.as_ref().expect("it was asked for");
    submission.try_checker_as_jury(pool.first());
    let trial_runner = TrialRunner::new(submission);
    let started = Instant::now();
    let run = |runner: &mut Runner, trial: &Trial| {
        let is_wanted =
            started.elapsed() < LONGEST_SEARCH && is_valid(submission, runner, &trial.text).ok()?;
        is_wanted.then(|| trial_runner.judge(runner, trial.clone()).ok()?.ok())?
    };
    let has_failed =
        |tried: &Option<Tried>| tried.as_ref().is_some_and(|it| it.outcome.is_failed());
    let tried = pool.map_until(&candidates(submission, spec), run, has_failed)?;
    let (wrong, sound): (Vec<_>, Vec<_>) = tried
        .into_iter()
        .flatten()
        .partition(|it| it.outcome.evidence().is_some());

    let inputs = sound.len() + wrong.len();
    let mut outcome = Outcome::Ran;
    if let Some(found) = wrong.into_iter().min_by_key(|it| !it.outcome.is_failed()) {
        let found = shrink(&trial_runner, found, pool)?;
        if found.outcome.is_failed() {
            counterexample::keep(&trial_runner, &found.trial.text)?;
        }
        outcome = offered(
            submission,
            found.outcome,
            &found.trial.text,
            None,
            found.kind,
        )?;
    }
    let as_example = |input: &[u8], output: &[u8]| Example {
        input: text::decode(input),
        output: text::decode(output),
        may_be_invalid: !submission.assumptions().is_empty(),
    };
    let sound = sound
        .iter()
        .filter(|it| fits(&it.answer, MOST_LINES, 2 * MOST_COLUMNS));
    let shown: Vec<_> = sound
        .map(|it| as_example(&it.trial.text, &it.answer))
        .collect();
    let stored = submission
        .task
        .all_cases
        .iter()
        .flat_map(|case| &case.files)
        .filter_map(|files| {
            let read = |path| text::start_of(text::open(path).ok()?, 1000).ok();
            Some(Example {
                input: read(&files.input)?,
                output: read(files.expected.as_ref()?)?,
                may_be_invalid: false,
            })
        });
    let case = CaseResult {
        name: "examples".into(),
        ..CaseResult::of(outcome)
    };
    Ok(Examples {
        chosen: choose(spec, &shown, &Vec::from_iter(stored.take(20))),
        search: Searched {
            case,
            inputs,
            basis: Basis::Nothing,
            others: Vec::new(),
        },
    })
}

fn candidates(submission: &Submission, spec: &Spec) -> Vec<Trial> {
    let tiniest = spec::tiniest(spec, TINIEST);
    let simplest = tiniest.first().map_or(&[][..], |(sample, _)| &sample.text);
    let lines = MOST_LINES.max(simplest.split(|&byte| byte == b'\n').count());
    let columns = simplest
        .split(|&byte| byte == b'\n')
        .map(<[u8]>::len)
        .fold(MOST_COLUMNS, usize::max);
    let constants = constants_of(submission);
    let mut samples: Vec<_> = tiniest.iter().map(|(sample, _)| sample.clone()).collect();
    samples.extend(
        Recipe::tiny_ends()
            .iter()
            .flat_map(|recipe| spec::generate(spec, recipe)),
    );
    for seed in 0..if samples.is_empty() { 0 } else { RANDOM } {
        let recipe = Recipe::mixed(spec, seed, 2 + seed as usize % 5);
        let Ok(sample) = spec::generate(spec, &recipe) else {
            break;
        };
        let varied = spec::vary(spec, &sample, &constants, &recipe).filter(|_| seed % 3 == 0);
        samples.push(varied.unwrap_or(sample));
    }
    if spec.has_many_tests() {
        samples = samples
            .into_iter()
            .map(|it| last_test_alone(spec, &it).unwrap_or(it))
            .collect();
    }
    let mut seen = HashSet::new();
    let size_of = |sample: &Sample| sample.largest_size.as_ref().map_or(0, |(size, _)| *size);
    let largest = LARGEST_SIZE.max(samples.first().map_or(0, size_of));
    samples.retain(|sample| {
        size_of(sample) <= largest
            && fits(&sample.text, lines, columns)
            && seen.insert(sample.text.clone())
    });
    samples
        .into_iter()
        .take(MOST_CANDIDATES)
        .map(|sample| Trial::of(sample, 0, 2))
        .collect()
}

/// Eight examples of one test each are as much as anyone checks, and they fit on the screen.
fn last_test_alone(spec: &Spec, sample: &Sample) -> Option<Sample> {
    let last = spec::split_tests(spec, &sample.text)?.pop()?;
    spec::as_sample(spec, &spec::join_tests(spec, &[last])?)
}

fn fits(text: &[u8], lines: usize, columns: usize) -> bool {
    let own = text.trim_ascii_end().split(|&byte| byte == b'\n');
    own.clone().count() <= lines && own.map(<[u8]>::len).all(|length| length <= columns)
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_example_fits_by_its_lines_and_its_longest_one() {
        let fit = ["abc\nd\n", "abcd\n", "a\nb\nc"].map(|text| super::fits(text.as_bytes(), 2, 3));
        assert_eq!(fit, [true, false, false]);
    }
}
