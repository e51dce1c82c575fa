//! Searches generated inputs for one that a solution fails, then for a smaller one.

use crate::build::Executables;
use crate::find::{Helper, Problem};
use crate::judging::{Entry, input_preview};
use crate::report::Progress;
use crate::run::{ANSWER, Cost, INPUT, Limits, Pool, Runner, SPARE};
use crate::stored;
use crate::verdict::{Failure, Verdict};
use anyhow::Result;
use std::collections::HashSet;
use std::fs;
use std::ops::ControlFlow::{Break, Continue};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

const LARGEST_SIZE: usize = 100;
/// About how many inputs the search for a smaller one generates, at most.
const SHRINK_TRIALS: usize = 4000;

#[derive(Clone, Copy)]
pub struct Plan {
    pub seed: u64,
    pub runs: usize,
    pub time: Duration,
}

/// The generator's arguments.
#[derive(Clone, Copy)]
pub struct Trial {
    pub seed: u64,
    pub size: usize,
}

pub struct Counterexample {
    pub trial: Trial,
    pub failure: Failure,
    pub input: Vec<u8>,
    /// The output of `brute.rs`, unless the problem is interactive.
    pub answer: Option<Vec<u8>>,
}

pub struct Tester<'a> {
    name: &'a str,
    entry: Entry,
    generator: PathBuf,
    brute: Option<PathBuf>,
}

impl Plan {
    /// Sizes climb from 1 to 100 and start again; with fewer runs, they climb faster.
    fn trial(self, run: usize) -> Trial {
        let steps = self.runs.min(LARGEST_SIZE);
        let size = 1 + run % steps * (LARGEST_SIZE - 1) / (steps - 1).max(1);
        Trial { seed: self.seed.wrapping_add(run as u64), size }
    }

    /// A `--runs` that makes the same trials, through the one after `passed` runs.
    pub fn runs_to_reproduce(self, passed: usize) -> usize {
        self.runs.min(LARGEST_SIZE).max(passed + 1)
    }
}

/// The helpers that stress testing needs.
pub fn needs(problem: &Problem) -> &'static [Helper] {
    match problem.is_interactive() {
        true => &[Helper::Generator],
        false => &[Helper::Generator, Helper::Brute],
    }
}

impl<'a> Tester<'a> {
    pub fn new(problem: &'a Problem, built: &Executables) -> Result<Self, Failure> {
        let helper = |helper| built.of(&problem.helper(helper));
        Ok(Self {
            name: &problem.name,
            entry: Entry::new(problem, built.of(&problem.source)?, built)?,
            generator: helper(Helper::Generator)?,
            brute: (!problem.is_interactive()).then(|| helper(Helper::Brute)).transpose()?,
        })
    }

    /// How many runs passed, and the earliest that did not.
    pub fn search(&self, pool: &mut Pool, plan: Plan) -> Result<(usize, Option<Counterexample>)> {
        let (started, progress, passed) = (Instant::now(), Progress::new(), AtomicUsize::new(0));
        let failed = Mutex::new(Vec::new());
        pool.for_each(plan.runs, &|runner, run| {
            let trial = plan.trial(run);
            progress.show(|| format!("{}: run {}, size {}", self.name, run + 1, trial.size));
            if let Err(failure) = self.generate(runner, trial).and_then(|()| self.judge(runner)) {
                locked(&failed).push((run, self.counterexample(runner, trial, failure)));
                return Break(());
            }
            passed.fetch_add(1, Relaxed);
            if started.elapsed() < plan.time { Continue(()) } else { Break(()) }
        })?;
        let earliest = locked(&failed).drain(..).min_by_key(|(run, _)| *run);
        Ok(earliest.map_or((passed.into_inner(), None), |(run, found)| (run, Some(found))))
    }

    /// Tries other seeds from size 1 up, and stops after the first size that gives a smaller
    /// failing input. Taking the least by a total order keeps the cores' timing out of it.
    pub fn shrink(&self, pool: &mut Pool, found: Counterexample) -> Result<Counterexample> {
        let (first, first_length) = (found.trial, found.input.len());
        let seeds_per_size = match found.failure.verdict {
            // Each try may take the whole time limit.
            Verdict::TimeLimit => 1,
            _ => (SHRINK_TRIALS / first.size).min(400),
        };
        let (best, tried, progress) =
            (Mutex::new(found), Mutex::new(HashSet::new()), Progress::new());
        let is_smaller = |input: &[u8], than: &[u8]| (input.len(), input) < (than.len(), than);
        for size in 1..=first.size {
            pool.for_each(seeds_per_size, &|runner, index| {
                let trial = Trial {
                    seed: first.seed.wrapping_add((size * seeds_per_size + index) as u64),
                    size,
                };
                progress
                    .show(|| format!("{}: looking for a smaller input, size {size}", self.name));
                if self.generate(runner, trial).is_ok()
                    && let Ok(input) = fs::read(runner.path(INPUT))
                    && is_smaller(&input, &locked(&best).input)
                    && locked(&tried).insert(xxhash_rust::xxh3::xxh3_128(&input))
                    && let Err(failure) = self.judge(runner)
                    && failure.verdict != Verdict::Error
                    && let mut best = locked(&best)
                    && is_smaller(&input, &best.input)
                {
                    *best = self.counterexample(runner, trial, failure);
                }
                Continue(())
            })?;
            if locked(&best).input.len() < first_length {
                break;
            }
        }
        Ok(best.into_inner().expect("no trial panics"))
    }

    fn generate(&self, runner: &mut Runner, trial: Trial) -> Result<(), Failure> {
        let args = [trial.seed.to_string(), trial.size.to_string()];
        let run =
            runner.run(&self.generator, &[&args[0], &args[1]], None, SPARE, Limits::HELPER)?;
        run.blame_helper("generator.rs")?;
        Ok(runner.stage(stored::open(&runner.path(SPARE))?, INPUT)?)
    }

    fn judge(&self, runner: &mut Runner) -> Result<(), Failure> {
        let answer = self.brute.as_ref().map(|brute| ask_brute(runner, brute)).transpose()?;
        self.entry.judge_staged(runner, answer.as_deref(), &mut Cost::default())
    }

    fn counterexample(&self, runner: &Runner, trial: Trial, failure: Failure) -> Counterexample {
        let read = |file| fs::read(runner.path(file)).unwrap_or_default();
        Counterexample {
            trial,
            failure,
            input: read(INPUT),
            answer: self.brute.as_ref().map(|_| read(ANSWER)),
        }
    }
}

/// Runs `brute.rs` on the staged input, and returns the file with its output.
pub fn ask_brute(runner: &mut Runner, brute: &std::path::Path) -> Result<PathBuf, Failure> {
    let run = runner.run(brute, &[], Some(INPUT), ANSWER, Limits::HELPER)?;
    run.blame_helper("brute.rs")
        .map_err(|failure| Failure { input: input_preview(runner), ..failure })?;
    Ok(runner.path(ANSWER))
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no trial panics")
}
