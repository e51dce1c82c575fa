//! Proves the stored cases: they must reject every solution in `wrong/`.

use crate::jobs::judging::Submission;
use crate::model::{Failure, Verdict};
use crate::steps::run::Runner;

/// The verdict and the name of the first case that the submission fails.
pub fn first_rejection(
    runner: &mut Runner,
    submission: &Submission,
) -> Result<(Verdict, String), Failure> {
    for case in &submission.loaded.cases {
        match submission.judge(runner, case).failure {
            Some(failure) if failure.verdict == Verdict::Error => return Err(failure),
            Some(failure) => return Ok((failure.verdict, case.name.clone())),
            None => {}
        }
    }
    Err(Failure::error("it passes every case; add one that it fails"))
}
