//! Judges a solution on its problem's extremes.

use super::case_run::Provenance;
use super::dismissed;
use super::extreme_inputs::extreme_inputs;
use super::leaks::judge_leaks;
use super::many_tests::ManyTests;
use super::shown_input;
use super::stored_cases::warnings_about;
use super::submission::Submission;
use super::task::Extremes;
use crate::model::Answers;
use crate::model::{Case, CaseResult, Event, Events, Outcome, ProblemResult, Profile};
use crate::model::{Label, NextStep, Verdict};
use crate::run::{Pool, Runner};
use anyhow::Result;
use std::fs::File;
use std::path::PathBuf;

/// Runs a problem whose stored cases have passed on its extremes, up to the first failure.
pub fn judge_extremes(
    submission: &Submission,
    result: &mut ProblemResult,
    pool: &mut Pool,
    events: Events,
) -> Result<()> {
    let task = &submission.task;
    if task.spec.is_none() || task.extremes == Extremes::Skipped {
        return Ok(());
    }
    let chosen = extreme_inputs(submission, pool, events)
        .and_then(|all| Ok((all.choose(&task.extremes, &mut result.warnings)?, all)));
    let (cases, _held) = match chosen {
        Ok(chosen) => chosen,
        Err(failure) if !submission.assumptions().is_empty() && task.extremes == Extremes::All => {
            let cause = failure.message;
            result.warnings.push(format!(
                "no extreme ran, perhaps for what is assumed: {cause}"
            ));
            return Ok(());
        }
        Err(failure) => {
            result.own = Outcome::Failed(failure);
            return Ok(());
        }
    };
    if task.problem.is_scored() {
        pool.keep_to_the_cores();
    }
    let judge = |runner: &mut Runner, (name, input): &(String, PathBuf)| {
        events(Event::Working(format!("Judging {} {name}", result.name)));
        CaseResult {
            name: name.clone(),
            ..submission.judge(runner, input, None, Provenance::Spec)
        }
    };

    submission.try_checker_as_jury(pool.first());
    result.has_valid_extremes = submission.validates_answers();
    while result.extremes.len() < cases.len() && !CaseResult::fold(&result.extremes).is_failed() {
        let rest = &cases[result.extremes.len()..];
        let judged = pool.map_until(rest, judge, |case| case.outcome.is_failed())?;
        for (mut case, (name, input)) in judged.into_iter().zip(rest) {
            if submission.has_used_its_time(&case) {
                events(Event::Working(format!(
                    "Judging {} {name} again, alone",
                    result.name
                )));
                case = CaseResult {
                    name: name.clone(),
                    ..submission.judge_alone(pool.first(), input, None, Provenance::Spec)
                };
            }
            if let Outcome::Failed(failure) = &mut case.outcome
                && failure.verdict == Verdict::WrongAnswer
            {
                let search = NextStep::StressTest(result.name.clone());
                *failure = failure.clone().with_explained_step(
                    Label::Hint,
                    "to find a small input that fails too:",
                    search,
                );
            }
            result.extremes.push(case);
        }
    }
    let dismissed = result
        .extremes
        .iter()
        .filter(|it| it.kind.is_some() && it.outcome.evidence().is_none());
    result
        .warnings
        .extend(dismissed::warning(dismissed.count()));
    let shown = CaseResult::fold(&result.extremes);
    let place = result
        .extremes
        .iter()
        .position(|case| std::ptr::eq(&case.outcome, shown));
    if let Some(place) = place.filter(|_| shown.evidence().is_some()) {
        let kind = result.extremes[place].kind;
        shown_input::note(submission, &mut File::open(&cases[place].1)?, None, kind)?;
    }

    let has_failed = CaseResult::fold(&result.extremes).is_failed();
    result
        .warnings
        .extend(warnings_about(submission, &result.extremes));

    let slowest = result
        .extremes
        .iter()
        .filter(|case| case.outcome.evidence().is_none())
        .max_by_key(|case| case.cost.cpu);
    let is_timed =
        !has_failed && submission.program.profile == Profile::Release && !task.problem.is_scored();
    if let Some(case) =
        slowest.filter(|case| is_timed && case.cost.cpu > submission.limits.time() / 2)
    {
        let name = &case.name;
        let cpu_ms = case.cost.cpu.as_millis();
        let limit = submission.limits.time_ms;
        result.warnings.push(format!(
            "{name} took {cpu_ms} ms, over half of the {limit} ms; the judge may be slower"
        ));
    }
    if !has_failed
        && task.extremes.includes(Case::LEAKS)
        && let Some(solution) = ManyTests::of(submission, Answers::One)
    {
        events(Event::Working(format!(
            "Judging {} {}",
            result.name,
            Case::LEAKS
        )));
        result
            .extremes
            .extend(judge_leaks(solution, pool, &mut result.warnings)?);
    }
    Ok(())
}
