//! The generated input that the screen shows as looking wrong, so that a key can keep it as a case.

use super::submission::Submission;
use crate::find::Workspace;
use crate::system::cleanup;
use anyhow::Result;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::PathBuf;

const SHOWN_INPUTS: &str = "shown-inputs";

/// Only the screen can ask for it. The first that is noted stays.
pub fn note(
    submission: &Submission,
    input: &mut dyn Read,
    answer: Option<&[u8]>,
    kind: Option<u64>,
) -> Result<()> {
    let folder = folder(submission.workspace, &submission.problem().name);
    if !submission.workspace.has_screen || folder.exists() {
        return Ok(());
    }
    fs::create_dir_all(submission.workspace.cache().join(SHOWN_INPUTS))?;
    let staging = cleanup::scratch_in(&submission.workspace.cache(), ".new")?;
    io::copy(input, &mut File::create(staging.join("input"))?)?;
    answer
        .map(|answer| fs::write(staging.join("answer"), answer))
        .transpose()?;
    kind.map(|kind| fs::write(staging.join("kind"), kind.to_string()))
        .transpose()?;
    Ok(fs::rename(staging, folder)?)
}

pub fn forget(workspace: &Workspace, name: &str) {
    if workspace.has_screen {
        fs::remove_dir_all(folder(workspace, name)).ok();
    }
}

/// The input, and the reference's answer if there is one to trust.
pub fn recall(workspace: &Workspace, name: &str) -> Option<(Vec<u8>, Option<Vec<u8>>)> {
    let read = |file| fs::read(folder(workspace, name).join(file)).ok();
    Some((read("input")?, read("answer")))
}

/// How it goes wrong, if it may break an `assume`.
pub fn kind(workspace: &Workspace, name: &str) -> Option<u64> {
    fs::read_to_string(folder(workspace, name).join("kind"))
        .ok()?
        .parse()
        .ok()
}

fn folder(workspace: &Workspace, name: &str) -> PathBuf {
    workspace.cache().join(SHOWN_INPUTS).join(name)
}
