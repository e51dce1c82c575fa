//! Tries input after input, and saves the smallest that fails.

use super::pace::LARGEST_SIZE;
use super::shrinking::shrink;
use super::tester::{Counterexample, Size, Tester, Tried};
use crate::jobs::judging::Submission;
use crate::model::{Event, Events, Failure, Label, Profile, Verdict, counted, usage};
use crate::steps::create::save_counterexample;
use crate::steps::run::{Pool, Runner};
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// The validator lets almost none through if it refuses this many for each that it accepts.
const MOST_REFUSED_PER_INPUT: usize = 30;

#[derive(Clone, Copy)]
pub struct Schedule {
    pub seed: u64,
    pub runs: usize,
    pub time: Duration,
}

/// A search that found nothing.
pub struct Stressed {
    pub runs: usize,
    /// `RAN` if nothing judged the answers.
    pub verdict: Verdict,
}

#[derive(Default)]
struct Tally {
    passed: usize,
    accepted: usize,
    valid: usize,
    refused: usize,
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
    fn command_to_repeat(self, tester: &Tester, run: usize) -> String {
        let [seed, runs] =
            [self.seed.to_string(), self.runs.min(LARGEST_SIZE).max(run + 1).to_string()];
        let mut args =
            vec![tester.submission.task.problem.name.as_str(), "--seed", &seed, "--runs", &runs];
        args.extend((tester.submission.program.profile == Profile::Debug).then_some("--debug"));
        usage::command("stress", &args)
    }
}

pub fn stress(
    submission: &Submission,
    schedule: Schedule,
    pool: &mut Pool,
    events: Events,
) -> Result<Stressed, Failure> {
    let tester = &Tester::new(submission);
    let tally = search(tester, schedule, pool, events)?;
    let Some((run, stop)) = tally.stop else {
        return tally.conclude();
    };
    let again = schedule.command_to_repeat(tester, run);
    let found = stop.map_err(|failure| failure.with(Label::Again, &again))?;
    let mut origin = format!("in run {}, {}", run + 1, found.trial.origin());
    if found.failure.verdict == Verdict::Error {
        return Err(found.failure.with(Label::Found, &origin).with(Label::Again, &again));
    }
    let first_length = found.input.len();
    let problem = &submission.task.problem;
    events(Event::Working(format!("{}: looking for a smaller input", problem.name)));
    let Counterexample { failure, input, answer, .. } = shrink(tester, *found, pool)?;
    if input.len() < first_length {
        origin += &format!("; shrunk from {first_length} bytes to {}", input.len());
    }
    let failure = failure.with(Label::Found, &origin).with(Label::Again, &again);
    let failure = match save_counterexample(problem, input, answer) {
        Ok((case, files)) => {
            let rerun = usage::command("check", &[&problem.name, "--case", &case]);
            failure
                .with(Label::Saved, &submission.workspace.show(&files.input))
                .with(Label::Rerun, &rerun)
        }
        Err(error) => failure.with(Label::NotSaved, &format!("{error:#}")),
    };
    Err(failure.with(Label::Rustc, &submission.program.warnings))
}

fn search(
    tester: &Tester,
    schedule: Schedule,
    pool: &mut Pool,
    events: Events,
) -> anyhow::Result<Tally> {
    let (started, tally) = (Instant::now(), Mutex::new(Tally::default()));
    let try_one = |runner: &mut Runner, run: usize| {
        let size = schedule.size(run);
        events(Event::Working(format!(
            "{}: run {}, size {size}",
            tester.submission.task.problem.name,
            run + 1
        )));
        let (trial, refused) =
            tester.generate(runner, schedule.seed.wrapping_add(run as u64), Size::Level(size))?;
        Ok((trial.map(|trial| tester.judge(runner, &trial)).transpose()?, refused))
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
    fn add(&mut self, run: usize, tried: Result<(Option<Tried>, usize), Failure>) {
        if let Ok((tried, refused)) = &tried {
            self.valid += usize::from(tried.is_some());
            self.refused += refused;
        }
        let stop = match tried {
            Ok((None | Some(Tried::Skipped), _)) => return,
            Ok((Some(Tried::Passed { is_accepted }), _)) => {
                self.passed += 1;
                self.accepted += usize::from(is_accepted);
                return;
            }
            Ok((Some(Tried::Failed(found)), _)) => Ok(found),
            Err(failure) => Err(failure),
        };
        if self.stop.as_ref().is_none_or(|(earliest, _)| run < *earliest) {
            self.stop = Some((run, stop));
        }
    }

    fn is_starved(&self) -> bool {
        self.refused > MOST_REFUSED_PER_INPUT * self.valid
    }

    fn conclude(&self) -> Result<Stressed, Failure> {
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
        Ok(Stressed {
            runs: self.passed,
            verdict: if self.accepted > 0 { Verdict::Accepted } else { Verdict::Ran },
        })
    }
}
