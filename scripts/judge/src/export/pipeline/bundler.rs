//! Runs the pipeline, and again with another plan where that can help.

use super::attempt::{Bundler, Export};
use super::cache::BundleCache;
use super::plan::{FailedAttempt, Plan};
use super::request::BundleRequest;
use crate::model::{Failure, Verdict};
use std::thread;

/// Parsing recurses as deep as the code nests, and typenum needs more than a thread's 2 MiB.
const STACK_BYTES: usize = 256 << 20;

pub fn export(request: &BundleRequest) -> Result<Export, Failure> {
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(STACK_BYTES);
        let bundling = worker.spawn_scoped(scope, || bundle(Bundler::new(request)?))?;
        bundling.join().expect("bundling does not panic")
    })
}

fn bundle(mut bundler: Bundler) -> Result<Export, Failure> {
    let is_surveyed = bundler.sources.names_an_unusual_crate();
    if is_surveyed {
        bundler.sources.drop_unused_imports()?;
    }
    let mut cache = BundleCache::new(bundler.request, &bundler.sources, &bundler.compiler)?;
    if let Some(recalled) = bundler.attempt_by_recall(&cache) {
        return recalled;
    }
    // Reading and pruning itertools takes far longer than finding a typing error, unless that
    // means checking a whole library too.
    let named = &bundler.sources.named;
    if named.contains("itertools")
        && named.iter().all(|it| it == "itertools" || it == "proconio")
        && !bundler.request.judge.has_package("itertools")
    {
        bundler.sources.check()?;
    }
    let mut attempted = bundler.attempt(&Plan::default(), &cache);
    let is_refused = matches!(&attempted, Err(it) if it.failure.verdict == Verdict::CompileError);
    let is_of_the_edition = matches!(&attempted, Err(FailedAttempt { next: Some(plan), .. }) if plan.migrates_published);
    if is_refused && !is_surveyed && !is_of_the_edition && loses_imports(&mut bundler)? {
        cache = BundleCache::new(bundler.request, &bundler.sources, &bundler.compiler)?;
        attempted = bundler.attempt(&Plan::default(), &cache);
    }
    while let Err(FailedAttempt {
        failure,
        next: Some(plan),
        ..
    }) = attempted
    {
        attempted = bundler.attempt(&plan, &cache);
        // The first error says more than that whole libraries do not fit.
        if plan.keeps_more && matches!(attempted, Err(FailedAttempt { next: None, .. })) {
            return Err(failure);
        }
    }
    attempted.map_err(|failed| failed.failure)
}

/// Asks rustc for the unused imports. An error in the solution as it is written ends the export here.
fn loses_imports(bundler: &mut Bundler) -> Result<bool, Failure> {
    if bundler.sources.named.is_empty() {
        return Ok(false);
    }
    match bundler.sources.drop_unused_imports() {
        Err(failure) if failure.verdict != Verdict::CompileError => Ok(false),
        dropped => dropped,
    }
}
