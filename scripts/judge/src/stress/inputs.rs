//! Makes a valid random input: by `generator.rs`, or else from the spec.

use super::pace::{LARGEST_SIZE, Pace};
use super::trial::Trial;
use crate::judging::{Submission, preview};
use crate::model::{Failure, Label, Limits, Program};
use crate::run::{INPUT, Runner, SPARE};
use crate::spec::{self, Recipe, Spec, Unmade};
use crate::text;
use std::fs;

/// How many seeds are tried for one input that the validator lets through.
const SEEDS_PER_INPUT: u64 = 20;

#[derive(Clone, Copy)]
pub enum Size {
    /// From 1 to 100.
    Level(usize),
    Max,
}

type Maker<'a> = dyn Fn(&mut Runner, u64) -> Result<Option<Trial>, Failure> + 'a;

/// What `make` gives for the first seed whose input the validator lets through, and how many it
/// refused before that.
pub fn first_valid(
    submission: &Submission,
    runner: &mut Runner,
    seed: u64,
    make: &Maker,
) -> Result<(Option<Trial>, usize), Failure> {
    for attempt in 0..SEEDS_PER_INPUT {
        let trial = make(runner, seed.wrapping_add(attempt << 32))?;
        if trial
            .as_ref()
            .map_or(Ok(true), |it| is_valid(submission, runner, &it.text))?
        {
            return Ok((trial, attempt as usize));
        }
    }
    Ok((None, SEEDS_PER_INPUT as usize))
}

pub fn is_valid(
    submission: &Submission,
    runner: &mut Runner,
    mut text: &[u8],
) -> Result<bool, Failure> {
    if submission.helpers.validator.is_none() {
        return Ok(true);
    }
    let input = runner.stage(&mut text, INPUT)?;
    Ok(submission.objection(runner, &input)?.is_none())
}

/// The problem has a spec or a generator. Nothing if an input of this size would be too large.
pub fn random_input(
    submission: &Submission,
    runner: &mut Runner,
    pace: &Pace,
    seed: u64,
    size: Size,
) -> Result<Option<Trial>, Failure> {
    match (&submission.helpers.generator, &submission.task.spec, size) {
        (_, Some(spec), Size::Max) => {
            let sample = spec::generate(spec, &Recipe::largest(seed))?;
            Ok(Some(Trial::of(sample, seed, LARGEST_SIZE)))
        }
        (None, Some(spec), Size::Level(level)) => {
            let size = pace.size(level, Recipe::sized(seed, level, true).has_wide_values());
            by_recipe(spec, Recipe::sized(seed, size, true), size, pace)
        }
        (generator, ..) => {
            let generator = generator.as_ref().expect("inputs are not missing");
            let size = if let Size::Level(level) = size {
                level
            } else {
                LARGEST_SIZE
            };
            run_generator(submission, runner, generator, seed, size).map(Some)
        }
    }
}

pub fn by_recipe(
    spec: &Spec,
    recipe: Recipe,
    size: usize,
    pace: &Pace,
) -> Result<Option<Trial>, Failure> {
    let recipe = recipe.within_bits(pace.widest_bits());
    match spec::generate(spec, &recipe) {
        Err(Unmade::TooLarge(_)) if size > 1 => {
            pace.note(size, 0, None);
            Ok(None)
        }
        generated => Ok(Some(Trial::of(generated?, recipe.seed, size))),
    }
}

/// A warning, if the generator gives two inputs for one seed.
pub fn unsteady_generator(submission: &Submission, runner: &mut Runner) -> Option<String> {
    let generator = submission.helpers.generator.as_ref()?;
    let mut make = || run_generator(submission, runner, generator, 1, LARGEST_SIZE).ok();
    let first = make()?.text;
    // Twice, since an input with few forms may come again by chance.
    (make()?.text != first || make()?.text != first).then(|| {
        format!(
            "{} gives two inputs for one seed, so --seed cannot repeat a search; take all randomness from SEED, and none from the order of a hash map",
            generator.file_name()
        )
    })
}

fn run_generator(
    submission: &Submission,
    runner: &mut Runner,
    generator: &Program,
    seed: u64,
    size: usize,
) -> Result<Trial, Failure> {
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
    submission.fit_spec(&input).map_err(|failure| {
        found(Failure {
            input: preview(&input),
            ..failure
        })
    })?;
    Ok(Trial {
        text: fs::read(input)?,
        seed,
        size,
        sample: None,
        is_near_a_sample: false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_that_is_too_large_lowers_the_sizes_unless_it_is_the_least() {
        let spec = spec::parse("n: 1..=1e18\n[1; n]").unwrap();
        let pace = Pace::new();
        assert!(matches!(
            by_recipe(&spec, Recipe::largest(1), 8, &pace),
            Ok(None)
        ));
        assert_eq!(pace.size(7, false), 1);
        assert!(by_recipe(&spec, Recipe::largest(1), 1, &pace).is_err());
    }
}
