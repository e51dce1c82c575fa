//! Judges whole problems on their stored cases, in parallel.

use super::answer::preview;
use super::case_run::Provenance;
use super::failing_test::with_failing_test;
use super::submission::{Prepared, Submission};
use crate::find::Workspace;
use crate::model::NextStep;
use crate::model::{
    Case, CaseResult, Event, Events, Failure, Label, Outcome, ProblemResult, Profile, Score,
    Verdict,
};
use crate::run::{INPUT, OUTPUT, Pool, Runner};
use crate::text;
use anyhow::Result;
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

const NOISY_STDERR_BYTES: u64 = 1_000_000;

pub fn judge_stored(
    prepared: &[Prepared],
    pool: &mut Pool,
    events: Events,
) -> Result<Vec<ProblemResult>> {
    let mut cases = Vec::new();
    for submission in prepared.iter().flat_map(|prepared| &prepared.submission) {
        if submission.task.cases.iter().any(Case::is_unchecked) {
            submission.try_checker_as_jury(pool.first());
        }
        cases.extend(submission.task.cases.iter().map(|case| (submission, case)));
    }
    if cases
        .iter()
        .any(|(submission, _)| submission.problem().is_scored())
    {
        pool.keep_to_the_cores();
    }
    let started = AtomicUsize::new(0);
    let measured = Mutex::new(Measured::default());
    let judged = pool.map(&cases, |runner, (submission, case)| {
        let number = started.fetch_add(1, Relaxed) + 1;
        let name = &submission.problem().name;
        if !submission.problem().is_scored() {
            events(Event::Working(format!(
                "Judging {number}/{}: {name} {}",
                cases.len(),
                case.name
            )));
            return submission.judge_case(runner, case);
        }
        let result = judge_and_keep_output(submission, runner, case);
        measured
            .lock()
            .expect("no case panics")
            .add(submission, &result, events);
        result
    })?;
    events(Event::Measured(String::new()));
    let mut judged = judged.into_iter();
    let results = prepared.iter().map(
        |Prepared {
             name, submission, ..
         }| match submission {
            Ok(submission) => {
                let cases = judged.by_ref().take(submission.task.cases.len()).collect();
                let mut result = conclude(submission, cases);
                result.warnings.extend(submission.lax_checker(pool.first()));
                result
            }
            Err(failure) => ProblemResult::failed(name, failure.clone()),
        },
    );
    Ok(results.collect())
}

/// Where a scored problem's last outputs are kept, for the contest's visualiser.
pub fn outputs_folder(workspace: &Workspace, name: &str) -> PathBuf {
    workspace.cache().join("outputs").join(name)
}

fn judge_and_keep_output(submission: &Submission, runner: &mut Runner, case: &Case) -> CaseResult {
    // The last case's output must not pass for this one's.
    fs::remove_file(runner.path(OUTPUT)).ok();
    let mut result = submission.judge_case(runner, case);
    let folder = outputs_folder(submission.workspace, &submission.problem().name);
    let kept = folder.join(format!("{}.txt", case.name));
    fs::remove_file(&kept).ok();
    if runner.path(OUTPUT).exists()
        && let Err(error) =
            fs::create_dir_all(folder).and_then(|()| fs::copy(runner.path(OUTPUT), kept))
    {
        result.outcome =
            Outcome::Failed(Failure::error(format!("cannot keep its output: {error}")));
        result.score = None;
    }
    result
}

/// For each scored problem, the cases that are done and the sum of their scores.
#[derive(Default)]
struct Measured(BTreeMap<String, Running>);

#[derive(Default)]
struct Running {
    done: usize,
    unscored: usize,
    sum: Score,
}

impl Measured {
    fn add(&mut self, submission: &Submission, result: &CaseResult, events: Events) {
        let name = &submission.problem().name;
        let running = self.0.entry(name.clone()).or_default();
        running.done += 1;
        running.unscored += usize::from(result.score.is_none());
        running.sum = running.sum + result.score.unwrap_or_default();
        let Running {
            done,
            unscored,
            sum,
        } = running;
        let mut line = format!(
            "{name}: {done} of {} cases, score {sum}",
            submission.task.cases.len()
        );
        if *unscored > 0 {
            line += &format!(", {unscored} without a score");
        }
        events(Event::Measured(line.clone()));
        events(Event::Working(line));
    }
}

impl Submission<'_> {
    /// Judges a stored case, once it is known to be a valid input.
    pub fn judge_case(&self, runner: &mut Runner, case: &Case) -> CaseResult {
        let mut attempt = || {
            let files = case.files.as_ref().map_err(Failure::error)?;
            let input = runner.stage(&mut text::open(&files.input)?, INPUT)?;
            let validated = self
                .fit_spec(&input)
                .and_then(|()| self.objection(runner, &input)?.map_or(Ok(()), Err));
            validated.map_err(|failure| Failure {
                input: preview(&input),
                ..failure
            })?;
            let result = self.judge(
                runner,
                &input,
                files.expected.as_deref(),
                Provenance::Stored,
            );
            Ok(match &files.expected {
                Some(expected) => with_failing_test(self, runner, [&input, expected], result),
                None => result,
            })
        };
        let result = attempt().unwrap_or_else(|failure| CaseResult::of(Outcome::Failed(failure)));
        CaseResult {
            name: case.name.clone(),
            ..result
        }
    }
}

fn conclude(submission: &Submission, cases: Vec<CaseResult>) -> ProblemResult {
    let problem = &submission.task.problem;
    let mut result = ProblemResult {
        name: problem.name.clone(),
        limits: Some(problem.settings.limits),
        warnings: [problem.warnings.clone(), warnings_about(submission, &cases)].concat(),
        rustc_warnings: submission.program.warnings.clone(),
        cases,
        is_only_built: problem.lacks_an_interactor(),
        is_scored: problem.is_scored(),
        lacks_extremes: problem.spec.is_some() && submission.task.spec.is_none(),
        ..ProblemResult::default()
    };
    if problem.is_interactive() && result.verdict() == Verdict::Ran && !result.cases.is_empty() {
        let warning = "nothing judged what the interactor wrote; add a checker, or .out files";
        result.warnings.push(warning.into());
    }
    let is_unscored = |case: &&CaseResult| !case.outcome.is_failed() && case.score.is_none();
    if let Some(case) = result
        .cases
        .iter()
        .find(is_unscored)
        .filter(|_| problem.is_scored())
    {
        result.warnings.push(format!(
            "{} has no score; print `Score = N` on stderr, or add a checker",
            case.name
        ));
    }
    if submission.task.lacks_answers && !result.outcome().is_failed() {
        let failure = Failure::error("no case has an expected output, so no answer was judged");
        result.own = Outcome::Failed(
            failure.with_step(Label::Create, NextStep::AddCase(problem.name.clone())),
        );
    }
    result
}

/// What some judges would hold against cases that pass here.
pub fn warnings_about(submission: &Submission, cases: &[CaseResult]) -> Vec<String> {
    let limits = submission.limits;
    let timed = cases.iter().filter(|case| {
        case.outcome.evidence().is_none() && submission.program.profile == Profile::Release
    });
    let slowest = timed
        .max_by_key(|case| case.cost.wall)
        .filter(|case| case.cost.wall > limits.time());
    let noisiest = cases
        .iter()
        .max_by_key(|case| case.stderr_bytes)
        .filter(|case| case.stderr_bytes > NOISY_STDERR_BYTES);
    let on_time = slowest.map(|case| {
        let name = &case.name;
        let wall_ms = case.cost.wall.as_millis();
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
