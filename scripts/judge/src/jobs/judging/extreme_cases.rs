//! Generates a problem's extremes, and keeps them under the target folder.

use super::submission::Submission;
use super::task::Extremes;
use crate::model::{Event, Events, Failure, Label, counted};
use crate::steps::cleanup;
use crate::steps::find::entries;
use crate::steps::run::{Pool, Runner};
use crate::steps::spec::{self, Plan, Spec, Unmade};
use anyhow::Result;
use std::collections::HashSet;
use std::fs;
use std::ops::ControlFlow::{Break, Continue};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use xxhash_rust::xxh3::{Xxh3, xxh3_128};

/// How many seeds are tried for an extreme that the validator refuses.
const SEEDS: u64 = 5;
/// The file that lists a finished folder's extremes: a name, and a remark if it is left out.
const INDEX: &str = "index";
const REPEATED: &str = "repeated";
const REFUSED: &str = "refused";
const UNMADE: &str = "unmade";

pub struct ExtremeCases {
    folder: PathBuf,
    /// Each name, and why it is left out, or else nothing.
    listed: Vec<(String, String)>,
}

/// The problem's extremes, from the cache if the spec, the validator and the judge are the same.
pub fn extreme_cases(
    submission: &Submission,
    pool: &mut Pool,
    events: Events,
) -> Result<ExtremeCases, Failure> {
    let problem = &submission.loaded.problem;
    let spec =
        submission.loaded.spec.as_ref().ok_or_else(|| Failure::error("there is no input.spec"))?;
    let parent = submission.workspace.cache().join("extremes").join(&problem.name);
    let folder = parent.join(identity(submission)?);
    if !folder.join(INDEX).is_file() {
        events(Event::Working(format!("Generating the extremes of {}", problem.name)));
        fs::create_dir_all(&parent)?;
        let staging = cleanup::scratch_in(&parent, ".new")?;
        write_all(submission, spec, &staging, pool)?;
        for (_, outdated) in entries(&parent)?
            .iter()
            .filter(|(name, it)| !name.starts_with('.') && it.path() != folder)
        {
            _ = fs::remove_dir_all(outdated.path());
        }
        // Another judge may have been first, with the same files.
        _ = fs::rename(staging, &folder);
    }
    let index = fs::read_to_string(folder.join(INDEX))?;
    let listed = index
        .lines()
        .filter_map(|line| line.split_once(' '))
        .map(|(name, remark)| (name.into(), remark.into()));
    Ok(ExtremeCases { folder, listed: listed.collect() })
}

fn identity(submission: &Submission) -> Result<String> {
    let judge = std::env::current_exe().and_then(fs::metadata).and_then(|file| file.modified());
    let mut hash = Xxh3::new();
    hash.update(format!("{:?}", judge.ok()).as_bytes());
    for file in submission.loaded.problem.spec.iter().chain(submission.validator_files()) {
        hash.update(&xxh3_128(&fs::read(file).unwrap_or_default()).to_le_bytes());
    }
    Ok(format!("{:016x}", hash.digest()))
}

fn write_all(
    submission: &Submission,
    spec: &Spec,
    folder: &Path,
    pool: &mut Pool,
) -> Result<(), Failure> {
    let plans = spec::extremes(spec);
    // A spec that no input meets is refused once, not for each extreme.
    spec::generate(spec, plans[0].1)
        .or_else(|_| spec::generate(spec, plans[spec::LARGEST_EXTREME].1))?;
    let written: Vec<_> = plans.iter().map(|_| OnceLock::new()).collect();
    pool.for_each(plans.len(), &|runner, index| {
        let (name, plan) = &plans[index];
        let result = written[index]
            .get_or_init(|| write_one(submission, spec, *plan, &input_path(folder, name), runner));
        if result.is_ok() { Continue(()) } else { Break(()) }
    })?;
    let (mut index, mut seen) = (String::new(), HashSet::new());
    for ((name, _), written) in
        plans.iter().zip(written.into_iter().map_while(OnceLock::into_inner))
    {
        let remark = match written? {
            Written { hash, .. } if !seen.insert(hash) && hash != 0 => REPEATED,
            Written { remark, .. } => remark,
        };
        if !remark.is_empty() {
            _ = fs::remove_file(input_path(folder, name));
        }
        index += &format!("{name} {remark}\n");
    }
    Ok(fs::write(folder.join(INDEX), index)?)
}

struct Written {
    /// Of the last input that was tried, or 0.
    hash: u128,
    remark: &'static str,
}

fn write_one(
    submission: &Submission,
    spec: &Spec,
    mut plan: Plan,
    path: &Path,
    runner: &mut Runner,
) -> Result<Written, Failure> {
    let mut hash = 0;
    for _ in 0..SEEDS {
        let text = match spec::generate(spec, plan) {
            Err(Unmade::Impossible(_)) => return Ok(Written { hash: 0, remark: UNMADE }),
            generated => generated?.text,
        };
        if std::mem::replace(&mut hash, xxh3_128(&text)) == hash {
            break;
        }
        fs::write(path, text)
            .map_err(|error| Failure::error(format!("cannot write {}: {error}", path.display())))?;
        if submission.objection(runner, path)?.is_none() {
            return Ok(Written { hash, remark: "" });
        }
        plan.seed += 1;
    }
    Ok(Written { hash, remark: REFUSED })
}

fn input_path(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}.in"))
}

impl ExtremeCases {
    pub fn input(&self, name: &str) -> Result<PathBuf, Failure> {
        let why = match self
            .listed
            .iter()
            .find(|(known, _)| known == name)
            .map(|(_, remark)| remark.as_str())
        {
            Some("") => return Ok(input_path(&self.folder, name)),
            Some(REPEATED) => "it is the same as another",
            Some(REFUSED) => "the validator refuses it",
            _ => "no input of its kind meets the spec",
        };
        Err(Failure::error(format!("{name} is left out, since {why}")))
    }

    fn with_remark(&self, wanted: &str) -> Vec<String> {
        self.listed
            .iter()
            .filter(|(_, remark)| remark == wanted)
            .map(|(name, _)| name.clone())
            .collect()
    }

    pub fn choose(
        &self,
        wanted: &Extremes,
        warnings: &mut Vec<String>,
    ) -> Result<Vec<(String, PathBuf)>, Failure> {
        let names = match wanted {
            Extremes::Named(names) => names.clone(),
            _ => self.all_names(warnings)?,
        };
        names.into_iter().map(|name| self.input(&name).map(|input| (name, input))).collect()
    }

    fn all_names(&self, warnings: &mut Vec<String>) -> Result<Vec<String>, Failure> {
        let [kept, refused, unmade] = ["", REFUSED, UNMADE].map(|remark| self.with_remark(remark));
        if kept.is_empty() || (kept.len() <= 2 && refused.len() > 2 * kept.len()) {
            let all = counted(kept.len() + refused.len(), "extreme");
            let message =
                format!("the validator lets almost none through: {} of {all}", kept.len());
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
