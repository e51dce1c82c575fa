//! `judge stress --wrong`: the stored cases must reject every solution in `wrong/`.

use crate::build::{self, Executables};
use crate::find::Workspace;
use crate::judging::{self, Entry, Task};
use crate::report::{self, Style, escape, render_failure};
use crate::run::{Pool, Runner};
use crate::verdict::{Failure, Verdict};
use anyhow::Result;
use std::path::Path;

/// Says for each wrong solution whether it was rejected.
pub fn reject_all(
    workspace: &Workspace,
    names: &[String],
    were_named: bool,
    pool: &mut Pool,
) -> Result<Vec<bool>> {
    let style = Style::of(std::io::stdout());
    let (mut tasks, mut outcomes) = (Vec::new(), Vec::new());
    for name in names {
        let sources = workspace.wrong_solutions(name)?;
        if !sources.is_empty() {
            tasks.push((Task::load(workspace, name), sources));
        } else if were_named {
            let message = format!("there is no wrong solution; put one in testcases/{name}/wrong/");
            report::print(&render_failure(name, &Failure::new(Verdict::Error, message), style));
            outcomes.push(false);
        }
    }
    let jobs: Vec<_> = tasks
        .iter()
        .flat_map(|(task, sources)| sources.iter().map(move |source| (task, source)))
        .collect();
    let mut helpers = judging::referees(tasks.iter().filter_map(|(task, _)| task.problem()));
    helpers.extend(jobs.iter().map(|&(_, source)| source.clone()));
    let built = build::build(workspace, &[], &helpers)?;

    let rejections =
        pool.map(&jobs, |runner, (task, source)| first_rejection(runner, task, source, &built))?;
    for ((task, source), rejection) in jobs.iter().zip(rejections) {
        let subject =
            format!("{}/wrong/{}", task.name, source.file_name().unwrap_or_default().display());
        report::print(&match &rejection {
            Ok((verdict, case)) => {
                format!("ok  {}: {} on {}\n", escape(&subject), verdict.code(), escape(case))
            }
            Err(failure) => render_failure(&subject, failure, style),
        });
        outcomes.push(rejection.is_ok());
    }
    Ok(outcomes)
}

fn first_rejection(
    runner: &mut Runner,
    task: &Task,
    source: &Path,
    built: &Executables,
) -> Result<(Verdict, String), Failure> {
    let (problem, cases) = task.loaded.as_ref().map_err(Failure::clone)?;
    let entry = Entry::new(problem, built.of(source)?, built)?;
    for case in cases {
        match entry.judge(runner, case).failure {
            Some(failure) if failure.verdict == Verdict::Error => return Err(failure),
            Some(failure) => return Ok((failure.verdict, case.name.clone())),
            None => {}
        }
    }
    Err(Failure::new(Verdict::Error, "it passes every case; add one that it fails"))
}
