//! Tries input after input, and saves the smallest that fails.

use super::pace::LARGEST_SIZE;
use super::prober::{Counterexample, Prober, Size, Trial, Tried};
use super::saving::{doubt_warning, saved};
use super::shrinking::shrink;
use crate::judging::Submission;
use crate::model::{Event, Events, Failure, Label, Profile, Verdict, counted, usage};
use crate::run::{Pool, Runner};
use std::collections::HashSet;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// The validator lets almost none through if it refuses this many for each that it accepts.
const MOST_REFUSED_PER_INPUT: usize = 30;

/// Runs are mostly repeats if there are this many for each different input.
const MOST_RUNS_PER_INPUT: usize = 5;

#[derive(Clone, Copy)]
pub struct Schedule {
    pub seed: u64,
    pub runs: usize,
    pub time: Duration,
}

/// A search that found nothing for certain.
pub struct Stressed {
    pub runs: usize,
    pub different_inputs: usize,
    /// The greatest size of an input that passed, and its name.
    pub largest_size: Option<(i128, String)>,
    /// `RAN` if nothing judged the answers.
    pub verdict: Verdict,
    /// A failure on an input that the statement may not allow.
    pub doubt: Option<Failure>,
    pub warnings: Vec<String>,
}

#[derive(Default)]
struct Tally {
    passed: usize,
    accepted: usize,
    valid: usize,
    refused: usize,
    /// Of the inputs that passed.
    hashes: HashSet<u64>,
    largest_size: Option<(i128, String)>,
    /// The earliest run that did not pass, with its counterexample or the fault of the set-up.
    stop: Option<(usize, Result<Box<Counterexample>, Failure>)>,
}

impl Schedule {
    /// Sizes climb from 1 to 100 and start again; with fewer runs, they climb faster.
    fn size(self, run: usize) -> usize {
        let steps = self.runs.min(LARGEST_SIZE);
        1 + run % steps * (LARGEST_SIZE - 1) / (steps - 1).max(1)
    }

    /// A command that makes the same trials, through the one with the index `run`.
    fn command_to_repeat(self, prober: &Prober, run: usize) -> String {
        let [seed, runs] = [
            self.seed.to_string(),
            self.runs.min(LARGEST_SIZE).max(run + 1).to_string(),
        ];
        let mut args = vec![
            prober.submission.task.problem.name.as_str(),
            "--seed",
            &seed,
            "--runs",
            &runs,
        ];
        args.extend((prober.submission.program.profile == Profile::Debug).then_some("--debug"));
        usage::command("stress", &args)
    }
}

pub fn stress(
    submission: &Submission,
    schedule: Schedule,
    pool: &mut Pool,
    events: Events,
) -> Result<Stressed, Failure> {
    let prober = &Prober::new(submission);
    let mut tally = search(prober, schedule, pool, events)?;
    let Some((run, stop)) = tally.stop.take() else {
        return tally.conclude(prober);
    };
    let again = schedule.command_to_repeat(prober, run);
    let found = stop.map_err(|failure| failure.with(Label::Again, &again))?;
    let mut origin = format!("in run {}, {}", run + 1, found.trial.origin());
    if found.failure.verdict == Verdict::Error {
        return Err(found
            .failure
            .with(Label::Found, &origin)
            .with(Label::Again, &again));
    }
    let first_length = found.input.len();
    let problem = &submission.task.problem;
    events(Event::Working(format!(
        "{}: looking for a smaller input",
        problem.name
    )));
    let smallest = shrink(prober, *found, pool)?;
    let failure = prober.with_failing_test(pool.first(), &smallest)?;
    let Counterexample { input, answer, .. } = smallest;
    if input.len() < first_length {
        origin += &format!("; shrunk from {first_length} bytes to {}", input.len());
    }
    let failure = failure
        .with(Label::Found, &origin)
        .with(Label::Again, &again);
    if prober.is_in_doubt() {
        let warnings = vec![doubt_warning(&failure)];
        let doubt = Some(submission.doubted(failure));
        return Ok(Stressed {
            verdict: Verdict::Ran,
            doubt,
            warnings,
            ..tally.summary()
        });
    }
    Err(saved(submission, failure, "stress", input, answer))
}

fn search(
    prober: &Prober,
    schedule: Schedule,
    pool: &mut Pool,
    events: Events,
) -> anyhow::Result<Tally> {
    let started = Instant::now();
    let tally = Mutex::new(Tally::default());
    let try_one = |runner: &mut Runner, run: usize| {
        let size = schedule.size(run);
        events(Event::Working(format!(
            "{}: run {}, size {size}",
            prober.submission.task.problem.name,
            run + 1
        )));
        let (trial, refused) = prober.generate(
            runner,
            schedule.seed.wrapping_add(run as u64),
            Size::Level(size),
        )?;
        let judged = trial.map(|trial| prober.judge(runner, &trial).map(|tried| (trial, tried)));
        Ok((judged.transpose()?, refused))
    };
    pool.for_each(schedule.runs, &|runner, run| {
        let tried = try_one(runner, run);
        let mut tally = tally.lock().expect("no trial panics");
        tally.add(run, tried);
        let is_hopeless = tally.refused > 300 && tally.is_starved();
        if tally.stop.is_some() || is_hopeless || started.elapsed() >= schedule.time {
            Break(())
        } else {
            Continue(())
        }
    })?;
    Ok(tally.into_inner().expect("no trial panics"))
}

impl Tally {
    fn add(&mut self, run: usize, tried: Result<(Option<(Trial, Tried)>, usize), Failure>) {
        if let Ok((tried, refused)) = &tried {
            self.valid += usize::from(tried.is_some());
            self.refused += refused;
        }
        let stop = match tried {
            Ok((None | Some((_, Tried::Skipped)), _)) => return,
            Ok((Some((trial, Tried::Passed { is_accepted })), _)) => {
                self.hashes.insert(trial.hash);
                self.largest_size = self.largest_size.take().max(trial.largest_size());
                self.passed += 1;
                self.accepted += usize::from(is_accepted);
                return;
            }
            Ok((Some((_, Tried::Failed(found))), _)) => Ok(found),
            Err(failure) => Err(failure),
        };
        if self
            .stop
            .as_ref()
            .is_none_or(|(earliest, _)| run < *earliest)
        {
            self.stop = Some((run, stop));
        }
    }

    fn is_starved(&self) -> bool {
        self.refused > MOST_REFUSED_PER_INPUT * self.valid
    }

    fn conclude(&self, prober: &Prober) -> Result<Stressed, Failure> {
        if self.is_starved() {
            let all = counted(self.valid + self.refused, "input");
            let failure = Failure::error(format!(
                "the validator lets almost none through: {} of {all}",
                self.valid
            ));
            return Err(failure.with(
                Label::Hint,
                "tighten input.spec, or write a generator.rs that keeps the guarantee",
            ));
        } else if self.passed == 0 {
            return Err(Failure::error("the brute force answered no input in time"));
        }
        let mut stressed = self.summary();
        let inputs = counted(stressed.different_inputs, "different input");
        if prober.pace.is_crawling() {
            stressed.warnings.push(format!("only the smallest sizes were compared ({inputs}), since the brute force is slow on the others"));
        } else if MOST_RUNS_PER_INPUT * stressed.different_inputs <= stressed.runs {
            let cause = match prober.spec() {
                Some(_) => "input.spec allows few small ones",
                None => "does the generator use its seed?",
            };
            stressed
                .warnings
                .push(format!("the runs had only {inputs}; {cause}"));
        }
        Ok(stressed)
    }

    fn summary(&self) -> Stressed {
        Stressed {
            runs: self.passed,
            different_inputs: self.hashes.len(),
            largest_size: self.largest_size.clone(),
            verdict: if self.accepted > 0 {
                Verdict::Accepted
            } else {
                Verdict::Ran
            },
            doubt: None,
            warnings: Vec::new(),
        }
    }
}
