//! Creates problems, cases and helpers. All or nothing, and never over the user's files.

mod case;
mod companion;
mod names;
mod template;

pub use case::{add_case, check_case_name, free_case_name, save_counterexample};
pub use companion::{Imported, Posted, import};
pub use names::{refusal, valid_name};

use crate::build::{self, Cargo};
use crate::cleanup;
use crate::find::{Helper, Problem, Workspace};
use anyhow::{Context, Result, bail, ensure};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct NewProblem {
    pub name: String,
    pub title: Option<String>,
    pub url: Option<String>,
    pub time_limit_ms: Option<i64>,
    pub memory_limit_mib: Option<i64>,
    /// Inputs and expected outputs.
    pub samples: Vec<(String, String)>,
}

/// A test folder that is there already is kept as it is.
pub fn add_problem(workspace: &Workspace, new: &NewProblem) -> Result<()> {
    let name = &new.name;
    let (crate_folder, cases_folder) =
        (workspace.problem_folder(name), workspace.cases_folder(name));
    ensure!(!is_taken(&crate_folder), "problems/{name} already exists");
    if let Some(twin) =
        workspace.names()?.iter().find(|other| *other != name && other.eq_ignore_ascii_case(name))
    {
        bail!("`{name}` and `{twin}` would be one folder on macOS and Windows");
    }

    // Made outside problems/, where a half-made crate would break every cargo command.
    let staging = cleanup::scratch_in(workspace.root.clone(), ".new")?;
    let (staged_crate, staged_cases) = (staging.join("crate"), staging.join("cases"));
    fs::create_dir_all(staged_crate.join("src"))?;
    fs::create_dir(&staged_cases)?;
    fs::write(staged_crate.join("Cargo.toml"), template::manifest(workspace, new)?)?;
    fs::write(staged_crate.join("src/main.rs"), template::solution(workspace, new)?)?;
    add_samples(&staged_cases, &new.samples)?;

    let mut moves = vec![(&staged_cases, &cases_folder), (&staged_crate, &crate_folder)];
    moves.retain(|(_, to)| *to != &cases_folder || !to.is_dir());
    let cargo = Cargo::new(&workspace.root, workspace.root.join("Cargo.toml"));
    let mut moved = Vec::new();
    let mut move_in = || {
        for &(from, to) in &moves {
            fs::create_dir_all(to.parent().expect("it lies in the workspace"))?;
            fs::rename(from, to)
                .with_context(|| format!("cannot create {}", workspace.show(to)))?;
            moved.push((from, to));
        }
        Problem::load(workspace, name)
            .context("the template makes a problem that cannot be judged")?;
        match cargo.complaint()? {
            Some(complaint) if complaint.contains(&format!("/problems/{name}/Cargo.toml")) => {
                bail!("cargo refuses the template's manifest:\n{complaint}")
            }
            _ => Ok(()),
        }
    };
    let result = move_in();
    if result.is_err() {
        moved.iter().rev().try_for_each(|(from, to)| fs::rename(to, from))?;
    }
    fs::remove_dir_all(staging)?;
    result
}

/// Adds `sample-1` and so on, but leaves those that exist. Returns how many it added.
fn add_samples(folder: &Path, samples: &[(String, String)]) -> Result<usize> {
    let mut added = 0;
    for (index, (input, output)) in samples.iter().enumerate() {
        let name = format!("sample-{}", index + 1);
        if !case::exists(folder, &name) {
            add_case(folder, &name, input.as_bytes(), Some(output.as_bytes()))?;
            added += 1;
        }
    }
    Ok(added)
}

pub fn add_helpers(
    workspace: &Workspace,
    problem: &Problem,
    helpers: &[Helper],
) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for helper in Helper::ALL.into_iter().filter(|helper| helpers.contains(helper)) {
        files.push((problem.helper(helper), template::helper(workspace, helper)?.into_bytes()));
    }
    let will_have = |helper| helpers.contains(&helper) || problem.referee == Some(helper);
    ensure!(
        !(will_have(Helper::Checker) && will_have(Helper::Interactor)),
        "a problem has a checker or an interactor, not both"
    );
    let paths = write_new_files(files)?;
    // So that an editor completes in the new files at once.
    build::helpers_manifest(workspace)?;
    Ok(paths)
}

/// Writes all of the files, or none if one exists or cannot be written.
fn write_new_files(files: Vec<(PathBuf, Vec<u8>)>) -> Result<Vec<PathBuf>> {
    let mut created = Vec::new();
    for (path, bytes) in files {
        let written = fs::create_dir_all(path.parent().expect("it lies in a folder"))
            .and_then(|()| File::create_new(&path))
            .inspect(|_| created.push(path.clone()))
            .and_then(|mut file| file.write_all(&bytes));
        if let Err(error) = written {
            created.iter().try_for_each(fs::remove_file)?;
            return Err(error).with_context(|| format!("cannot create {}", path.display()));
        }
    }
    Ok(created)
}

fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}
