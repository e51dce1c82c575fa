//! Bundles solutions, and judges what the judge's compiler makes of the bundles.

use super::pipeline::{self, BundleRequest, Export};
use crate::find::Workspace;
use crate::judges::Judge;
use crate::judging::{Extremes, Grader, Loaded, Prepared, Role, Submission, Task};
use crate::model::{Event, Events, Failure, Problem, ProblemResult, Profile};
use crate::stress::{self, Schedule};
use crate::system::cleanup;
use anyhow::Result;
use std::path::Path;

pub struct Exporter<'a> {
    pub workspace: &'a Workspace,
    /// In place of each problem's own.
    pub judge: Option<&'static Judge>,
    pub rustc: Option<&'a Path>,
    pub events: Events<'a>,
}

/// What an export is judged on after its stored cases.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Extremes,
    Reference,
}

pub struct Exported {
    pub result: ProblemResult,
    /// It compiles and fits, whatever became of the cases.
    pub export: Option<Export>,
}

/// For a lone file outside any workspace.
pub fn bare_workspace() -> Result<Workspace> {
    let root = cleanup::scratch()?;
    let manifest = Ok(toml::toml! { workspace.resolver = "2" });
    Ok(Workspace {
        target: root.join("target"),
        root,
        manifest,
        has_screen: false,
    })
}

impl Exporter<'_> {
    pub fn file(&self, source: &Path) -> Result<Export, Failure> {
        self.bundle(&std::path::absolute(source)?, None)
    }

    /// `so_far` is shown each export before each further stage of its judging.
    pub fn problems(
        &self,
        names: &[String],
        skips_extremes: bool,
        so_far: &mut dyn FnMut(Stage, &ProblemResult, &Export) -> Result<()>,
    ) -> Result<Vec<Exported>> {
        let load = |name: &String| {
            let extremes = if skips_extremes {
                Extremes::Skipped
            } else {
                Extremes::All
            };
            let task = Task::load(self.workspace, name).map(|task| {
                let mut task = Task { extremes, ..task };
                task.hurry(self.workspace);
                if let Some(judge) = self.judge {
                    task.problem.settings.limits.stack_mib = judge.stack_mib;
                }
                task
            });
            Loaded {
                name: name.clone(),
                task,
            }
        };
        let loaded: Vec<_> = names.iter().map(load).collect();
        let mut grader = Grader::new(self.workspace, Profile::Release, None, self.events)?;
        // One that cannot be judged is still bundled, for `--force`.
        let exports = grader.pool.map(&loaded, |_, Loaded { name, task }| {
            (self.events)(Event::Working(format!("Bundling {name}")));
            let problem = &task.as_ref()?.problem;
            self.bundle(&problem.source, Some(problem))
        })?;
        let mut prepared = grader.prepare(loaded, Role::REFEREES)?;
        for (prepared, export) in prepared.iter_mut().zip(&exports) {
            prepared.submission = pasted(prepared, export);
        }
        let mut results = grader.judge_stored(&prepared)?;
        let mut show = |stage, results: &[ProblemResult]| {
            let mut made = results
                .iter()
                .zip(&exports)
                .filter_map(|(result, export)| Some((result, export.as_ref().ok()?)));
            made.try_for_each(|(result, export)| so_far(stage, result, export))
        };
        show(Stage::Extremes, &results)?;
        grader.judge_extremes(&prepared, &mut results)?;
        show(Stage::Reference, &results)?;
        for (prepared, result) in prepared
            .iter()
            .zip(&mut results)
            .filter(|_| !skips_extremes)
        {
            if let Ok(submission) = &prepared.submission
                && !result.outcome().is_failed()
                && let Some(fault) =
                    stress::search(&mut grader, submission, result, Schedule::SHORT)?
            {
                result.warnings.push(stress::unusable(&fault));
            }
        }
        Ok(results
            .into_iter()
            .zip(exports)
            .map(|(result, export)| Exported {
                result,
                export: export.ok(),
            })
            .collect())
    }

    fn bundle(&self, source: &Path, problem: Option<&Problem>) -> Result<Export, Failure> {
        let judge = self.judge.unwrap_or(Judge::of_url(
            problem.and_then(|problem| problem.settings.url.as_deref()),
        ));
        pipeline::export(&BundleRequest {
            workspace: self.workspace,
            source,
            problem,
            judge,
            rustc: self.rustc,
            events: self.events,
        })
    }
}

/// The export in the place of the problem's solution.
fn pasted<'a>(
    prepared: &Prepared<'a>,
    export: &Result<Export, Failure>,
) -> Result<Submission<'a>, Failure> {
    let program = export.as_ref()?.program.clone();
    let submission = prepared.submission.as_ref()?;
    submission.task.require_cases()?;
    Ok(Submission {
        program,
        ..submission.clone()
    })
}
