//! Generates a problem's extremes, or finds them in the cache.

use super::cache::{Cache, CacheFolder};
use super::submission::Submission;
use super::task::Extremes;
use crate::model::{Case, Event, Events, Failure, Label, counted};
use crate::run::{Pool, Runner};
use crate::spec::{self, Recipe, Spec, Unmade};
use crate::system::{fingerprint, judge_version, wire};
use anyhow::Result;
use nanoserde::{DeBin, SerBin};
use std::collections::HashSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use xxhash_rust::xxh3::{xxh3_64, xxh3_128};

/// How many seeds are tried for an extreme that the validator refuses.
const SEEDS: u64 = 5;
/// The file that lists a folder's extremes.
const INDEX: &str = "index";

pub struct ExtremeInputs {
    held_folder: CacheFolder,
    listed: Vec<(String, Generated)>,
}

#[derive(Clone, Copy, PartialEq, SerBin, DeBin)]
enum Generated {
    Kept,
    /// It is the same as an earlier one.
    Repeated,
    /// By the validator.
    Refused,
    /// No such input meets the spec.
    Unmade,
}

/// The problem's extremes, from the cache if the spec, the validator and the judge are the same.
pub fn extreme_inputs(
    submission: &Submission,
    pool: &mut Pool,
    events: Events,
) -> Result<ExtremeInputs, Failure> {
    let name = &submission.problem().name;
    let spec = submission
        .task
        .spec
        .as_ref()
        .ok_or(Failure::error("there is no input.spec"))?;
    let cache = Cache::open(submission.workspace)?;
    let identity = identity(submission);
    let held_folder = match cache.find(name, identity)? {
        Some(held_folder) => held_folder,
        None => {
            events(Event::Working(format!("Generating the extremes of {name}")));
            let staged = cache.staging()?;
            write_all(submission, spec, &staged.folder, pool)?;
            cache.store(staged, name, identity)?
        }
    };
    let listed = wire::receive(&mut File::open(held_folder.folder.join(INDEX))?)?;
    Ok(ExtremeInputs {
        held_folder,
        listed,
    })
}

fn identity(submission: &Submission) -> u64 {
    let validator_files = submission.helpers.validator.iter().flat_map(|it| &it.files);
    let files = fingerprint(submission.problem().spec.iter().chain(validator_files));
    xxh3_64(format!("{} {files}", judge_version()).as_bytes())
}

fn write_all(
    submission: &Submission,
    spec: &Spec,
    folder: &Path,
    pool: &mut Pool,
) -> Result<(), Failure> {
    let recipes = spec::extremes(spec);
    // A spec that no input meets is refused once, not for each extreme.
    spec::generate(spec, &recipes[0].1)
        .or_else(|_| spec::generate(spec, &recipes[spec::LARGEST_EXTREME].1))?;
    let write = |runner: &mut Runner, (name, recipe): &(String, Recipe)| {
        write_one(
            submission,
            spec,
            recipe.clone(),
            &input_path(folder, name),
            runner,
        )
    };
    let written = pool.map_until(&recipes, write, Result::is_err)?;
    let mut listed = Vec::new();
    let mut seen = HashSet::new();
    for ((name, _), written) in recipes.iter().zip(written) {
        let (generated, hash) = written?;
        let is_repeated = hash.is_some_and(|hash| !seen.insert(hash));
        let generated = if is_repeated {
            Generated::Repeated
        } else {
            generated
        };
        if generated != Generated::Kept {
            _ = fs::remove_file(input_path(folder, name));
        }
        listed.push((name.clone(), generated));
    }
    Ok(wire::send(&mut File::create(folder.join(INDEX))?, &listed)?)
}

/// Also returns a hash of the last input that was tried.
fn write_one(
    submission: &Submission,
    spec: &Spec,
    mut recipe: Recipe,
    path: &Path,
    runner: &mut Runner,
) -> Result<(Generated, Option<u128>), Failure> {
    let mut last_hash = None;
    for _ in 0..SEEDS {
        let text = match spec::generate(spec, &recipe) {
            Err(Unmade::Impossible(_)) => return Ok((Generated::Unmade, None)),
            generated => generated?.text,
        };
        let hash = Some(xxh3_128(&text));
        if hash == last_hash {
            break;
        }
        last_hash = hash;
        fs::write(path, text)
            .map_err(|error| Failure::error(format!("cannot write {}: {error}", path.display())))?;
        if submission.objection(runner, path)?.is_none() {
            return Ok((Generated::Kept, hash));
        }
        recipe.seed += 1;
    }
    Ok((Generated::Refused, last_hash))
}

fn input_path(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}.in"))
}

impl ExtremeInputs {
    /// The file is there for as long as `self` is.
    pub fn input(&self, name: &str) -> Result<PathBuf, Failure> {
        let generated = self
            .listed
            .iter()
            .find(|(known, _)| known == name)
            .map(|(_, generated)| *generated);
        let why = match generated.unwrap_or(Generated::Unmade) {
            Generated::Kept => return Ok(input_path(&self.held_folder.folder, name)),
            Generated::Repeated => "it is the same as another",
            Generated::Refused => "the validator refuses it",
            Generated::Unmade if name == Case::LEAKS => "it is many runs, which only check makes",
            Generated::Unmade => "no input of its kind meets the spec",
        };
        Err(Failure::error(format!("{name} is left out, since {why}")))
    }

    fn with_generated(&self, wanted: Generated) -> Vec<String> {
        let chosen = self
            .listed
            .iter()
            .filter(|(_, generated)| *generated == wanted);
        chosen.map(|(name, _)| name.clone()).collect()
    }

    pub fn choose(
        &self,
        wanted: &Extremes,
        warnings: &mut Vec<String>,
    ) -> Result<Vec<(String, PathBuf)>, Failure> {
        let names = match wanted {
            Extremes::Named(names) => names
                .iter()
                .filter(|it| *it != Case::LEAKS)
                .cloned()
                .collect(),
            _ => self.all_names(warnings)?,
        };
        names
            .into_iter()
            .map(|name| self.input(&name).map(|input| (name, input)))
            .collect()
    }

    fn all_names(&self, warnings: &mut Vec<String>) -> Result<Vec<String>, Failure> {
        let [kept, refused, unmade] = [Generated::Kept, Generated::Refused, Generated::Unmade]
            .map(|generated| self.with_generated(generated));
        if kept.is_empty() || (kept.len() <= 2 && refused.len() > 2 * kept.len()) {
            let all = counted(kept.len() + refused.len(), "extreme");
            let message = format!(
                "the validator lets almost none through: {} of {all}",
                kept.len()
            );
            let hint = "tighten input.spec, or judge without extremes by --stored";
            return Err(Failure::error(message).with(Label::Hint, hint));
        }
        // Any guarantee rules out a few extremes, and that leaves no gap.
        let lacks_the_largest = refused.contains(&self.listed[spec::LARGEST_EXTREME].0);
        if lacks_the_largest || refused.len() > kept.len() {
            warnings.push(format!("the validator refuses {}", refused.join(", ")));
        }
        if !unmade.is_empty() {
            warnings.push(format!("no input was found for {}", unmade.join(", ")));
        }
        Ok(kept)
    }
}
