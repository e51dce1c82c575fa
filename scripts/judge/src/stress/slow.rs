//! Searches recipes for the input that costs most.
//!
//! Recipes are tried at a fraction of their sizes, where a run is quick and a quadratic one
//! already stands out. The costliest are varied, and run at full size.

use super::growth::growth;
use super::leaders::{Leaders, Rank};
use super::saving::{offered, saved};
use super::schedule::Schedule;
use crate::judging::{Provenance, Submission};
use crate::model::NextStep;
use crate::model::{
    CaseResult, Cost, Event, Events, Failure, Label, Limits, Outcome, Profile, Reason, Verdict,
};
use crate::run::{INPUT, Pool, Runner};
use crate::spec::{self, Cookbook, Recipe, Sample, Spec};
use fastrand::Rng;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

/// Sizes are divided only while a trial's input stays this large.
const SMALLEST_TRIAL_BYTES: usize = 30_000;
/// The search goes on after an input that is only a little over the limit, but not for ever.
const MOST_NEAR_MISSES: usize = 3;
/// The growth is measured up to a run of this length.
const LONG_RUN: Duration = Duration::from_millis(300);

/// A search in which no limit broke for certain.
pub struct Slowest {
    pub runs: usize,
    /// The greatest time and the greatest memory, perhaps of two inputs.
    pub cost: Cost,
    pub limits: Limits,
    /// Of the slowest input.
    pub recipe: String,
    pub growth: Option<String>,
    pub again: Option<NextStep>,
    /// `Ran`, or unsure.
    pub outcome: Outcome,
    pub warnings: Vec<String>,
}

struct SlowSearch<'a> {
    submission: &'a Submission<'a>,
    spec: &'a Spec,
    cookbook: Cookbook,
    /// For trials.
    divisor: i128,
    record: Mutex<Findings>,
}

#[derive(Default)]
struct Findings {
    leaders: Leaders,
    runs: usize,
    /// The time that went into trials, and into runs at full size.
    spent: [Duration; 2],
    peak: Cost,
    near_misses: usize,
    /// The time and the number of the slowest recipe at full size.
    slowest: Option<(Duration, u64)>,
    /// The earliest failure, which is not confirmed yet.
    suspect: Option<Suspect>,
}

struct Suspect {
    run: usize,
    number: u64,
    divisor: i128,
}

pub fn find_slowest(
    submission: &Submission,
    schedule: Schedule,
    pool: &mut Pool,
    events: Events,
) -> Result<Slowest, Failure> {
    submission.try_checker_as_jury(pool.first());
    let search = SlowSearch::new(submission)?;
    let mut started = Instant::now();

    let mut next_run = 0;
    let mut warnings = Vec::new();
    let mut outcome = Outcome::Ran;
    while next_run < schedule.runs {
        let is_over = move || started.elapsed() >= schedule.time;
        pool.for_each(schedule.runs - next_run, &|runner, index| {
            search.try_recipe(runner, schedule.seed, next_run + index, events);
            if is_over() || search.record().suspect.is_some() {
                Break(())
            } else {
                Continue(())
            }
        })?;
        let Some(suspect) = search.record().suspect.take() else {
            break;
        };
        events(Event::Working(format!(
            "{}: confirming a failure",
            submission.problem().name
        )));
        let was_over = is_over();
        let confirming = Instant::now();
        match search.confirm(pool.first(), &suspect) {
            Some((Outcome::Failed(failure), _)) if failure.verdict == Verdict::Error => {
                return Err(failure);
            }
            Some((Outcome::Failed(failure), input)) => {
                return Err(saved(submission, failure, "slow", input, None));
            }
            Some((unsure, input)) => {
                outcome = offered(submission, unsure, &input, None, None)?;
                search.record().near_misses += 1;
                if outcome.reason() != Some(Reason::NearTheLimit)
                    || search.record().near_misses == MOST_NEAR_MISSES
                {
                    break;
                }
                // A worse input may follow, so the search gets this time back.
                started += confirming.elapsed();
            }
            None => {
                let again = search.command_to_repeat(suspect.number).as_command();
                warnings.push(format!(
                    "one input failed once, and passed when it ran alone: {again}"
                ));
            }
        }
        next_run = if was_over {
            schedule.runs
        } else {
            suspect.run + 1
        };
    }
    search.conclude(pool.first(), outcome, warnings)
}

impl<'a> SlowSearch<'a> {
    fn new(submission: &'a Submission<'a>) -> Result<Self, Failure> {
        let spec = submission.task.spec.as_ref().expect("it was asked for");
        let is_large = |&divisor: &i128| {
            let recipe = Recipe::largest(1).divided(divisor);
            spec::generate(spec, &recipe).is_ok_and(|it| it.text.len() >= SMALLEST_TRIAL_BYTES)
        };
        let divisor = [10, 3].into_iter().find(is_large).unwrap_or(1);
        if divisor == 1 {
            // A spec that nothing meets is refused once, not for each recipe.
            spec::generate(spec, &Recipe::largest(1))?;
        }
        Ok(Self {
            submission,
            spec,
            cookbook: Cookbook::of(spec),
            divisor,
            record: Mutex::default(),
        })
    }

    fn record(&self) -> MutexGuard<'_, Findings> {
        self.record.lock().expect("no trial panics")
    }

    /// The seed is the first recipe's number. The extremes follow, and then the leaders' kin.
    fn try_recipe(&self, runner: &mut Runner, seed: u64, run: usize, events: Events) {
        let number = match run {
            0 => seed,
            _ if run <= self.cookbook.extreme_count() => run as u64 - 1,
            _ => self
                .record()
                .leaders
                .next(&mut Rng::with_seed(seed ^ ((run as u64) << 32))),
        };
        let worst = self.record().peak.cpu.as_millis();
        let name = &self.submission.problem().name;
        events(Event::Working(format!(
            "{name}: recipe {}, slowest {worst} ms",
            run + 1
        )));
        let Some(cost) = self.measure(
            runner,
            Suspect {
                run,
                number,
                divisor: self.divisor,
            },
        ) else {
            return;
        };
        let mut record = self.record();
        record.runs += 1;
        // Once an input is near the limit, only a clearly worse one is worth a run at full size.
        let has_time = record.spent[1] < record.spent[0] / 2 && record.near_misses == 0;
        let needed = if has_time { Rank::Close } else { Rank::Ahead };
        let is_promising = record.leaders.note(number, cost) >= needed || run == 0;
        drop(record);
        if is_promising && self.divisor > 1 {
            self.measure(
                runner,
                Suspect {
                    run,
                    number,
                    divisor: 1,
                },
            );
        }
    }

    /// The cost of a run that went well. One that did not becomes the suspect.
    fn measure(&self, runner: &mut Runner, trial: Suspect) -> Option<Cost> {
        let started = Instant::now();
        let (_, result) = self.run(runner, trial.number, trial.divisor)?;
        let mut record = self.record();
        record.spent[usize::from(trial.divisor == 1)] += started.elapsed();
        if result.outcome.evidence().is_some() {
            if record
                .suspect
                .as_ref()
                .is_none_or(|earliest| trial.run < earliest.run)
            {
                record.suspect = Some(trial);
            }
            return None;
        }
        record.peak = record.peak.max(result.cost);
        if trial.divisor == 1 {
            record.slowest = record.slowest.max(Some((result.cost.cpu, trial.number)));
        }
        Some(result.cost)
    }

    /// Nothing if the recipe gives no valid input.
    fn run(&self, runner: &mut Runner, number: u64, divisor: i128) -> Option<(Sample, CaseResult)> {
        let sample =
            spec::generate(self.spec, &self.cookbook.recipe(number).divided(divisor)).ok()?;
        let mut judge = || {
            let input = runner.stage(&mut &sample.text[..], INPUT)?;
            let is_valid = self.submission.objection(runner, &input)?.is_none();
            Ok(is_valid.then(|| {
                self.submission
                    .judge(runner, &input, None, Provenance::Spec)
            }))
        };
        let result =
            judge().unwrap_or_else(|failure| Some(CaseResult::of(Outcome::Failed(failure))))?;
        Some((sample, result))
    }

    /// The outcome and its input, if it looks wrong again while nothing else runs.
    fn confirm(&self, runner: &mut Runner, suspect: &Suspect) -> Option<(Outcome, Vec<u8>)> {
        let sample = spec::generate(
            self.spec,
            &self
                .cookbook
                .recipe(suspect.number)
                .divided(suspect.divisor),
        )
        .ok()?;
        let input = runner.stage(&mut &sample.text[..], INPUT).ok()?;
        let mut outcome = match self.submission.objection(runner, &input) {
            Ok(_) => {
                self.submission
                    .judge_alone(runner, &input, None, Provenance::Spec)
                    .outcome
            }
            Err(failure) => Outcome::Failed(failure),
        };
        let failure = outcome.evidence_mut()?;
        let is_slow = failure.verdict == Verdict::TimeLimit;
        let growth = is_slow.then(|| self.growth(runner, suspect.number, suspect.divisor * 2));
        *failure = failure
            .clone()
            .with(
                Label::Recipe,
                &self.describe(suspect.number, suspect.divisor),
            )
            .with(Label::Growth, &growth.flatten().unwrap_or_default())
            .with_step(Label::Again, self.command_to_repeat(suspect.number));
        Some((outcome, sample.text))
    }

    /// Doubles the sizes, up to those for `last_divisor`.
    fn growth(&self, runner: &mut Runner, number: u64, last_divisor: i128) -> Option<String> {
        let mut times: Vec<(i128, Duration)> = Vec::new();
        let mut size_name = String::new();
        for halvings in (0..8).rev() {
            let (sample, result) = self.run(runner, number, last_divisor << halvings)?;
            let (size, name) = sample
                .largest_size
                .filter(|_| result.outcome.evidence().is_none())?;
            if times.last().is_none_or(|(smaller, _)| *smaller < size) {
                times.push((size, result.cost.cpu));
                size_name = name;
            }
            if result.cost.cpu > LONG_RUN {
                break;
            }
        }
        growth(
            &times,
            if size_name.is_empty() {
                "n"
            } else {
                &size_name
            },
        )
    }

    fn describe(&self, number: u64, divisor: i128) -> String {
        spec::describe(self.spec, &self.cookbook.recipe(number).divided(divisor)).join("\n")
    }

    fn command_to_repeat(&self, number: u64) -> NextStep {
        let seed = number.to_string();
        let mut args = vec![
            &*self.submission.problem().name,
            "--slow",
            "--seed",
            &seed,
            "--runs",
            "1",
        ];
        args.extend((self.submission.program.profile == Profile::Debug).then_some("--debug"));
        NextStep::repeat("stress", &args)
    }

    fn conclude(
        &self,
        runner: &mut Runner,
        outcome: Outcome,
        mut warnings: Vec<String>,
    ) -> Result<Slowest, Failure> {
        let Findings {
            runs,
            peak,
            slowest,
            ..
        } = std::mem::take(&mut *self.record());
        if slowest.is_none() && outcome.evidence().is_none() && warnings.is_empty() {
            let hint = "search for longer, or tighten input.spec if the validator refuses them";
            return Err(
                Failure::error("no recipe gave a valid input of full size").with(Label::Hint, hint)
            );
        }
        let limits = self.submission.limits;
        if peak.cpu > limits.time() / 2 && self.submission.program.profile == Profile::Release {
            warnings.push(
                "the slowest input took over half of the time limit; the judge may be slower"
                    .into(),
            );
        }
        let number = slowest
            .map(|(_, number)| number)
            .filter(|_| outcome.evidence().is_none());
        Ok(Slowest {
            runs,
            cost: peak,
            limits,
            recipe: number.map(|it| self.describe(it, 1)).unwrap_or_default(),
            growth: number.and_then(|it| self.growth(runner, it, 1)),
            again: number.map(|it| self.command_to_repeat(it)),
            outcome,
            warnings,
        })
    }
}
