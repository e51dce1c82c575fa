//! Bundles solutions, and judges what the judge's compiler makes of the bundles.

use crate::jobs::bundling::{self, Export, Request};
use crate::jobs::judging::{self, Extremes, Loaded, Submission, Task};
use crate::model::{Event, Events, Failure, Judge, Problem, ProblemResult, Profile};
use crate::steps::build::Builder;
use crate::steps::find::{Workspace, cases_of};
use crate::steps::run::Pool;
use anyhow::Result;
use std::path::Path;

pub struct Exporter<'a> {
    pub workspace: &'a Workspace,
    /// In place of each problem's own.
    pub judge: Option<&'static Judge>,
    pub rustc: Option<&'a Path>,
    pub events: Events<'a>,
}

pub struct Exported {
    pub result: ProblemResult,
    /// It compiles and fits, whatever became of the cases.
    pub export: Option<Export>,
}

impl Exporter<'_> {
    pub fn file(&self, source: &Path) -> Result<Export, Failure> {
        self.bundle(&std::path::absolute(source)?, None)
    }

    pub fn problems(&self, names: &[String], skips_extremes: bool) -> Result<Vec<Exported>> {
        let load = |name: &String| {
            let loaded = Loaded::without_cases(self.workspace, name).and_then(|loaded| {
                let extremes = if skips_extremes { Extremes::Skipped } else { Extremes::All };
                // One without cases is still bundled, for `--force`.
                if cases_of(&loaded.problem).is_ok() {
                    Loaded { extremes, ..loaded }.with_cases()
                } else {
                    Ok(loaded)
                }
            });
            Task { name: name.clone(), loaded }
        };
        let tasks: Vec<_> = names.iter().map(load).collect();
        let referees = tasks
            .iter()
            .flat_map(|task| &task.loaded)
            .flat_map(|loaded| judging::referees(&loaded.problem));
        let referees = Builder::new(self.workspace, Profile::Release, self.events)
            .build(&Vec::from_iter(referees))?;
        let mut pool = Pool::new(None)?;
        let exports = pool.map(&tasks, |_, task| {
            (self.events)(Event::Working(format!("Bundling {}", task.name)));
            let problem = &task.loaded.as_ref()?.problem;
            self.bundle(&problem.source, Some(problem))
        })?;
        let submissions = tasks.iter().zip(&exports).map(|(task, export)| {
            let (program, loaded) = (export.as_ref()?.program.clone(), task.loaded.as_ref()?);
            cases_of(&loaded.problem)?;
            Submission::new(self.workspace, loaded, program, &referees)
        });
        let submissions: Vec<_> = submissions.collect();
        let mut results = judging::judge_stored(&tasks, &submissions, &mut pool, self.events)?;
        for (result, submission) in results.iter_mut().zip(&submissions) {
            submission.iter().try_for_each(|submission| {
                judging::judge_extremes(submission, result, &mut pool, self.events)
            })?;
        }
        Ok(results
            .into_iter()
            .zip(exports)
            .map(|(result, export)| Exported { result, export: export.ok() })
            .collect())
    }

    fn bundle(&self, source: &Path, problem: Option<&Problem>) -> Result<Export, Failure> {
        let judge = self
            .judge
            .unwrap_or(Judge::of_url(problem.and_then(|problem| problem.settings.url.as_deref())));
        bundling::export(&Request {
            workspace: self.workspace,
            source,
            problem,
            judge,
            rustc: self.rustc,
            events: self.events,
        })
    }
}
