//! Puts a new problem's two folders in place.

use crate::find::Workspace;
use crate::store::{NewCase, add_case, is_taken};
use crate::system::cleanup;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

pub struct NewProblem {
    pub name: String,
    /// The files of its crate, from the crate's folder.
    pub files: Vec<(PathBuf, Vec<u8>)>,
    pub cases: Vec<NewCase>,
}

/// A test folder that is there already is kept as it is. If `verify` fails, nothing is left.
pub fn put_in_place(
    workspace: &Workspace,
    new: &NewProblem,
    verify: &dyn Fn() -> Result<()>,
) -> Result<()> {
    let crate_folder = workspace.problem_folder(&new.name);
    let cases_folder = workspace.cases_folder(&new.name);
    ensure!(
        !is_taken(&crate_folder),
        "problems/{} already exists",
        new.name
    );

    // Made outside problems/, where a half-made crate would break every cargo command.
    let staging = cleanup::scratch_in(&workspace.root, ".new")?;
    let mut moves = vec![
        (staging.join("cases"), cases_folder),
        (staging.join("crate"), crate_folder),
    ];
    let staged = stage(new, &moves[1].0, &moves[0].0);
    if moves[0].1.is_dir() {
        moves.remove(0);
    }
    let mut moved = Vec::new();
    let move_in = || {
        for (from, to) in &moves {
            fs::create_dir_all(to.parent().expect("it lies in the workspace"))?;
            fs::rename(from, to)
                .with_context(|| format!("cannot create {}", workspace.show(to)))?;
            moved.push((from, to));
        }
        Ok(())
    };
    let result = staged
        .and_then(|()| cleanup::without_interruption(move_in))
        .and_then(|()| verify());
    if result.is_err() {
        moved
            .iter()
            .rev()
            .try_for_each(|(from, to)| fs::rename(to, from))?;
    }
    fs::remove_dir_all(staging)?;
    result
}

fn stage(new: &NewProblem, crate_folder: &Path, cases_folder: &Path) -> Result<()> {
    for (path, bytes) in &new.files {
        let path = crate_folder.join(path);
        fs::create_dir_all(path.parent().expect("it lies in the crate"))?;
        fs::write(path, bytes)?;
    }
    fs::create_dir(cases_folder)?;
    new.cases
        .iter()
        .try_for_each(|case| add_case(cases_folder, case).map(drop))
}
