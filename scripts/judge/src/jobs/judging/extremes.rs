//! Judges a solution on its problem's extremes.

use super::extreme_cases::extreme_cases;
use super::stored_cases::warnings_about;
use super::submission::Submission;
use super::task::Extremes;
use crate::model::{CaseResult, Event, Events, ProblemResult, Profile};
use crate::steps::run::Pool;
use anyhow::Result;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::OnceLock;

/// Runs a problem whose stored cases have passed on its extremes, up to the first failure.
pub fn judge_extremes(
    submission: &Submission,
    result: &mut ProblemResult,
    pool: &mut Pool,
    events: Events,
) -> Result<()> {
    let loaded = submission.loaded;
    if loaded.spec.is_none()
        || loaded.extremes == Extremes::Skipped
        || result.failures().next().is_some()
    {
        return Ok(());
    }
    let chosen = extreme_cases(submission, pool, events)
        .and_then(|all| all.choose(&loaded.extremes, &mut result.warnings));
    let cases = match chosen {
        Ok(cases) => cases,
        Err(failure) => {
            result.failure = Some(failure);
            return Ok(());
        }
    };
    let judged: Vec<_> = cases.iter().map(|_| OnceLock::new()).collect();
    pool.for_each(cases.len(), &|runner, index| {
        let (name, input) = &cases[index];
        events(Event::Working(format!("Judging {} {name}", result.name)));
        let case = judged[index].get_or_init(|| CaseResult {
            name: name.clone(),
            ..submission.judge_input(runner, input, None)
        });
        if case.failure.is_some() { Break(()) } else { Continue(()) }
    })?;
    result.extremes = judged.into_iter().map_while(OnceLock::into_inner).collect();
    let first_failure = result.extremes.iter().position(|case| case.failure.is_some());
    result.extremes.truncate(first_failure.map_or(usize::MAX, |index| index + 1));

    result.warnings.extend(warnings_about(submission, &result.extremes));
    let slowest = result.extremes.iter().max_by_key(|case| case.cost.cpu);
    let is_timed = first_failure.is_none() && submission.solution.profile == Profile::Release;
    if let Some(case) =
        slowest.filter(|case| is_timed && case.cost.cpu > submission.limits.time() / 2)
    {
        let (name, cpu_ms, limit) =
            (&case.name, case.cost.cpu.as_millis(), submission.limits.time_ms);
        result.warnings.push(format!(
            "{name} took {cpu_ms} ms, over half of the {limit} ms; the judge may be slower"
        ));
    }
    Ok(())
}
