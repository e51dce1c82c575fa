//! `judge check --watch`: each save starts a `judge check`, and ends the one it outdates.

use crate::cleanup::Child;
use crate::find::{Case, Workspace};
use crate::report;
use anyhow::{Context, Result};
use notify::{Event, RecursiveMode, Watcher};
use std::collections::BTreeSet;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

/// An editor's save is several events. They count as one until this much quiet follows.
const QUIET: Duration = Duration::from_millis(25);

/// Follows the `named` problems, or whichever is saved. Only an interrupt ends it.
pub fn watch(workspace: &Workspace, named: Option<Vec<String>>, flags: &[String]) -> Result<bool> {
    let (sender, saves) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        let changes = event.into_iter().filter(|event| !event.kind.is_access());
        for path in changes.flat_map(|event| event.paths).filter(|path| is_judged(path)) {
            _ = sender.send(path);
        }
    })?;
    watcher.watch(&workspace.root, RecursiveMode::NonRecursive)?;
    for folder in ["problems", "testcases"].map(|folder| workspace.root.join(folder)) {
        std::fs::create_dir_all(&folder)?;
        watcher
            .watch(&folder, RecursiveMode::Recursive)
            .with_context(|| format!("cannot watch {}", folder.display()))?;
    }
    report::note("Watching for saves. Ctrl-C stops.");

    let judge = std::env::current_exe()?;
    let mut due: BTreeSet<String> = named.iter().flatten().cloned().collect();
    let mut latest = due.clone();
    let mut run: Option<Child> = None;
    loop {
        due.retain(|name| {
            workspace.exists(name) && named.as_ref().is_none_or(|named| named.contains(name))
        });
        if !due.is_empty() {
            if run.take().is_some_and(|mut run| matches!(run.0.try_wait(), Ok(None))) {
                due.extend(latest.into_iter().filter(|name| workspace.exists(name)));
            }
            latest = std::mem::take(&mut due);
            run = Some(start(&judge, &latest, flags)?);
        }
        let first = saves.recv()?;
        for path in [first].into_iter().chain(std::iter::from_fn(|| saves.recv_timeout(QUIET).ok()))
        {
            due.extend(workspace.owner(&path));
            if path == workspace.root.join("Cargo.toml") {
                due.extend(latest.iter().chain(named.iter().flatten()).cloned());
            }
        }
    }
}

/// Leaves out editors' swap and backup files.
fn is_judged(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    !name.starts_with('.')
        && (name.ends_with(".rs")
            || name == "Cargo.toml"
            || Case::name_of(&name).is_some()
            || path.is_dir())
}

fn start(judge: &Path, names: &BTreeSet<String>, flags: &[String]) -> Result<Child> {
    if report::is_live(std::io::stdout()) {
        report::print("\x1b[H\x1b[2J");
    }
    report::note(&format!("Judging {}", Vec::from_iter(names.iter().cloned()).join(", ")));
    Child::spawn(
        Command::new(judge).arg("check").args(flags).arg("--").args(names).stdin(Stdio::null()),
    )
}
