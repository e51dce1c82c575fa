//! Which problems a change since some git revision can affect.

use crate::build::{Builder, Package, Target};
use crate::find::{Changes, Workspace, files_below};
use crate::judging::{Role, targets};
use crate::model::Event;
use crate::model::{Events, Language, Profile};
use crate::source;
use anyhow::Result;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// Those of `names` whose cases have changed, or anything that their programs are made of.
pub fn changed_since(
    workspace: &Workspace,
    revision: &str,
    mut names: Vec<String>,
    events: Events,
) -> Result<Vec<String>> {
    if Changes::has_vanished(workspace, revision) {
        events(Event::Notice(format!(
            "Every problem is selected, since git has no commit {revision} to compare with."
        )));
        return Ok(names);
    }
    let changes = Changes::since(workspace, revision)?;
    if changes
        .files
        .iter()
        .any(|file| file.starts_with(workspace.root.join("scripts")))
    {
        return Ok(names);
    }
    let mut changed: HashSet<_> = changes
        .files
        .iter()
        .filter_map(|file| workspace.owner(file))
        .collect();
    let is_beyond_problems = !changes.pins.is_empty()
        || changes
            .files
            .iter()
            .any(|file| workspace.owner(file).is_none());
    let mut others = Vec::new();
    for name in names
        .iter()
        .filter(|_| is_beyond_problems || !changes.files.is_empty())
    {
        match workspace.problem(name) {
            Ok(problem) if !changed.contains(name) => others.push(problem),
            Ok(_) => {}
            Err(_) => changed.extend(is_beyond_problems.then(|| name.clone())),
        }
    }

    // Only a build tells what a program is made of. Programs that keep to their own folder
    // and have the same dependencies share all other files, so one is built for them all.
    let mut groups: HashMap<Dependents, Vec<Target>> = HashMap::new();
    for target in others
        .iter()
        .flat_map(|problem| targets(problem, Role::JUDGED))
    {
        groups
            .entry(kin_of(workspace, target)?)
            .or_default()
            .push(target);
    }
    let delegates: Vec<_> = groups.values().map(|group| group[0]).collect();
    let programs = Builder::new(workspace, Profile::Release, events).build(&delegates)?;
    for group in groups.values() {
        let built = programs.built(group[0].source).expect("it was asked for");
        if changes.affect(&built.program) || (built.failure.is_some() && is_beyond_problems) {
            changed.extend(group.iter().map(|target| target.problem.name.clone()));
        }
    }
    names.retain(|name| changed.contains(name));
    Ok(names)
}

#[derive(PartialEq, Eq, Hash)]
enum Dependents {
    Plain {
        dependencies: u64,
    },
    /// It may name a file anywhere.
    Reaching(PathBuf),
}

fn kin_of(workspace: &Workspace, target: Target) -> Result<Dependents> {
    let is_solution = target.source == target.problem.source;
    let reaches_out = if is_solution {
        files_below(&target.problem.folder)?
            .iter()
            .any(|file| may_reach_out(file))
    } else {
        Language::of(target.source) != Some(Language::Rust)
            || target.source.is_symlink()
            || source::may_name_files(target.source, true)
    };
    let package = if reaches_out {
        return Ok(Dependents::Reaching(target.source.into()));
    } else if is_solution {
        Package::solution(target.problem)
    } else {
        Package::helper(workspace, target.problem, target.source)?
    };
    if package.manifest.contains_key("lib") {
        return Ok(Dependents::Reaching(target.source.into()));
    }
    Ok(Dependents::Plain {
        dependencies: package.dependency_signature(),
    })
}

/// Errs on the side of yes, which only costs a build.
fn may_reach_out(file: &Path) -> bool {
    let is_rust = Language::of(file) == Some(Language::Rust);
    file.is_symlink()
        || file.ends_with("build.rs")
        || (is_rust && source::may_name_files(file, false))
}
