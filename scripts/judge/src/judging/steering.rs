//! Where every large extreme gets the same "no", a solution may never have done its work. This
//! looks for a recipe that gets another answer at a small size, and runs it at full size.

use super::case_run::Provenance;
use super::shown_input;
use super::submission::Submission;
use crate::model::{Case, CaseResult};
use crate::run::{INPUT, OUTPUT, Pool, Runner};
use crate::spec::{self, Cookbook, Recipe, Spec};
use crate::text;
use anyhow::Result;
use fastrand::Rng;
use std::time::{Duration, Instant};

/// How solutions say that there is nothing to find.
const REFUSALS: [&str; 4] = ["no", "-1", "0", "impossible"];
const LONGEST_ANSWER: usize = 16;
const TRIALS: u64 = 160;
const TRIAL_DIVISOR: i128 = 1000;
const TRIAL_TIME: Duration = Duration::from_millis(500);
const MOST_AT_FULL_SIZE: usize = 4;

/// What the runner's last run has printed, if that is short.
pub fn short_answer(runner: &Runner) -> Option<String> {
    let output = text::open(&runner.path(OUTPUT)).ok()?;
    let start = text::start_of(output, LONGEST_ANSWER).ok()?;
    (start.len() <= LONGEST_ANSWER).then(|| start.trim().into())
}

/// The one "no" that all these answers are, if there are a few of them.
pub fn common_refusal(answers: &[Option<String>]) -> Option<&str> {
    let [Some(first), _, _, ..] = answers else {
        return None;
    };
    let is_common = answers.iter().all(|answer| answer.as_ref() == Some(first));
    (is_common && REFUSALS.contains(&first.to_lowercase().as_str())).then_some(first)
}

/// The result, if some recipe gets another answer than `usual`.
pub fn judge_other_answer(
    submission: &Submission,
    spec: &Spec,
    usual: &str,
    pool: &mut Pool,
) -> Result<Option<CaseResult>> {
    let cookbook = Cookbook::of(spec);
    let mut random = Rng::with_seed(1);
    let recipe = |trial: u64| match trial % 2 {
        0 => Recipe::opposed(spec, trial),
        _ => cookbook.recipe(Cookbook::any(&mut random)),
    };
    let recipes = Vec::from_iter((0..TRIALS).map(recipe));
    let started = Instant::now();
    let promise = |runner: &mut Runner, recipe: &Recipe| {
        (started.elapsed() < TRIAL_TIME).then_some(())?;
        let (input, _) = judge(
            submission,
            spec,
            runner,
            &recipe.clone().divided(TRIAL_DIVISOR),
        )?;
        (short_answer(runner).as_deref() != Some(usual)).then_some(input.len())
    };
    let lengths = pool.map(&recipes, promise)?;
    let mut promising = Vec::from_iter(lengths.into_iter().zip(recipes));
    // Another answer comes cheap where a size is small, so the longest inputs go first.
    promising.sort_by_key(|(length, _)| std::cmp::Reverse(*length));
    let chosen = promising.into_iter().filter(|(length, _)| length.is_some());
    let chosen = Vec::from_iter(chosen.take(MOST_AT_FULL_SIZE).map(|(_, recipe)| recipe));

    let mut judged = pool.map_until(
        &chosen,
        |runner, recipe| judge(submission, spec, runner, recipe),
        |judged| {
            judged
                .as_ref()
                .is_some_and(|(_, it)| it.outcome.evidence().is_some())
        },
    )?;
    let Some((input, result)) = judged.drain(..).flatten().next_back() else {
        return Ok(None);
    };
    if result.outcome.evidence().is_some() {
        shown_input::note(submission, &mut &input[..], None, result.kind)?;
    }
    Ok(Some(CaseResult {
        name: Case::OTHER_ANSWER.into(),
        ..result
    }))
}

/// Nothing if the recipe makes no valid input.
fn judge(
    submission: &Submission,
    spec: &Spec,
    runner: &mut Runner,
    recipe: &Recipe,
) -> Option<(Vec<u8>, CaseResult)> {
    let text = spec::generate(spec, recipe).ok()?.text;
    let input = runner.stage(&mut &text[..], INPUT).ok()?;
    let is_valid = submission.objection(runner, &input).ok()?.is_none();
    is_valid.then(|| {
        (
            text,
            submission.judge(runner, &input, None, Provenance::Spec),
        )
    })
}

#[cfg(test)]
mod tests {
    use super::common_refusal;

    #[test]
    fn a_refusal_is_common_if_three_or_more_extremes_all_give_it() {
        let common = |answers: &[Option<&str>]| {
            let answers = Vec::from_iter(answers.iter().map(|it| it.map(String::from)));
            common_refusal(&answers).map(String::from)
        };
        let no = Some("No");
        assert_eq!(common(&[no; 3]).as_deref(), no);
        for others in [
            &[no, no][..],
            &[no, no, Some("Yes")],
            &[no, no, None],
            &[Some("Yes"); 3],
        ] {
            assert_eq!(common(others), None);
        }
    }
}
