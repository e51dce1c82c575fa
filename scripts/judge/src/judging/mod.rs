//! Judges whole problems: every case of each, in parallel.

mod case;

pub use case::{Entry, input_preview};

use crate::build::{self, Executables};
use crate::find::{Case, Problem, Workspace};
use crate::report::Progress;
use crate::run::Pool;
use crate::verdict::{Failure, ProblemResult};
use anyhow::Result;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// A problem with the cases to judge it on, or why it cannot be judged.
pub struct Task {
    pub name: String,
    pub loaded: Result<(Problem, Vec<Case>), Failure>,
}

impl Task {
    pub fn load(workspace: &Workspace, name: &str) -> Self {
        let loaded = Problem::load(workspace, name).and_then(|problem| {
            let cases = problem.cases()?;
            Ok((problem, cases))
        });
        Self { name: name.into(), loaded: loaded.map_err(Failure::from) }
    }

    pub fn problem(&self) -> Option<&Problem> {
        self.loaded.as_ref().ok().map(|(problem, _)| problem)
    }

    /// The task's cases, and its own solution as it was built.
    pub fn entry(&self, executables: &Executables) -> Result<(Entry, &[Case]), Failure> {
        let (problem, cases) = self.loaded.as_ref().map_err(Failure::clone)?;
        Ok((Entry::new(problem, executables.of(&problem.source)?, executables)?, cases))
    }
}

/// The sources of the problems' checkers and interactors.
pub fn referees<'a>(problems: impl IntoIterator<Item = &'a Problem>) -> Vec<PathBuf> {
    problems.into_iter().filter_map(|problem| Some(problem.helper(problem.referee?))).collect()
}

/// Builds the problems' solutions and referees, and any `other_helpers`.
pub fn build_problems(
    workspace: &Workspace,
    problems: &[&Problem],
    other_helpers: Vec<PathBuf>,
) -> Result<Executables> {
    let names: Vec<_> = problems.iter().map(|problem| problem.name.as_str()).collect();
    build::build(workspace, &names, &[referees(problems.iter().copied()), other_helpers].concat())
}

pub fn check(workspace: &Workspace, tasks: &[Task], pool: &mut Pool) -> Result<Vec<ProblemResult>> {
    let problems: Vec<_> = tasks.iter().filter_map(Task::problem).collect();
    let executables = build_problems(workspace, &problems, Vec::new())?;
    judge_all(
        tasks.iter().map(|task| (task.name.as_str(), task.entry(&executables))).collect(),
        pool,
    )
}

pub type Named<'a> = (&'a str, Result<(Entry, &'a [Case]), Failure>);

pub fn judge_all(entries: Vec<Named>, pool: &mut Pool) -> Result<Vec<ProblemResult>> {
    let runnable = entries.iter().filter_map(|(name, entry)| Some((name, entry.as_ref().ok()?)));
    let jobs: Vec<_> = runnable
        .flat_map(|(name, (entry, cases))| cases.iter().map(move |case| (name, entry, case)))
        .collect();
    let (progress, started) = (Progress::new(), AtomicUsize::new(0));
    let judged = pool.map(&jobs, |runner, (name, entry, case)| {
        let number = started.fetch_add(1, Relaxed) + 1;
        progress.show(|| format!("Judging {number}/{}: {name} {}", jobs.len(), case.name));
        entry.judge(runner, case)
    })?;
    let mut judged = judged.into_iter();
    let results = entries.into_iter().map(|(name, entry)| ProblemResult {
        name: name.into(),
        judged: entry
            .map(|(entry, cases)| (judged.by_ref().take(cases.len()).collect(), entry.limits)),
    });
    Ok(results.collect())
}
