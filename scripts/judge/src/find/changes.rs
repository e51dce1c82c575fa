//! What differs from a git revision.

use super::workspace::{Workspace, locked_packages};
use crate::model::{Program, usage};
use anyhow::{Context, Result};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Changes {
    /// Committed, uncommitted and untracked, but for the lock file.
    pub files: HashSet<PathBuf>,
    /// The locked crates, as `name version`, that are new or different.
    pub pins: HashSet<String>,
}

impl Changes {
    pub fn since(workspace: &Workspace, revision: &str) -> Result<Self> {
        let root = &workspace.root;
        let untracked = git(
            root,
            &[
                "ls-files",
                "--others",
                "--exclude-standard",
                "--full-name",
                "-z",
                ":/",
            ],
        )?;
        let diff = [
            "diff",
            "--name-only",
            "--no-renames",
            "--no-relative",
            "-z",
            "--end-of-options",
            revision,
            "--",
        ];
        let listing = untracked + &git(root, &diff)?;
        // A library may lie beside the workspace, in the same repository.
        let top =
            PathBuf::from(git(root, &["rev-parse", "--show-toplevel"])?.trim_end_matches('\n'));
        let mut files: HashSet<_> = listing
            .split_terminator('\0')
            .map(|path| top.join(path))
            .collect();

        let mut pins = HashSet::new();
        if files.remove(&root.join("Cargo.lock")) {
            let old = git(
                root,
                &[
                    "show",
                    "--end-of-options",
                    &format!("{revision}:./Cargo.lock"),
                ],
            );
            let new = std::fs::read_to_string(root.join("Cargo.lock"));
            let old = locked_crates(&old.unwrap_or_default());
            let is_new = |package: &toml::Value| {
                !old.iter().any(|known| identity(known) == identity(package))
            };
            pins.extend(
                locked_crates(&new.unwrap_or_default())
                    .into_iter()
                    .filter(is_new)
                    .filter_map(|package| {
                        let [name, version, _] = identity(&package);
                        Some(format!("{} {}", name?, version?))
                    }),
            );
        }
        Ok(Self { files, pins })
    }

    /// Whether `revision` is a commit's id that the repository lacks, as after a first or a forced push.
    pub fn has_vanished(workspace: &Workspace, revision: &str) -> bool {
        let is_id = revision.len() >= 7 && revision.bytes().all(|it| it.is_ascii_hexdigit());
        let root = &workspace.root;
        is_id
            && git(root, &["rev-parse", "--git-dir"]).is_ok()
            && git(root, &["cat-file", "-e", &format!("{revision}^{{tree}}")]).is_err()
    }

    pub fn affect(&self, program: &Program) -> bool {
        program.files.iter().any(|file| self.files.contains(file))
            || program.pins.iter().any(|pin| self.pins.contains(pin))
    }
}

/// The entries of a lock file, but for local packages.
pub fn locked_crates(lock: &str) -> Vec<toml::Value> {
    let lock: toml::Table = locked_packages(lock).parse().unwrap_or_default();
    lock.get("package")
        .and_then(toml::Value::as_array)
        .cloned()
        .unwrap_or_default()
}

fn identity(package: &toml::Value) -> [Option<&str>; 3] {
    ["name", "version", "source"].map(|key| package.get(key)?.as_str())
}

fn git(folder: &Path, args: &[&str]) -> Result<String> {
    let output = Command::new("git").args(args).current_dir(folder).output();
    let output = output.context("--changed needs git")?;
    if !output.status.success() {
        let reason = String::from_utf8_lossy(&output.stderr);
        return Err(usage::wrong_call(format!(
            "--changed: git says: {}",
            reason.trim()
        )));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
