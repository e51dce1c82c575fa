//! Tries input after input, and makes the first that looks wrong as small as it gets.

use super::explorer::{Explorer, constants_of, samples_of};
use super::inputs::{Size, first_valid, is_valid, random_input};
use super::pace::LARGEST_SIZE;
use super::schedule::Schedule;
use super::shrinking::shrink;
use super::tally::Tally;
use super::trial::Trial;
use super::trial_runner::{Skip, TrialRunner, Tried};
use crate::model::{Event, Events, Failure, Label, Outcome, Reason, Verdict, counted};
use crate::run::INPUT;
use crate::run::{Pool, Runner};
use crate::spec::{self, Recipe};
use std::ops::ControlFlow::{Break, Continue};
use std::sync::OnceLock;
use std::time::Instant;

/// What is learned counts from the next batch on, so the cores' timing changes nothing.
const BATCH: usize = 32;
/// Under an `assume`, the least input of this many kinds is shown.
const MOST_KINDS: usize = 3;
pub struct Stressed {
    pub outcome: Outcome,
    /// The least input that looks wrong, if any does.
    pub found: Option<Tried>,
    /// Those of other kinds, under an `assume`.
    pub others: Vec<Outcome>,
    pub tally: Tally,
    pub warnings: Vec<String>,
}

impl Stressed {
    pub fn of_one(tried: Tried) -> Self {
        let mut tally = Tally::default();
        tally.note_run(&tried);
        Self {
            outcome: tried.outcome.clone(),
            found: Some(tried),
            others: Vec::new(),
            tally,
            warnings: Vec::new(),
        }
    }
}

struct Search<'a> {
    trial_runner: &'a TrialRunner<'a>,
    schedule: Schedule,
    explorer: Option<Explorer<'a>>,
    tally: Tally,
    /// One sure failure, or else the least input of each kind that is unsure. Each has its run's index.
    found: Vec<(usize, Tried)>,
    is_out_of_time: bool,
}

enum Run {
    /// No valid input came of it.
    Empty,
    Repeat,
    Judged(Result<Tried, Skip>),
}

pub fn stress(
    trial_runner: &TrialRunner,
    schedule: Schedule,
    pool: &mut Pool,
    events: Events,
) -> Result<Stressed, Failure> {
    let submission = trial_runner.submission;
    submission.try_checker_as_jury(pool.first());
    let mut search = Search {
        trial_runner,
        schedule,
        explorer: trial_runner.spec().map(|spec| {
            Explorer::new(spec, constants_of(submission), schedule.tiny_runs())
                .with_samples(&samples_of(submission))
        }),
        tally: Tally::default(),
        found: Vec::new(),
        is_out_of_time: false,
    };
    search.try_small_inputs(pool, events)?;
    if search.found.is_empty()
        && trial_runner.has_reference()
        && trial_runner.pace.is_brisk()
        && schedule.goes_on_to_large_inputs()
    {
        search.try_large_inputs(pool, events)?;
    }
    if let [(_, tried)] = &mut search.found[..]
        && tried.is_out_of_time
    {
        let runner = pool.first();
        let input = runner.stage(&mut &tried.trial.text[..], INPUT)?;
        tried.outcome = submission
            .judge_alone(runner, &input, None, tried.trial.provenance())
            .outcome;
        search
            .found
            .retain(|(_, tried)| tried.outcome.evidence().is_some());
    }
    if search.found.is_empty() {
        return Ok(search.without_a_find());
    }
    events(Event::Working(format!(
        "{}: looking for a smaller input",
        submission.problem().name
    )));
    search
        .found
        .sort_by_key(|(_, tried)| tried.trial.text.len());
    let mut least = Vec::new();
    for (run, found) in search.found.into_iter().take(MOST_KINDS) {
        least.push(shrunk_and_explained(
            trial_runner,
            found,
            schedule,
            run,
            pool,
        )?);
    }
    // Shrinking may have turned a doubt into a failure.
    least.sort_by_key(|tried| (!tried.outcome.is_failed(), tried.trial.text.len()));
    let found = least.remove(0);
    least.retain(|_| !found.outcome.is_failed());
    Ok(Stressed {
        outcome: found.outcome.clone(),
        found: Some(found),
        others: least.into_iter().map(|tried| tried.outcome).collect(),
        tally: search.tally,
        warnings: Vec::new(),
    })
}

fn shrunk_and_explained(
    trial_runner: &TrialRunner,
    mut found: Tried,
    schedule: Schedule,
    run: usize,
    pool: &mut Pool,
) -> Result<Tried, Failure> {
    let mut origin = format!("in run {}, {}", run + 1, found.trial.origin());
    let first_length = found.trial.text.len();
    if found.outcome.verdict() != Verdict::Error
        && found.outcome.reason() != Some(Reason::NearTheLimit)
    {
        found = shrink(trial_runner, found, pool)?;
    }
    if found.trial.text.len() < first_length {
        origin += &format!(
            "; shrunk from {first_length} bytes to {}",
            found.trial.text.len()
        );
    }
    found.outcome = trial_runner.with_failing_test(pool.first(), &found)?;
    if let Some(failure) = found.outcome.evidence_mut() {
        let again = schedule.command_to_repeat(trial_runner.submission, run);
        *failure = failure
            .clone()
            .with(Label::Found, &origin)
            .with_step(Label::Again, again);
    }
    Ok(found)
}

impl Search<'_> {
    fn try_small_inputs(&mut self, pool: &mut Pool, events: Events) -> Result<(), Failure> {
        let Self {
            trial_runner,
            schedule,
            ..
        } = *self;
        let started = Instant::now();
        let mut first = 0;
        while first < schedule.runs && !self.is_over() {
            events(Event::Working(format!(
                "{}: run {}",
                trial_runner.submission.problem().name,
                first + 1
            )));
            let runs: Vec<_> = (0..BATCH.min(schedule.runs - first))
                .map(|_| OnceLock::new())
                .collect();
            pool.for_each(runs.len(), &|runner, index| {
                let run = runs[index].get_or_init(|| self.run(runner, first + index));
                let is_last = match run {
                    Ok((Run::Judged(Ok(tried)), _)) => tried.outcome.is_failed(),
                    run => run.is_err(),
                };
                if is_last || started.elapsed() >= schedule.time {
                    Break(())
                } else {
                    Continue(())
                }
            })?;
            for run in runs.into_iter().map_while(OnceLock::into_inner) {
                if self.is_over() {
                    break;
                }
                let again = || schedule.command_to_repeat(trial_runner.submission, first);
                let (run, refused) =
                    run.map_err(|failure| failure.with_step(Label::Again, again()))?;
                self.tally
                    .note_validation(!matches!(run, Run::Empty), refused);
                self.note(first, run);
                first += 1;
            }
            self.is_out_of_time = first < schedule.runs && started.elapsed() >= schedule.time;
        }
        Ok(())
    }

    /// Finds what goes wrong only at size, for as long as the reference keeps up.
    fn try_large_inputs(&mut self, pool: &mut Pool, events: Events) -> Result<(), Failure> {
        let Self {
            trial_runner,
            schedule,
            ..
        } = *self;
        let Some(spec) = trial_runner.spec() else {
            return Ok(());
        };
        let started = Instant::now();
        events(Event::Working(format!(
            "{}: large inputs",
            trial_runner.submission.problem().name
        )));
        let extremes = spec::extremes(spec);
        let divided = |divisor| {
            extremes
                .iter()
                .map(move |(_, recipe)| recipe.clone().divided(divisor))
        };
        // From small to large, since the first that the reference is too slow for ends the list.
        let recipes = (divided(i128::MAX).map(Recipe::recorded))
            .chain(spec::thue_morse(spec))
            .chain(divided(50))
            .chain(divided(1));
        let run = |runner: &mut Runner, recipe: &Recipe| {
            let sample =
                (started.elapsed() < schedule.time).then(|| spec::generate(spec, recipe).ok());
            match sample.flatten() {
                Some(sample) if is_valid(trial_runner.submission, runner, &sample.text)? => {
                    self.judge(runner, Trial::of(sample, recipe.seed, LARGEST_SIZE + 1))
                }
                _ => Ok(Run::Empty),
            }
        };
        let is_last = |run: &Result<Run, Failure>| match run {
            Ok(Run::Judged(Ok(tried))) => tried.outcome.evidence().is_some(),
            Ok(Run::Empty | Run::Repeat) => false,
            _ => true,
        };
        for run in pool.map_until(&Vec::from_iter(recipes), run, is_last)? {
            if let run @ Run::Judged(Ok(_)) = run? {
                self.note(Schedule::USUAL.runs - 1, run);
            }
        }
        Ok(())
    }

    /// Also returns how many inputs the validator refused.
    fn run(&self, runner: &mut Runner, index: usize) -> Result<(Run, usize), Failure> {
        let TrialRunner {
            submission, pace, ..
        } = self.trial_runner;
        let first_seed = self.schedule.seed.wrapping_add(index as u64);
        let make = |runner: &mut Runner, seed| {
            let proposed = self
                .explorer
                .as_ref()
                .and_then(|it| it.propose(index, seed, seed == first_seed, pace));
            match proposed.filter(|trial| !self.tally.has_seen(&trial.text)) {
                Some(trial) => Ok(Some(trial)),
                None => random_input(
                    submission,
                    runner,
                    pace,
                    seed,
                    Size::Level(self.schedule.size(index)),
                ),
            }
        };
        let (trial, refused) = first_valid(submission, runner, first_seed, &make)?;
        Ok((
            trial.map_or(Ok(Run::Empty), |trial| self.judge(runner, trial))?,
            refused,
        ))
    }

    fn judge(&self, runner: &mut Runner, trial: Trial) -> Result<Run, Failure> {
        if self.tally.has_seen(&trial.text) {
            return Ok(Run::Repeat);
        }
        self.trial_runner.judge(runner, trial).map(Run::Judged)
    }

    fn note(&mut self, index: usize, run: Run) {
        match run {
            Run::Empty => {}
            Run::Repeat => self.tally.runs += 1,
            Run::Judged(Err(skip)) => self.tally.note_skip(skip),
            Run::Judged(Ok(tried)) => {
                self.tally.note_run(&tried);
                if let Some(explorer) = &mut self.explorer {
                    explorer.learn(&tried.trial, &tried.answer);
                }
                self.keep(index, tried);
            }
        }
    }

    fn keep(&mut self, index: usize, tried: Tried) {
        if tried.outcome.is_failed() {
            self.found = vec![(index, tried)];
        } else if tried.outcome.evidence().is_some() {
            match self
                .found
                .iter_mut()
                .find(|(_, known)| known.kind == tried.kind)
            {
                Some(known)
                    if tried.kind.is_some()
                        && tried.trial.text.len() < known.1.trial.text.len() =>
                {
                    *known = (index, tried)
                }
                Some(_) => {}
                None => self.found.push((index, tried)),
            }
        }
    }

    fn is_over(&self) -> bool {
        // Nothing that is found later could settle a difference from an earlier version.
        let is_final = |it: &Outcome| it.is_failed() || it.reason() == Some(Reason::EarlierVersion);
        let has_found = self.found.iter().any(|(_, it)| is_final(&it.outcome));
        has_found || self.is_out_of_time || self.tally.is_hopeless()
    }

    fn without_a_find(self) -> Stressed {
        let Self {
            trial_runner,
            tally,
            ..
        } = self;
        let is_of_the_generator = trial_runner.spec().is_none();
        let repeats_itself = is_of_the_generator && tally.is_mostly_repeats();
        let has_run_dry = !is_of_the_generator && tally.is_mostly_repeats();
        let outcome = tally.outcome(!has_run_dry);
        let inputs = counted(tally.different_inputs, "different input");
        let warning = match outcome.evidence() {
            Some(_) => None,
            None if trial_runner.pace.is_crawling() => Some(format!(
                "only the smallest sizes were compared ({inputs}), since the brute force is slow on the others"
            )),
            None if repeats_itself => Some(format!(
                "the runs had only {inputs}; does the generator use its seed?"
            )),
            None => has_run_dry
                .then(|| format!("the runs had only {inputs}; input.spec allows few small ones")),
        };
        Stressed {
            outcome,
            found: None,
            others: Vec::new(),
            tally,
            warnings: Vec::from_iter(warning),
        }
    }
}
