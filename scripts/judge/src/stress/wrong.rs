//! Proves the stored cases: they must reject every solution in `wrong/`.

use crate::build::Target;
use crate::judging::{Grader, Loaded, Prepared, Role, Submission};
use crate::model::{Failure, Verdict};
use crate::run::Runner;
use anyhow::Result;

pub struct Rejection {
    /// The wrong solution's file, or else its problem.
    pub subject: String,
    /// The verdict and the name of the first case that it fails.
    pub result: Result<(Verdict, String), Failure>,
}

/// A problem without wrong solutions is left out, unless it was named.
pub fn reject_wrong(
    grader: &mut Grader,
    names: &[String],
    were_named: bool,
) -> Result<Vec<Rejection>> {
    let workspace = grader.workspace;
    let mut rejections = Vec::new();
    let mut loaded = Vec::new();
    for name in names {
        if !workspace.wrong_solutions(name)?.is_empty() {
            loaded.push(Loaded::with_cases(workspace, name));
        } else if were_named {
            let message = format!("there is no wrong solution; put one in testcases/{name}/wrong/");
            rejections.push(Rejection {
                subject: name.clone(),
                result: Err(Failure::error(message)),
            });
        }
    }
    let prepared = grader.prepare(loaded, Role::REFEREES)?;
    let mut wrong = Vec::new();
    for problem in &prepared {
        wrong.extend(
            workspace
                .wrong_solutions(&problem.name)?
                .into_iter()
                .map(|it| (problem, it)),
        );
    }
    let targets = wrong.iter().filter_map(|(prepared, source)| {
        Some(Target {
            problem: prepared.submission.as_ref().ok()?.problem(),
            source,
        })
    });
    let programs = grader.build(&Vec::from_iter(targets))?;
    rejections.extend(grader.pool.map(
        &wrong,
        |runner,
         (
            Prepared {
                name, submission, ..
            },
            source,
        )| {
            let file = source.file_name().unwrap_or_default().display();
            let mut judge =
                || first_rejection(runner, &submission.as_ref()?.of(programs.get(source)?));
            Rejection {
                subject: format!("{name}/wrong/{file}"),
                result: judge(),
            }
        },
    )?);
    Ok(rejections)
}

fn first_rejection(
    runner: &mut Runner,
    submission: &Submission,
) -> Result<(Verdict, String), Failure> {
    for case in &submission.task.cases {
        match submission
            .judge_case(runner, case)
            .outcome
            .failure()
            .cloned()
        {
            Some(failure) if failure.verdict == Verdict::Error => return Err(failure),
            Some(failure) => return Ok((failure.verdict, case.name.clone())),
            None => {}
        }
    }
    Err(Failure::error(
        "it passes every case; add one that it fails",
    ))
}
