//! Runs the pipeline, and again with another plan where that can help.

use super::attempt::{Bundler, Export};
use super::commission::Commission;
use super::plan::{Plan, Setback};
use crate::model::{Failure, Verdict};
use std::thread;

/// Parsing recurses as deep as the code nests, and typenum needs more than a thread's 2 MiB.
const STACK_BYTES: usize = 256 << 20;

pub fn export(commission: &Commission) -> Result<Export, Failure> {
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(STACK_BYTES);
        let bundling = worker.spawn_scoped(scope, || bundle(Bundler::new(commission)?))?;
        bundling.join().expect("bundling does not panic")
    })
}

fn bundle(mut bundler: Bundler) -> Result<Export, Failure> {
    let mut attempted = first_attempt(&mut bundler)?;
    while let Err(Setback {
        failure,
        next: Some(plan),
    }) = attempted
    {
        attempted = bundler.attempt(&plan);
        // The first error says more than that whole libraries do not fit.
        if plan.keeps_more && matches!(attempted, Err(Setback { next: None, .. })) {
            return Err(failure);
        }
    }
    attempted.map_err(|setback| setback.failure)
}

/// Asks rustc for the unused imports only where that may help. An error in the solution as it is
/// written ends the export here.
fn first_attempt(bundler: &mut Bundler) -> Result<Result<Export, Setback>, Failure> {
    if bundler.sources.names_an_unusual_crate() {
        bundler.sources.drop_unused_imports()?;
        return Ok(bundler.attempt(&Plan::default()));
    }
    let attempted = bundler.attempt(&Plan::default());
    let is_refused = matches!(&attempted, Err(it) if it.failure.verdict == Verdict::CompileError);
    if !is_refused || bundler.sources.named.is_empty() {
        return Ok(attempted);
    }
    match bundler.sources.drop_unused_imports() {
        Ok(true) => Ok(bundler.attempt(&Plan::default())),
        Err(failure) if failure.verdict == Verdict::CompileError => Err(failure),
        _ => Ok(attempted),
    }
}
