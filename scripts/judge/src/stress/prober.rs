//! Makes one input, and judges the solution on it.

use super::pace::{LARGEST_SIZE, Pace};
use crate::judging::{Submission, blame_brute, preview, run_brute, with_failing_test};
use crate::model::{Failure, Label, Limits, Program};
use crate::run::{ANSWER, INPUT, Runner, SPARE};
use crate::spec::{self, Recipe, Sample, Spec, Unmade};
use crate::text;
use std::fs;
use xxhash_rust::xxh3::xxh3_64;

/// How many seeds are tried for one input that the validator lets through.
const SEEDS_PER_INPUT: u64 = 20;

pub struct Prober<'a> {
    pub submission: &'a Submission<'a>,
    pub pace: Pace,
}

#[derive(Clone, Copy)]
pub enum Size {
    /// From 1 to 100.
    Level(usize),
    Max,
}

/// An input that the runner holds, and how it came about.
#[derive(Clone)]
pub struct Trial {
    pub seed: u64,
    pub size: usize,
    has_wide_values: bool,
    /// Of the input's text.
    pub hash: u64,
    /// Only an input from the spec has one.
    pub sample: Option<Sample>,
}

pub enum Tried {
    /// Says whether anything judged the answer.
    Passed {
        is_accepted: bool,
    },
    /// The brute force would take too long, or fails on what may be no valid input.
    Skipped,
    Failed(Box<Counterexample>),
}

pub struct Counterexample {
    pub trial: Trial,
    pub failure: Failure,
    pub input: Vec<u8>,
    /// The output of the brute force, if there is one.
    pub answer: Option<Vec<u8>>,
}

impl<'a> Prober<'a> {
    pub fn new(submission: &'a Submission<'a>) -> Self {
        Self {
            submission,
            pace: Pace::new(),
        }
    }

    /// The spec, if the inputs come from it.
    pub fn spec(&self) -> Option<&'a Spec> {
        self.submission
            .task
            .spec
            .as_ref()
            .filter(|_| self.submission.helpers.generator.is_none())
    }

    /// Whether the inputs may break a guarantee of the statement.
    pub fn is_in_doubt(&self) -> bool {
        self.spec().is_some() && !self.submission.assumptions().is_empty()
    }

    /// The same failure, with the test that fails if the input has several.
    pub fn with_failing_test(
        &self,
        runner: &mut Runner,
        found: &Counterexample,
    ) -> Result<Failure, Failure> {
        let Some(answer) = &found.answer else {
            return Ok(found.failure.clone());
        };
        if !self
            .submission
            .task
            .spec
            .as_ref()
            .is_some_and(Spec::has_many_tests)
        {
            return Ok(found.failure.clone());
        }
        let input = runner.stage(&mut &found.input[..], INPUT)?;
        let answer = runner.stage(&mut &answer[..], ANSWER)?;
        let result = self.submission.judge(runner, &input, Some(&answer));
        let result = with_failing_test(self.submission, runner, [&input, &answer], result);
        Ok(Failure {
            test: result.failure.and_then(|it| it.test),
            ..found.failure.clone()
        })
    }

    /// Gives the runner a valid input. Also returns how many the validator refused before it.
    pub fn generate(
        &self,
        runner: &mut Runner,
        seed: u64,
        size: Size,
    ) -> Result<(Option<Trial>, usize), Failure> {
        let mut refused = 0;
        for attempt in 0..SEEDS_PER_INPUT {
            let seed = seed.wrapping_add(attempt << 32);
            let trial = match (
                &self.submission.helpers.generator,
                &self.submission.task.spec,
                size,
            ) {
                (_, Some(spec), Size::Max) | (None, Some(spec), _) => {
                    self.generate_by_spec(runner, spec, seed, size)?
                }
                (generator, ..) => Some(self.run_generator(
                    runner,
                    generator.as_ref().expect("inputs are not missing"),
                    seed,
                    size,
                )?),
            };
            if trial.is_none()
                || self
                    .submission
                    .objection(runner, &runner.path(INPUT))?
                    .is_none()
            {
                return Ok((trial, refused));
            }
            refused += 1;
        }
        Ok((None, refused))
    }

    fn run_generator(
        &self,
        runner: &mut Runner,
        generator: &Program,
        seed: u64,
        size: Size,
    ) -> Result<Trial, Failure> {
        let size = if let Size::Level(level) = size {
            level
        } else {
            LARGEST_SIZE
        };
        let found =
            |failure: Failure| failure.with(Label::Found, &format!("by `generator {seed} {size}`"));
        let run = runner.run(
            generator,
            &[&seed.to_string(), &size.to_string()],
            None,
            SPARE,
            Limits::HELPER,
        )?;
        run.blame_helper(generator).map_err(found)?;
        let input = runner.stage(&mut text::open(&runner.path(SPARE))?, INPUT)?;
        self.submission.fit_spec(&input).map_err(|failure| {
            found(Failure {
                input: preview(&input),
                ..failure
            })
        })?;
        let hash = xxh3_64(&fs::read(input)?);
        Ok(Trial {
            seed,
            size,
            has_wide_values: false,
            hash,
            sample: None,
        })
    }

    fn generate_by_spec(
        &self,
        runner: &Runner,
        spec: &Spec,
        seed: u64,
        size: Size,
    ) -> Result<Option<Trial>, Failure> {
        let (recipe, size) = match size {
            Size::Max => (Recipe::largest(seed), LARGEST_SIZE),
            Size::Level(level) => {
                let allows_wide_values = self.pace.allows_wide_values();
                let size = self.pace.size(
                    level,
                    Recipe::sized(seed, level, allows_wide_values).has_wide_values(),
                );
                (Recipe::sized(seed, size, allows_wide_values), size)
            }
        };
        let sample = match spec::generate(spec, &recipe) {
            Err(Unmade::TooLarge(_)) if recipe.is_for_stress() && size > 1 => {
                self.pace.note(size, false, None);
                return Ok(None);
            }
            generated => generated?,
        };
        runner.stage(&mut &sample.text[..], INPUT)?;
        Ok(Some(Trial {
            seed,
            size,
            has_wide_values: recipe.has_wide_values(),
            hash: xxh3_64(&sample.text),
            sample: Some(sample),
        }))
    }

    /// Judges the solution on the input that the runner holds.
    pub fn judge(&self, runner: &mut Runner, trial: &Trial) -> Result<Tried, Failure> {
        let input = runner.path(INPUT);
        let mut answer = None;
        if let Some(brute) = &self.submission.helpers.brute {
            let can_be_smaller =
                trial.sample.is_some() && (trial.size > 1 || trial.has_wide_values);
            let time_ms = if can_be_smaller {
                self.pace.patience_ms()
            } else {
                Limits::HELPER.time_ms
            };
            let run = run_brute(runner, self.submission.problem(), brute, &input, time_ms)?;
            self.pace.note(
                trial.size,
                trial.has_wide_values,
                run.broken_limit().is_none().then_some(run.cost.cpu),
            );
            let is_too_slow = can_be_smaller && run.broken_limit().is_some();
            let may_be_invalid = self.is_in_doubt() && run.failure().is_some();
            if is_too_slow || may_be_invalid {
                return Ok(Tried::Skipped);
            }
            blame_brute(self.submission, brute, &run, &input)?;
            answer = Some(runner.path(ANSWER));
        }
        let result = self.submission.judge(runner, &input, answer.as_deref());
        let Some(failure) = result.failure else {
            return Ok(Tried::Passed {
                is_accepted: result.is_accepted,
            });
        };
        let input = fs::read(input)?;
        let answer = answer.map(fs::read).transpose()?;
        Ok(Tried::Failed(Box::new(Counterexample {
            trial: trial.clone(),
            failure,
            input,
            answer,
        })))
    }
}

impl Trial {
    /// Its greatest size and the name of that; or else the size that the generator was given.
    pub fn largest_size(&self) -> Option<(i128, String)> {
        match &self.sample {
            Some(sample) => sample.largest_size.clone(),
            None => Some((self.size as i128, String::new())),
        }
    }
    pub fn origin(&self) -> String {
        match self.sample {
            Some(_) => format!("from input.spec at size {}", self.size),
            None => format!("by `generator {} {}`", self.seed, self.size),
        }
    }
}
