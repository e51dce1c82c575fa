//! Judges a solution on its problem's extremes.

use super::extreme_inputs::extreme_inputs;
use super::leaks::judge_leaks;
use super::many_tests::ManyTests;
use super::stored_cases::warnings_about;
use super::submission::Submission;
use super::task::Extremes;
use crate::model::{Case, CaseResult, Event, Events, ProblemResult, Profile};
use crate::run::{Pool, Runner};
use anyhow::Result;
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
            result.failure = Some(failure);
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
            ..submission.judge(runner, input, None)
        }
    };
    result.extremes = pool.map_until(&cases, judge, |case| case.failure.is_some())?;
    let first_failure = result
        .extremes
        .iter()
        .position(|case| case.failure.is_some());

    result
        .warnings
        .extend(warnings_about(submission, &result.extremes));
    if let Some(last) = result
        .extremes
        .last_mut()
        .filter(|_| !submission.assumptions().is_empty())
        && let Some(failure) = last.failure.take()
    {
        let code = failure.verdict.code();
        let name = &last.name;
        result.warnings.push(format!(
            "the {code} on {name} is doubtful: it may break what is assumed"
        ));
        last.doubt = Some(submission.doubted(failure));
    }
    let slowest = result.extremes.iter().max_by_key(|case| case.cost.cpu);
    let is_timed = first_failure.is_none()
        && submission.program.profile == Profile::Release
        && !task.problem.is_scored();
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
    if first_failure.is_none()
        && task.extremes.includes(Case::LEAKS)
        && let Some(solution) = ManyTests::of(submission)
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
