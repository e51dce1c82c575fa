//! Judges whole problems on their stored cases, in parallel.

use super::submission::Submission;
use super::task::Task;
use crate::model::{
    CaseResult, Event, Events, Failure, Judge, Label, Problem, ProblemResult, Profile, usage,
};
use crate::steps::build::Programs;
use crate::steps::find::Workspace;
use crate::steps::run::Pool;
use anyhow::Result;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const NOISY_STDERR_BYTES: u64 = 1_000_000;

/// Each task's own solution as it was built, or why it cannot be judged.
pub fn submissions_of<'a>(
    workspace: &'a Workspace,
    tasks: &'a [Task],
    programs: &Programs,
) -> Vec<Result<Submission<'a>, Failure>> {
    let submission = |task: &'a Task| {
        let loaded = task.loaded.as_ref()?;
        let solution = programs
            .get(&loaded.problem.source)
            .map_err(|failure| with_crate_hint(&loaded.problem, failure))?;
        Submission::new(workspace, loaded, solution, programs)
    };
    tasks.iter().map(submission).collect()
}

pub fn judge_stored(
    tasks: &[Task],
    submissions: &[Result<Submission, Failure>],
    pool: &mut Pool,
    events: Events,
) -> Result<Vec<ProblemResult>> {
    let cases = submissions
        .iter()
        .flatten()
        .flat_map(|submission| submission.loaded.cases.iter().map(move |case| (submission, case)));
    let (cases, started): (Vec<_>, _) = (cases.collect(), AtomicUsize::new(0));
    let judged = pool.map(&cases, |runner, (submission, case)| {
        let number = started.fetch_add(1, Relaxed) + 1;
        events(Event::Working(format!(
            "Judging {number}/{}: {} {}",
            cases.len(),
            submission.loaded.problem.name,
            case.name
        )));
        submission.judge(runner, case)
    })?;
    let mut judged = judged.into_iter();
    let results = tasks.iter().zip(submissions).map(|(task, submission)| match submission {
        Ok(submission) => {
            conclude(submission, judged.by_ref().take(submission.loaded.cases.len()).collect())
        }
        Err(failure) => ProblemResult::failed(&task.name, failure.clone()),
    });
    Ok(results.collect())
}

fn conclude(submission: &Submission, cases: Vec<CaseResult>) -> ProblemResult {
    let problem = &submission.loaded.problem;
    let mut result = ProblemResult {
        name: problem.name.clone(),
        limits: Some(problem.settings.limits),
        warnings: [problem.warnings.clone(), warnings_about(submission, &cases)].concat(),
        rustc_warnings: submission.solution.warnings.clone(),
        cases,
        ..ProblemResult::default()
    };
    if submission.loaded.lacks_answers && result.failures().next().is_none() {
        let failure = Failure::error("no case has an expected output, so no answer was judged");
        result.failure =
            Some(failure.with(Label::Create, &usage::command("new", &[&problem.name, "--case"])));
    }
    result
}

/// What some judges would hold against cases that pass here.
pub fn warnings_about(submission: &Submission, cases: &[CaseResult]) -> Vec<String> {
    let limits = submission.limits;
    let timed = cases
        .iter()
        .filter(|case| case.failure.is_none() && submission.solution.profile == Profile::Release);
    let slowest =
        timed.max_by_key(|case| case.cost.wall).filter(|case| case.cost.wall > limits.time());
    let noisiest = cases
        .iter()
        .max_by_key(|case| case.stderr_bytes)
        .filter(|case| case.stderr_bytes > NOISY_STDERR_BYTES);
    let on_time = slowest.map(|case| {
        let (name, wall_ms) = (&case.name, case.cost.wall.as_millis());
        format!("{name} took {wall_ms} ms by the clock, over the limit of {} ms; many judges count wall time", limits.time_ms)
    });
    let on_noise = noisiest.map(|case| {
        format!(
            "{} wrote {:.1} MB to stderr, which takes time on a judge too",
            case.name,
            case.stderr_bytes as f64 / 1e6
        )
    });
    on_time.into_iter().chain(on_noise).collect()
}

/// If rustc misses a crate that judges have, adds the command that adds it.
fn with_crate_hint(problem: &Problem, failure: Failure) -> Failure {
    let log = failure.detail(Label::Rustc).unwrap_or_default();
    let mentions = ["crate `", "crate for `", "crate named `"]
        .into_iter()
        .flat_map(|before| log.split(before).skip(1));
    let mut pins: Vec<_> =
        mentions.filter_map(|rest| Judge::well_known_crate(rest.split('`').next()?)).collect();
    pins.retain(|pin| {
        problem.manifest.get("dependencies").and_then(|listed| listed.get(pin.package)).is_none()
    });
    pins.sort_by_key(|pin| pin.package);
    pins.dedup_by_key(|pin| pin.package);
    if pins.is_empty() {
        return failure;
    }
    let names = pins.iter().map(|pin| pin.package).collect::<Vec<_>>().join(" and ");
    // The workspace's own pins are taken by name.
    let requirements = pins.iter().map(|pin| match pin.package {
        "proconio" | "itertools" => format!(" {}", pin.package),
        package => format!(" {package}@{}", pin.version),
    });
    let mend = format!("cargo add -p {}{}", problem.name, requirements.collect::<String>());
    failure
        .with(Label::Hint, &format!("AtCoder has {names}, but this problem's manifest does not"))
        .with(Label::Mend, &mend)
}
