//! Does what `stress.sh` was asked for, and prints each problem's lines as they become known.

use super::examples::find_examples;
use super::inputs::{Size, unsteady_generator};
use super::problems::{one_input, prepare};
use super::same_program::why_no_reference;
use super::saving::{offered, saved};
use super::schedule::Schedule;
use super::search::{Stressed, stress};
use super::slow::find_slowest;
use super::trial_runner::TrialRunner;
use super::view;
use super::wrong::reject_wrong;
use crate::find::Workspace;
use crate::judging::dismissed;
use crate::judging::{Grader, Prepared, Submission};
use crate::model::usage::wrong_call;
use crate::model::{Failure, Outcome, Profile, Totals, Verdict};
use crate::report::protocol::Example;
use crate::report::{self, Progress, Report, Style, json_line, render_case, totals_lines};
use anyhow::Result;
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

#[derive(Default)]
pub struct StressOptions {
    pub names: Vec<String>,
    pub profile: Profile,
    pub runs: Option<NonZero<usize>>,
    pub time: Option<Duration>,
    pub seed: Option<u64>,
    pub jobs: Option<NonZero<usize>>,
    pub size: Option<Size>,
    pub last: bool,
    pub skips_untouched: bool,
    pub slow: bool,
    pub print: bool,
    pub examples: bool,
    pub is_json: bool,
    pub wrong: bool,
}

/// Returns whether nothing failed.
pub fn run(workspace: &Workspace, options: &StressOptions) -> Result<bool> {
    let mut names = workspace.select(&options.names)?;
    if options.skips_untouched {
        report::skip_untouched(workspace, &mut names);
    }
    let were_named = !options.names.is_empty();
    let progress = Progress::new();
    let events = |event| progress.show(event);
    let mut grader = Grader::new(
        workspace,
        options.profile,
        options.jobs.map(NonZero::get),
        &events,
    )?;
    let outcomes: Vec<Outcome> = match &names[..] {
        [name] if options.print && were_named => {
            let size = options.size.unwrap_or(Size::Level(10));
            let input = one_input(&mut grader, name, options.schedule().seed, size);
            progress.clear();
            return Ok(match input {
                Ok(input) => {
                    report::print_bytes(&input);
                    true
                }
                Err(failure) => {
                    report::fail_on_stderr(name, &failure);
                    false
                }
            });
        }
        [name] if options.examples && were_named => {
            return show_examples(&mut grader, name, options, &progress);
        }
        _ if options.examples => return Err(wrong_call("--examples needs one problem")),
        _ if options.print => return Err(wrong_call("--print needs one problem")),
        _ if options.wrong => {
            let rejections = reject_wrong(&mut grader, &names, were_named)?;
            progress.print(&view::rejections(&rejections, Style::of(std::io::stdout())));
            rejections
                .into_iter()
                .map(|it| it.result.map_or_else(Outcome::Failed, |_| Outcome::Passed))
                .collect()
        }
        _ => search(&mut grader, &names, options, &progress)?,
    };
    let count = |is_it: fn(&Outcome) -> bool| outcomes.iter().filter(|it| is_it(it)).count();
    let failed = count(Outcome::is_failed);
    progress.print(&totals_lines(Totals {
        remembered: 0,
        passed: count(|it| matches!(it, Outcome::Passed)),
        failed,
        unsure: count(|it| it.reason().is_some()),
    }));
    Ok(failed == 0)
}

/// Prints each problem's lines as they become known.
fn search(
    grader: &mut Grader,
    names: &[String],
    options: &StressOptions,
    progress: &Progress,
) -> Result<Vec<Outcome>> {
    let style = Style::of(std::io::stdout());
    let schedule = options.schedule();
    let mut outcomes = Vec::new();
    let were_named = !options.names.is_empty();
    for Prepared {
        name, submission, ..
    } in prepare(grader, names, were_named, options.slow)?
    {
        let mut warnings = submission
            .as_ref()
            .map(|it| it.problem().warnings.clone())
            .unwrap_or_default();
        let searched = submission.and_then(|mut submission| {
            if submission.helpers.brute.is_some()
                && let Some(why) = why_no_reference(submission.problem())
            {
                Arc::make_mut(&mut submission.helpers).brute = None;
                warnings.push(why.into());
            }
            if options.slow {
                let slowest = find_slowest(&submission, schedule, &mut grader.pool, grader.events)?;
                progress.print(&view::slowest(&name, &slowest, style));
                warnings.extend(slowest.warnings);
                return Ok(slowest.outcome);
            }
            warnings.extend(unsteady_generator(&submission, grader.pool.first()));
            let stressed = stress_and_save(&submission, schedule, grader)?;
            progress.print(&view::passed_line(
                &name,
                names,
                &stressed,
                schedule.seed,
                submission.validates_answers(),
                style,
            ));
            warnings.extend(stressed.warnings);
            warnings.extend(dismissed::warning(stressed.tally.dismissed));
            Ok(stressed.outcome)
        });
        outcomes.push(searched.unwrap_or_else(|failure| {
            progress.print(&view::failed_lines(&name, &failure, style));
            Outcome::Failed(failure)
        }));
        progress.print(&Report::plain(style).warnings(&name, &warnings));
    }
    progress.print(&view::untested_line(names.len() - outcomes.len()));
    Ok(outcomes)
}

/// A sure failure of the solution becomes a case.
fn stress_and_save(
    submission: &Submission,
    schedule: Schedule,
    grader: &mut Grader,
) -> Result<Stressed, Failure> {
    let trial_runner = TrialRunner::new(submission);
    let mut stressed = stress(&trial_runner, schedule, &mut grader.pool, grader.events)?;
    let found = stressed
        .found
        .take()
        .filter(|it| it.outcome.verdict() != Verdict::Error);
    let kind = found.as_ref().and_then(|it| it.kind);
    let found = found.map(|it| {
        (
            it.trial.text,
            trial_runner.has_reference().then_some(it.answer),
        )
    });
    stressed.outcome = match (stressed.outcome, found) {
        (Outcome::Failed(failure), Some((input, answer))) => {
            return Err(saved(submission, failure, "stress", input, answer));
        }
        (Outcome::Failed(failure), None) => return Err(failure),
        (outcome, Some((input, answer))) => {
            offered(submission, outcome, &input, answer.as_deref(), kind)?
        }
        (outcome, None) => outcome,
    };
    Ok(stressed)
}

/// Returns whether no input crashed the solution.
fn show_examples(
    grader: &mut Grader,
    name: &str,
    options: &StressOptions,
    progress: &Progress,
) -> Result<bool> {
    let submission = prepare(grader, &[name.into()], true, true)?
        .remove(0)
        .submission;
    let found = submission.and_then(|submission| match &submission.task.spec {
        Some(_) if !submission.problem().is_interactive() => {
            find_examples(&submission, &mut grader.pool)
        }
        _ => Err(Failure::error(
            "examples need an input.spec, and a problem that is not interactive",
        )),
    });
    progress.clear();
    let (chosen, outcome) = match found {
        Ok(examples) => (examples.chosen, examples.search.case.outcome),
        Err(failure) => (Vec::new(), Outcome::Failed(failure)),
    };
    if options.is_json {
        let entry = |it: &Example| serde_json::json!({ "input": it.input, "output": it.output, "unsure": it.may_be_invalid });
        report::print(&json_line(
            &serde_json::json!({ "examples": Vec::from_iter(chosen.iter().map(entry)) }),
        ));
    } else if chosen.is_empty() && outcome.evidence().is_none() {
        report::note("No input of input.spec is small enough to check by eye.");
    } else {
        report::print(&view::render_examples(
            &chosen,
            Style::of(std::io::stdout()),
        ));
    }
    if outcome.evidence().is_some() {
        report::print_on_stderr(&render_case(
            name,
            &outcome,
            None,
            Style::of(std::io::stderr()),
        ));
    }
    Ok(!outcome.is_failed())
}

impl StressOptions {
    pub fn of(name: String, profile: Profile, slow: bool) -> Self {
        Self {
            names: vec![name],
            profile,
            slow,
            ..Self::default()
        }
    }
    fn schedule(&self) -> Schedule {
        let (runs, time) = match (self.runs, self.time) {
            (None, None) if self.slow => (usize::MAX, Duration::from_secs(10)),
            (None, None) => (Schedule::USUAL.runs, Schedule::USUAL.time),
            (runs, time) => (
                runs.map_or(usize::MAX, NonZero::get),
                time.unwrap_or(Duration::MAX),
            ),
        };
        Schedule {
            seed: self.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000)),
            runs,
            time,
        }
    }
}
