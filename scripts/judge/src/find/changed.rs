//! Which problems differ from a git revision.

use super::Workspace;
use crate::usage;
use anyhow::{Context, Result};
use std::collections::HashSet;
use std::process::Command;

/// A change to a path that starts with one of these can change any verdict.
const SHARED: [&str; 5] = ["Cargo.toml", "Cargo.lock", "scripts/", ".cargo/", "rust-toolchain"];

/// Those of `names` with a committed, uncommitted or untracked change since `revision`.
pub fn changed_since(
    workspace: &Workspace,
    revision: &str,
    mut names: Vec<String>,
) -> Result<Vec<String>> {
    let diff = [
        "diff",
        "--name-only",
        "--no-renames",
        "--relative",
        "-z",
        "--end-of-options",
        revision,
        "--",
    ];
    let untracked = ["ls-files", "--others", "--exclude-standard", "-z"];
    let listing = git(workspace, &untracked)? + &git(workspace, &diff)?;
    let paths = || listing.split('\0');
    if !paths().any(|path| SHARED.iter().any(|shared| path.starts_with(shared))) {
        let changed: HashSet<_> =
            paths().filter_map(|path| workspace.owner(&workspace.root.join(path))).collect();
        names.retain(|name| changed.contains(name));
    }
    Ok(names)
}

fn git(workspace: &Workspace, args: &[&str]) -> Result<String> {
    let output = Command::new("git").args(args).current_dir(&workspace.root).output();
    let output = output.context("--changed needs git")?;
    if !output.status.success() {
        let reason = String::from_utf8_lossy(&output.stderr);
        return Err(usage::wrong_call(format!("--changed: git says: {}", reason.trim())));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
