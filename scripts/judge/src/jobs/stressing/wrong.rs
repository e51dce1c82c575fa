//! Proves the stored cases: they must reject every solution in `wrong/`.

use crate::jobs::judging::Entry;
use crate::steps::run::Runner;
use crate::words::{Failure, Verdict};

/// The verdict and the name of the first case that the entry fails.
pub fn first_rejection(runner: &mut Runner, entry: &Entry) -> Result<(Verdict, String), Failure> {
    for case in &entry.loaded.cases {
        match entry.judge(runner, case).failure {
            Some(failure) if failure.verdict == Verdict::Error => return Err(failure),
            Some(failure) => return Ok((failure.verdict, case.name.clone())),
            None => {}
        }
    }
    Err(Failure::error("it passes every case; add one that it fails"))
}
