//! Asks the brute force for an answer.

use super::answer::preview;
use super::case_run::CaseRun;
use super::grader::{Grader, Role};
use super::overflow::with_wrapping_note;
use super::submission::Submission;
use super::task::Task;
use crate::model::{Case, CaseFiles, Failure, Helper, Limits, Outcome, Problem, Program};
use crate::run::{ANSWER, Execution, INPUT, OUTPUT, Runner};
use crate::text;
use std::fs;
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
        ..with_wrapping_note(failure, submission.problem())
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
    let brute = submission.helpers.brute.as_ref().ok_or(Failure::error(
        "nothing compares its answers, so it has no brute force",
    ))?;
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

/// After this many, a brute force is taken to be too slow for the other cases too.
const MOST_SLOW_CASES: usize = 2;

/// How long a brute force is given for a stored case.
#[derive(Clone, Copy)]
pub enum Patience {
    Short = 300,
    Long = 3000,
}

/// Fails if the submission's brute force is wrong on a stored case, or crashes on a sample. It
/// may be too slow for any of them, but with long patience not for all.
pub fn try_on_stored_cases(
    submission: &Submission,
    runner: &mut Runner,
    patience: Patience,
) -> Result<(), Failure> {
    let brute = submission.helpers.brute.as_ref().expect("it was asked for");
    let mut answered = 0;
    let mut slow = 0;
    for case in &submission.task.all_cases {
        let Ok(CaseFiles {
            input,
            expected: Some(expected),
        }) = &case.files
        else {
            continue;
        };
        let input = runner.stage(&mut text::open(input)?, INPUT)?;
        let run = run_brute(runner, submission.problem(), brute, &input, patience as u64)?;
        let is_sample = case.name.starts_with(Case::SAMPLE);
        slow += usize::from(run.broken_limit().is_some());
        if slow > MOST_SLOW_CASES {
            break;
        } else if run.broken_limit().is_some()
            || (run.failure().is_some() && !is_sample && answered > 0)
        {
            continue;
        }
        let in_this_case = |failure: Failure| Failure {
            message: format!("{} fails {}", brute.file_name(), case.name),
            ..failure
        };
        blame_brute(submission, brute, &run, &input).map_err(in_this_case)?;
        fs::rename(runner.path(ANSWER), runner.path(OUTPUT))?;
        let mut case_run = CaseRun::new(submission, runner, &input, Some(expected));
        if let Err(failure) = case_run.judge_output(&run)
            && Outcome::weigh(failure.clone(), &case_run.reasons).is_failed()
        {
            return Err(in_this_case(Failure {
                input: preview(&input),
                ..failure
            }));
        }
        answered += 1;
    }
    if answered == 0 && matches!(patience, Patience::Long) {
        return Err(Failure::error(format!(
            "{} answers no stored case, so it cannot be trusted",
            brute.file_name()
        )));
    }
    Ok(())
}
