//! Judges the chosen problems, and prints the report as it becomes known.

use super::remember::Passes;
use super::{github, json};
use crate::find::{Workspace, natural_order};
use crate::judging::{self, Extremes, Grader, Loaded, Prepared, Role, last_verdict, shown_input};
use crate::model::{Basis, Failure, Outcome, Verdict};
use crate::model::{Event, ProblemResult, Profile, totals};
use crate::report::protocol::{Check, Example, Message};
use crate::report::{self, Progress, Report, Style, totals_lines};
use crate::scores::{self, ScoredRun};
use crate::stress::{self, Examples, Schedule};
use anyhow::Result;
use std::path::Path;
use std::time::SystemTime;

/// Judges these problems, and prints the report's parts as they become known.
pub fn run(
    workspace: &Workspace,
    names: &[String],
    check: &Check,
    progress: &Progress,
) -> Result<Vec<ProblemResult>> {
    let events = |event| progress.show(event);
    let started = SystemTime::now();
    let loaded = load(workspace, names, check)?;
    let checking = Checking {
        workspace,
        check,
        progress,
        started,
        report: Report {
            style: Style::of(std::io::stdout()),
            is_detailed: loaded.len() == 1 && !check.names.is_empty(),
            profile: check.profile,
        },
    };
    let mut grader = Grader::new(workspace, check.profile, check.jobs, &events)?;
    grader.is_verbose = check.is_verbose;
    let prepared = grader.prepare(loaded, Role::JUDGED)?;
    let mut results = checking.judge_stored(&mut grader, &prepared)?;
    checking.judge_extremes(&mut grader, &prepared, &mut results)?;
    for (prepared, result) in prepared.iter().zip(&results) {
        checking.print(&checking.report.warnings(&result.name, &result.warnings));
        if check.asks_reference && !result.outcome().is_failed() {
            progress.show(Event::Comparing {
                name: result.name.clone(),
            });
        } else {
            checking.announce(prepared, result);
        }
    }
    if check.asks_reference {
        for (prepared, result) in prepared.iter().zip(&mut results) {
            checking.search(&mut grader, prepared, result)?;
        }
    }
    for result in &mut results {
        result.made_of = grader.builder.made_of(&result.name);
    }
    Ok(results)
}

/// The same, but a problem whose pass is kept in `folder` is not judged again.
pub fn run_remembering(
    workspace: &Workspace,
    names: &[String],
    check: &Check,
    progress: &Progress,
    folder: &Path,
) -> Result<Vec<ProblemResult>> {
    let mut passes = Passes::open(workspace, folder, check)?;
    let mut results = Vec::new();
    let mut unknown = Vec::new();
    for name in names {
        match passes.recall(name) {
            Some(result) => results.push(result),
            None => unknown.push(name.clone()),
        }
    }
    if !check.is_json {
        progress.print(&Report::plain(Style::of(std::io::stdout())).remembered(&results));
    }
    for result in run(workspace, &unknown, check, progress)? {
        if let Err(error) = passes.keep(&result) {
            report::note(&format!(
                "warning: the pass of {} is not kept: {error:#}",
                result.name
            ));
        }
        results.push(result);
    }
    results.sort_by(|a, b| natural_order(&a.name, &b.name));
    Ok(results)
}

fn load(workspace: &Workspace, names: &[String], check: &Check) -> Result<Vec<Loaded>> {
    let mut loaded: Vec<_> = names
        .iter()
        .map(|name| Loaded::with_cases(workspace, name))
        .collect();
    if check.skips_extremes {
        let tasks = loaded.iter_mut().flat_map(|loaded| &mut loaded.task);
        tasks.for_each(|task| task.extremes = Extremes::Skipped);
    }
    judging::keep_cases(&mut loaded, &check.cases, !check.names.is_empty())?;
    if check.is_hurried {
        loaded
            .iter_mut()
            .flat_map(|loaded| &mut loaded.task)
            .for_each(|task| task.hurry(workspace));
        names
            .iter()
            .for_each(|name| shown_input::forget(workspace, name));
    }
    Ok(loaded)
}

struct Checking<'a> {
    workspace: &'a Workspace,
    check: &'a Check,
    progress: &'a Progress,
    report: Report,
    started: SystemTime,
}

impl Checking<'_> {
    fn judge_stored(
        &self,
        grader: &mut Grader,
        prepared: &[Prepared],
    ) -> Result<Vec<ProblemResult>> {
        let scored: Vec<_> = prepared
            .iter()
            .map(ScoredRun::start)
            .collect::<Result<_>>()?;
        let results = grader.judge_stored(prepared)?;
        self.print(&self.report.stored(&results));
        for (run, result) in scored.iter().zip(&results) {
            if let Some(run) = run {
                self.print(&scores::render_ranking(
                    result,
                    &run.rank(result)?,
                    self.report.style,
                ));
            }
        }
        Ok(results)
    }

    fn judge_extremes(
        &self,
        grader: &mut Grader,
        prepared: &[Prepared],
        results: &mut [ProblemResult],
    ) -> Result<()> {
        let had_passed: Vec<_> = results.iter().map(|it| !it.outcome().is_failed()).collect();
        grader.judge_extremes(prepared, results)?;
        let went_on = results
            .iter()
            .zip(had_passed)
            .filter(|(_, had_passed)| *had_passed);
        self.print(
            &self
                .report
                .extremes(&Vec::from_iter(went_on.map(|(result, _)| result))),
        );
        Ok(())
    }

    /// Compares with the reference. Without one, the screen shows examples.
    fn search<'a>(
        &self,
        grader: &mut Grader<'a>,
        prepared: &Prepared<'a>,
        result: &mut ProblemResult,
    ) -> Result<()> {
        let Ok(submission) = &prepared.submission else {
            return Ok(());
        };
        let is_on_screen = self.report.style.has_keys;
        let known_warnings = result.warnings.len();
        if is_on_screen {
            stress::keep_if_only_slow(grader, submission, result)?;
        }
        if result.outcome().is_failed() {
            self.print(&self.report.search(result));
            return Ok(());
        }
        match stress::search(grader, submission, result, Schedule::USUAL)? {
            Some(fault) if is_on_screen => result.warnings.push(stress::unusable(&fault)),
            Some(fault) => {
                let fault = Failure {
                    verdict: Verdict::Error,
                    ..fault
                };
                self.print(&report::render_failure(
                    &result.name,
                    &fault,
                    self.report.style,
                ));
                result.own = Outcome::Failed(fault);
            }
            None => {}
        }
        let needs_eyes = result
            .search
            .as_ref()
            .is_none_or(|it| it.basis == Basis::Validity && it.case.outcome.evidence().is_none());
        if is_on_screen
            && needs_eyes
            && submission.task.spec.is_some()
            && submission.problem().can_have_a_reference()
        {
            match stress::find_examples(submission, &mut grader.pool) {
                Ok(Examples { chosen, search }) => {
                    self.show_examples(&result.name, chosen);
                    if search.case.outcome.evidence().is_some() || result.search.is_none() {
                        result.search = Some(search);
                    }
                }
                Err(failure) => result
                    .warnings
                    .push(format!("there are no examples, since {}", failure.message)),
            }
        }
        self.print(&self.report.search(result));
        self.print(
            &self
                .report
                .warnings(&result.name, &result.warnings[known_warnings..]),
        );
        self.announce(prepared, result);
        Ok(())
    }

    fn show_examples(&self, name: &str, examples: Vec<Example>) {
        if !examples.is_empty() {
            let shown = stress::render_examples(&examples, self.report.style);
            self.print(&format!(
                "Are these answers right? Press a number to give the right one.\n{shown}"
            ));
            report::tell(&Message::Examples {
                name: name.into(),
                examples,
            });
        }
    }

    /// Tells the watch, and remembers the verdict if it is about the whole problem.
    fn announce(&self, prepared: &Prepared, result: &ProblemResult) {
        let check = self.check;
        let is_whole = check.cases.is_empty()
            && !check.skips_extremes
            && !(check.is_hurried && result.is_scored);
        if check.profile == Profile::Release && (is_whole || result.outcome().is_failed()) {
            // A verdict stands even where it cannot be written down.
            last_verdict::remember(self.workspace, prepared, result.summary(), self.started).ok();
        }
        self.progress.show(Event::Judged {
            name: result.name.clone(),
            summary: result.summary(),
        });
    }

    fn print(&self, text: &str) {
        self.progress
            .print(if self.check.is_json { "" } else { text });
    }
}

/// Prints the end of the report, and returns whether nothing failed.
pub fn conclude(
    workspace: &Workspace,
    results: &[ProblemResult],
    untouched: usize,
    is_json: bool,
) -> bool {
    let annotations = if report::is_in_github_actions() {
        github::annotations(workspace, results)
    } else {
        String::new()
    };
    if is_json {
        report::print_on_stderr(&annotations);
        report::print(&json::render(results, untouched));
    } else {
        report::print(&(annotations + &totals_lines(totals(results))));
    }
    if report::is_in_github_actions()
        && let Err(error) = github::append_summary(results)
    {
        report::note(&format!("warning: cannot write the job summary: {error}"));
    }
    totals(results).failed == 0
}
