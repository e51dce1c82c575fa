//! Remembers each problem's last verdict, for as long as it is about the present files.

use super::submission::Prepared;
use crate::find::{Stamp, Workspace, files_below, recent};
use crate::model::{Problem, Summary};
use crate::system::wire;
use anyhow::Result;
use nanoserde::{DeBin, SerBin};
use std::fs::{self, File};
use std::path::PathBuf;
use std::time::SystemTime;

pub enum LastVerdict {
    Untouched,
    Unjudged,
    /// Its files have changed since its last verdict.
    Changed,
    Judged(Summary),
}

pub struct Listed {
    pub name: String,
    pub title: Option<String>,
    pub last_verdict: LastVerdict,
}

#[derive(SerBin, DeBin)]
struct Record {
    summary: Summary,
    stamp: Stamp,
}

/// `started` is when the judging began. A verdict on files that were saved since is not kept.
pub fn remember(
    workspace: &Workspace,
    prepared: &Prepared,
    summary: Summary,
    started: SystemTime,
) -> Result<()> {
    let name = &prepared.name;
    let mut sources = prepared.files.clone();
    sources.extend(files_below(&workspace.problem_folder(name))?);
    sources.push(workspace.root.join("Cargo.toml"));
    let stamp = Stamp::of(&sources, Some(&workspace.cases_folder(name)));
    if stamp.has_changed_after(started) {
        return Ok(());
    }
    fs::create_dir_all(folder(workspace))?;
    wire::send(
        &mut File::create(folder(workspace).join(name))?,
        &Record { summary, stamp },
    )
}

pub fn of(workspace: &Workspace, name: &str) -> LastVerdict {
    if recent::is_untouched(workspace, name) {
        return LastVerdict::Untouched;
    }
    let file = File::open(folder(workspace).join(name)).ok();
    match file.and_then(|mut file| wire::receive::<Record>(&mut file).ok()) {
        Some(record) if record.stamp.is_current() => LastVerdict::Judged(record.summary),
        Some(_) => LastVerdict::Changed,
        None => LastVerdict::Unjudged,
    }
}

pub fn listed(workspace: &Workspace, name: &str) -> Listed {
    let problem = workspace.problem(name).ok();
    let title = problem.as_ref().and_then(Problem::title).map(String::from);
    Listed {
        name: name.into(),
        title,
        last_verdict: of(workspace, name),
    }
}

fn folder(workspace: &Workspace) -> PathBuf {
    workspace.cache().join("last-verdicts")
}
