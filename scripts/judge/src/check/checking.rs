//! Judges the chosen problems, and prints the report as it becomes known.

use super::{github, json};
use crate::find::Workspace;
use crate::judging::{self, Extremes, Grader, Loaded, Role, Task, standing};
use crate::model::{Event, ProblemResult, Profile, totals};
use crate::report::protocol::Check;
use crate::report::{self, Progress, Report, Style, totals_line};
use crate::scores::{self, ScoredRun};
use anyhow::Result;
use std::time::SystemTime;

/// Judges these problems, and prints the report's parts as they become known.
pub fn run(
    workspace: &Workspace,
    names: &[String],
    check: &Check,
    progress: &Progress,
) -> Result<Vec<ProblemResult>> {
    let started = SystemTime::now();
    let were_named = !check.names.is_empty();
    let mut loaded: Vec<_> = names
        .iter()
        .map(|name| Loaded::with_cases(workspace, name))
        .collect();
    if check.skips_extremes {
        let tasks = loaded.iter_mut().flat_map(|loaded| &mut loaded.task);
        tasks.for_each(|task| task.extremes = Extremes::Skipped);
    }
    judging::keep_cases(&mut loaded, &check.cases, were_named)?;
    if check.is_hurried {
        loaded
            .iter_mut()
            .flat_map(|loaded| &mut loaded.task)
            .for_each(Task::hurry);
    }
    let report = Report {
        style: Style::of(std::io::stdout()),
        is_detailed: loaded.len() == 1 && were_named,
        profile: check.profile,
    };
    let print = |text: String| progress.print(if check.is_json { "" } else { &text });

    let events = |event| progress.show(event);
    let mut grader = Grader::new(workspace, check.profile, check.jobs, &events)?;
    grader.is_verbose = check.is_verbose;
    let prepared = grader.prepare(loaded, Role::JUDGED)?;
    let scored: Vec<_> = prepared
        .iter()
        .map(ScoredRun::start)
        .collect::<Result<_>>()?;
    let mut results = grader.judge_stored(&prepared)?;
    print(report.stored(&results));
    for (run, result) in scored.iter().zip(&results) {
        if let Some(run) = run {
            print(scores::render_ranking(
                result,
                &run.rank(result)?,
                report.style,
            ));
        }
    }
    let had_passed: Vec<_> = results
        .iter()
        .map(|it| !it.verdict().is_failure())
        .collect();
    grader.judge_extremes(&prepared, &mut results)?;
    let went_on = results
        .iter()
        .zip(had_passed)
        .filter(|(_, had_passed)| *had_passed);
    print(report.extremes(&Vec::from_iter(went_on.map(|(result, _)| result))));
    for (prepared, result) in prepared.iter().zip(&results) {
        print(report.warnings(&result.name, &result.warnings));
        let is_whole = check.cases.is_empty()
            && !check.skips_extremes
            && !(check.is_hurried && result.is_scored);
        if check.profile == Profile::Release && (is_whole || result.verdict().is_failure()) {
            // A verdict stands even where it cannot be written down.
            standing::remember(workspace, prepared, result.verdict(), started).ok();
        }
        events(Event::Judged {
            name: result.name.clone(),
            verdict: result.verdict(),
        });
    }
    Ok(results)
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
        report::print(&(annotations + &totals_line(totals(results))));
    }
    if report::is_in_github_actions()
        && let Err(error) = github::append_summary(results)
    {
        report::note(&format!("warning: cannot write the job summary: {error}"));
    }
    totals(results).1 == 0
}
