//! Looks for a smaller input that fails too.

use super::inputs::{Size, first_valid, is_valid, random_input};
use super::trial::Trial;
use super::trial_runner::{TrialRunner, Tried};
use crate::model::{Outcome, Verdict};
use crate::run::{Pool, Runner};
use crate::spec::{self, Sample, Spec};
use anyhow::Result;
use std::collections::HashSet;
use std::ops::ControlFlow::Continue;
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

/// About how many inputs a generator is asked for, at most.
const MOST_TRIALS: usize = 4000;
/// Each try may take a whole time limit.
const LONGEST_SHRINKING: Duration = Duration::from_secs(15);

pub fn shrink(trial_runner: &TrialRunner, found: Tried, pool: &mut Pool) -> Result<Tried> {
    match (trial_runner.spec(), found.trial.sample.clone()) {
        // The choices of a large input are not kept.
        (_, Some(sample)) if sample.choices() == 0 => Ok(found),
        (Some(spec), Some(sample)) => {
            Ok(by_editing(trial_runner, spec, sample, found, pool.first()))
        }
        _ => by_other_seeds(trial_runner, found, pool),
    }
}

fn by_editing(
    trial_runner: &TrialRunner,
    spec: &Spec,
    sample: Sample,
    mut best: Tried,
    runner: &mut Runner,
) -> Tried {
    let started = Instant::now();
    let first = best.trial.clone();
    spec::shrink(spec, sample, &mut |text| {
        // Up to three kinds are shrunk in turn.
        if started.elapsed() >= LONGEST_SHRINKING / if best.kind.is_some() { 3 } else { 1 } {
            return None;
        }
        let trial = Trial {
            text: text.into(),
            ..first.clone()
        };
        let is_valid = is_valid(trial_runner.submission, runner, text).ok()?;
        let smaller =
            is_valid.then(|| as_wrong_as((&best.outcome, best.kind), trial_runner, runner, trial));
        Some(smaller.flatten().map(|smaller| best = smaller).is_some())
    });
    best
}

/// Tries other seeds from size 1 up, and stops after the first size that gives a smaller
/// failing input. Taking the least by a total order keeps the cores' timing out of it.
fn by_other_seeds(trial_runner: &TrialRunner, found: Tried, pool: &mut Pool) -> Result<Tried> {
    let first = found.trial.clone();
    let first_length = found.trial.text.len();
    let seeds_per_size = if found.outcome.verdict() == Verdict::TimeLimit {
        1
    } else {
        (MOST_TRIALS / first.size).min(400)
    };
    let outcome = found.outcome.clone();
    let best = Mutex::new(found);
    let tried = Mutex::new(HashSet::new());
    let is_smaller = |input: &[u8], than: &Tried| {
        (input.len(), input) < (than.trial.text.len(), &than.trial.text)
    };
    let try_one = |runner: &mut Runner, seed, size| {
        let make = |runner: &mut Runner, seed| {
            random_input(
                trial_runner.submission,
                runner,
                &trial_runner.pace,
                seed,
                Size::Level(size),
            )
        };
        let trial = first_valid(trial_runner.submission, runner, seed, &make)
            .ok()?
            .0?;
        let is_worth_a_run = is_smaller(&trial.text, &locked(&best))
            && locked(&tried).insert(xxhash_rust::xxh3::xxh3_128(&trial.text));
        is_worth_a_run.then(|| as_wrong_as((&outcome, None), trial_runner, runner, trial))?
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
                if is_smaller(&candidate.trial.text, &best) {
                    *best = candidate;
                }
            }
            Continue(())
        })?;
        if locked(&best).trial.text.len() < first_length {
            break;
        }
    }
    Ok(best.into_inner().expect("no trial panics"))
}

/// A sure failure of the solution's own, or one that is unsure for the same reason and of the same kind.
fn as_wrong_as(
    (first, kind): (&Outcome, Option<u64>),
    trial_runner: &TrialRunner,
    runner: &mut Runner,
    trial: Trial,
) -> Option<Tried> {
    let tried = trial_runner.judge(runner, trial).ok()?.ok()?;
    let is_own = tried.outcome.evidence()?.verdict != Verdict::Error;
    let is_alike = tried.outcome.reason() == first.reason() && tried.kind == kind;
    (is_own && (tried.outcome.is_failed() || is_alike)).then_some(tried)
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no trial panics")
}
