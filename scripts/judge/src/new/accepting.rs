//! Makes what a solution printed a case's answer.

use crate::find::cases_of;
use crate::judging::{Grader, Role, Task};
use crate::model::{Failure, Problem, Streams, Verdict};
use crate::report::protocol::Proposal;
use crate::run::{INPUT, OUTPUT};
use crate::{store, text};
use anyhow::{Context, Result};
use std::path::PathBuf;

/// The output on the `wanted` case. Without one, on the first whose answer differs, or else on
/// the first that has none.
pub fn propose(grader: &mut Grader, task: Task, wanted: Option<&str>) -> Result<Proposal, Failure> {
    if task.problem.is_interactive() {
        return Err(Failure::error(
            "it is interactive, so it prints no answer that could be kept",
        ));
    }
    let submission = grader.prepare_one(task, Role::JUDGED)?;
    let runner = grader.pool.first();
    let cases = &submission.task.cases;
    let chosen = match wanted {
        Some(wanted) => cases.iter().find(|case| case.is_called(wanted)),
        None => {
            let differing = cases.iter().find(|case| {
                let result = submission.judge_case(runner, case);
                result
                    .outcome
                    .evidence()
                    .is_some_and(|it| it.verdict == Verdict::WrongAnswer)
            });
            differing.or_else(|| cases.iter().find(|case| case.is_unchecked()))
        }
    };
    let case = chosen.ok_or(Failure::error(
        "no stored case has a differing or missing answer",
    ))?;
    let files = case.files.as_ref().map_err(Failure::error)?;
    let input = runner.stage(&mut text::open(&files.input)?, INPUT)?;
    submission
        .execute(runner, &input)?
        .failure()
        .map_or(Ok(()), Err)?;
    let start_of =
        |path: &PathBuf| text::start_of(text::open(path).ok()?, Streams::KEPT_BYTES).ok();
    Ok(Proposal {
        name: submission.problem().name.clone(),
        case: case.name.clone(),
        output: std::fs::read(runner.path(OUTPUT))?,
        old_answer: files.expected.as_ref().and_then(start_of),
    })
}

/// Returns the new answer's file, and the one that keeps the old answer.
pub fn accept(problem: &Problem, proposal: &Proposal) -> Result<(PathBuf, Option<PathBuf>)> {
    let case = cases_of(problem)?
        .into_iter()
        .find(|case| case.name == proposal.case);
    let files = case.and_then(|case| case.files.ok());
    let files = files.with_context(|| format!("the case {} is gone", proposal.case))?;
    store::replace_answer(&files, &proposal.output)
}
