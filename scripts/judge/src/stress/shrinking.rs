//! Looks for a smaller input that fails too.

use super::prober::{Counterexample, Prober, Size, Trial, Tried};
use crate::model::Verdict;
use crate::run::{INPUT, Pool, Runner};
use crate::spec::{self, Sample, Spec};
use anyhow::Result;
use std::collections::HashSet;
use std::fs;
use std::ops::ControlFlow::Continue;
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

/// About how many inputs a generator is asked for, at most.
const MOST_TRIALS: usize = 4000;
/// Each try may take a whole time limit.
const LONGEST_SHRINKING: Duration = Duration::from_secs(15);

pub fn shrink(prober: &Prober, found: Counterexample, pool: &mut Pool) -> Result<Counterexample> {
    match (prober.spec(), found.trial.sample.clone()) {
        (Some(spec), Some(sample)) => Ok(by_editing(prober, spec, sample, found, pool.first())),
        _ => by_other_seeds(prober, found, pool),
    }
}

fn by_editing(
    prober: &Prober,
    spec: &Spec,
    sample: Sample,
    mut best: Counterexample,
    runner: &mut Runner,
) -> Counterexample {
    let started = Instant::now();
    let trial = best.trial.clone();
    spec::shrink(spec, sample, &mut |mut text| {
        let input = runner
            .stage(&mut text, INPUT)
            .ok()
            .filter(|_| started.elapsed() < LONGEST_SHRINKING)?;
        let is_valid = prober.submission.objection(runner, &input).ok()?.is_none();
        let smaller = is_valid
            .then(|| failure_on(prober, runner, &trial))
            .flatten();
        Some(smaller.map(|smaller| best = smaller).is_some())
    });
    best
}

/// Tries other seeds from size 1 up, and stops after the first size that gives a smaller
/// failing input. Taking the least by a total order keeps the cores' timing out of it.
fn by_other_seeds(
    prober: &Prober,
    found: Counterexample,
    pool: &mut Pool,
) -> Result<Counterexample> {
    let first = found.trial.clone();
    let first_length = found.input.len();
    let seeds_per_size = if found.failure.verdict == Verdict::TimeLimit {
        1
    } else {
        (MOST_TRIALS / first.size).min(400)
    };
    let best = Mutex::new(found);
    let tried = Mutex::new(HashSet::new());
    let is_smaller = |input: &[u8], than: &Counterexample| {
        (input.len(), input) < (than.input.len(), &than.input)
    };
    let try_one = |runner: &mut Runner, seed, size| {
        let trial = prober.generate(runner, seed, Size::Level(size)).ok()?.0?;
        let input = fs::read(runner.path(INPUT)).ok()?;
        let is_worth_a_run = is_smaller(&input, &locked(&best))
            && locked(&tried).insert(xxhash_rust::xxh3::xxh3_128(&input));
        is_worth_a_run.then(|| failure_on(prober, runner, &trial))?
    };
    for size in 1..=first.size {
        pool.for_each(seeds_per_size, &|runner, index| {
            if let Some(candidate) = try_one(
                runner,
                first
                    .seed
                    .wrapping_add((size * seeds_per_size + index) as u64),
                size,
            ) {
                let mut best = locked(&best);
                if is_smaller(&candidate.input, &best) {
                    *best = candidate;
                }
            }
            Continue(())
        })?;
        if locked(&best).input.len() < first_length {
            break;
        }
    }
    Ok(best.into_inner().expect("no trial panics"))
}

/// A failure that is the solution's own, on the input that the runner holds.
fn failure_on(prober: &Prober, runner: &mut Runner, trial: &Trial) -> Option<Counterexample> {
    match prober.judge(runner, trial) {
        Ok(Tried::Failed(found)) if found.failure.verdict != Verdict::Error => Some(*found),
        _ => None,
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no trial panics")
}
