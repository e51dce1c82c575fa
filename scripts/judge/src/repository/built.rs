//! Provides the executable of a pinned judge, in the cache where `scripts/judge.sh` looks for it.

use super::git::git;
use super::pin::Pin;
use super::source::{JUDGE_FOLDER, Source};
use crate::model::usage;
use crate::system::{cleanup, own_executable};
use anyhow::{Context, Result, ensure};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, fs};

fn cache() -> Option<PathBuf> {
    let named = env::var_os("XDG_CACHE_HOME").map(PathBuf::from);
    let home = || Some(env::home_dir()?.join(".cache"));
    Some(
        named
            .filter(|it| it.is_absolute())
            .or_else(home)?
            .join("judge/bin"),
    )
}

/// Puts the running judge in the cache, if the scripts have built it from the pinned sources.
pub fn share_running_judge(source: &Source, pin: &Pin) -> Result<()> {
    let (Some(scripts), Some(cache)) = (usage::scripts_folder(), cache()) else {
        return Ok(());
    };
    let root = scripts.join("..");
    let id = source.judge_id(&pin.commit)?;
    let changes = [
        "status",
        "--porcelain",
        "--untracked-files=all",
        "--",
        JUDGE_FOLDER,
    ];
    let is_same = !root.join(Pin::FILE).exists()
        && git(&root, &["rev-parse", &format!("HEAD:./{JUDGE_FOLDER}")]).is_ok_and(|it| it == id)
        && git(&root, &changes).is_ok_and(|it| it.is_empty());
    let executable = cache.join(&id);
    if is_same && !executable.exists() {
        fs::create_dir_all(&cache)?;
        let staged = cleanup::scratch_in(&cache, ".new")?.join("judge");
        fs::copy(own_executable()?, &staged)?;
        fs::rename(staged, &executable)?;
    }
    let link = cache.join(&pin.commit);
    if executable.exists() && !link.is_symlink() {
        std::os::unix::fs::symlink(id, link)?;
    }
    Ok(())
}

/// Builds the pinned judge with its own version of the script, and sees that it starts.
pub fn build(source: &Source, pin: &Pin) -> Result<()> {
    const SCRIPT: &str = "scripts/judge.sh";
    let root = cleanup::scratch()?;
    fs::create_dir(root.join("scripts"))?;
    fs::write(root.join(SCRIPT), source.read(&pin.commit, SCRIPT)?)?;
    fs::write(root.join(Pin::FILE), pin.text())?;
    let mut bash = Command::new("bash");
    bash.arg(root.join(SCRIPT))
        .arg("--version")
        .stdout(Stdio::null());
    let status = bash.status().context("cannot run bash")?;
    let commit = pin.short_commit();
    ensure!(
        status.success(),
        "the judge {commit} was not built, so nothing has changed"
    );
    Ok(())
}
