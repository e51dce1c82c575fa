//! Asks the brute force for an answer.

use super::answer::preview;
use super::grader::{Grader, Role};
use super::submission::Submission;
use super::task::Task;
use crate::model::{Failure, Helper, Limits, Problem, Program};
use crate::run::{ANSWER, Execution, INPUT, Runner};
use std::path::Path;

/// Its answer lands in the runner's file `ANSWER`. It may use the problem's files, or not.
pub fn run_brute(
    runner: &mut Runner,
    problem: &Problem,
    brute: &Program,
    input: &Path,
    time_ms: u64,
) -> Result<Execution, Failure> {
    let limits = Limits {
        time_ms,
        ..Limits::HELPER
    };
    let run = runner.solve(
        brute,
        &problem.settings.files,
        [input, input],
        ANSWER,
        limits,
    )?;
    Ok(Execution {
        missing_file: None,
        ..run
    })
}

/// Fails unless the brute force's run ended well.
pub fn blame_brute(
    submission: &Submission,
    brute: &Program,
    run: &Execution,
    input: &Path,
) -> Result<(), Failure> {
    run.blame_helper(brute).map_err(|failure| Failure {
        input: preview(input),
        ..submission.with_overflow_hint(failure, run)
    })
}

/// The problem must have a brute force.
pub fn answer_by_brute(
    grader: &mut Grader,
    problem: Problem,
    mut input: &[u8],
) -> Result<Vec<u8>, Failure> {
    let submission = grader.prepare_one(
        Task::without_inputs(problem),
        &[Role::Helper(Helper::Brute)],
    )?;
    let brute = submission
        .helpers
        .brute
        .as_ref()
        .expect("the problem has one");
    let runner = grader.pool.first();
    let input = runner.stage(&mut input, INPUT)?;
    let run = run_brute(
        runner,
        submission.problem(),
        brute,
        &input,
        Limits::HELPER.time_ms,
    )?;
    blame_brute(&submission, brute, &run, &input)?;
    Ok(std::fs::read(runner.path(ANSWER))?)
}
