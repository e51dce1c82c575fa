//! One call of git.

use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::process::{Command, Stdio};

/// Inside a hook, these would point every call at the user's repository.
const REPOSITORY_VARIABLES: [&str; 3] = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"];

pub fn git_bytes(folder: &Path, args: &[&str]) -> Result<Vec<u8>> {
    let mut command = Command::new("git");
    command.args(args).current_dir(folder).stdin(Stdio::null());
    for name in REPOSITORY_VARIABLES {
        command.env_remove(name);
    }
    let output = command.output().context("cannot run git")?;
    let reason = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "git says: {}", reason.trim());
    Ok(output.stdout)
}

/// What git prints, without its last newline.
pub fn git(folder: &Path, args: &[&str]) -> Result<String> {
    let output = git_bytes(folder, args)?;
    Ok(String::from_utf8_lossy(&output)
        .trim_end_matches('\n')
        .into())
}

/// The list that a call with `-z` prints.
pub fn git_list(folder: &Path, args: &[&str]) -> Result<Vec<String>> {
    let listing = git(folder, args)?;
    Ok(listing.split_terminator('\0').map(String::from).collect())
}
