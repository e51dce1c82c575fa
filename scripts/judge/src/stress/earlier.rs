//! Keeps the last version of a solution that was only too slow, as a reference for later ones.

use super::same_program::is_copy_of_sources;
use crate::find::{Workspace, files_below};
use crate::judging::Submission;
use crate::model::{Case, Problem, ProblemResult, Profile, Program, Verdict};
use crate::system::cleanup;
use anyhow::Result;
use std::fs;
use std::path::PathBuf;
use xxhash_rust::xxh3::xxh3_64;

const PROGRAM: &str = "program";

/// Whether it passed its samples, and broke no limit but that of time or memory.
pub fn is_only_slow(submission: &Submission, result: &ProblemResult) -> bool {
    let mut wrong = result
        .outcomes()
        .filter_map(|(_, outcome)| outcome.evidence())
        .peekable();
    let is_only_slow = wrong.peek().is_some()
        && wrong.all(|it| matches!(it.verdict, Verdict::TimeLimit | Verdict::MemoryLimit));
    let mut samples = result
        .cases
        .iter()
        .filter(|case| case.name.starts_with(Case::SAMPLE));
    let has_passed = result.passed() > 0 && samples.all(|case| case.outcome.evidence().is_none());
    is_only_slow && has_passed && submission.program.profile == Profile::Release
}

pub fn keep(submission: &Submission) -> Result<()> {
    let problem = submission.problem();
    let staging = cleanup::scratch_in(&submission.workspace.cache(), ".new")?;
    fs::copy(&submission.program.executable, staging.join(PROGRAM))?;
    for file in files_below(&problem.folder.join("src"))? {
        let copy = staging.join(file.strip_prefix(&problem.folder)?);
        fs::create_dir_all(copy.with_file_name(""))?;
        fs::copy(file, copy)?;
    }
    let folder = folder(submission.workspace, problem);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(folder.with_file_name(""))?;
    Ok(fs::rename(staging, folder)?)
}

pub fn program(workspace: &Workspace, problem: &Problem) -> Option<Program> {
    let folder = folder(workspace, problem);
    let program = Program {
        source: folder.join("src/main.rs"),
        ..Program::ready(&folder.join(PROGRAM))
    };
    program.executable.is_file().then_some(program)
}

/// The same, unless the solution is that very version.
pub fn other_program(workspace: &Workspace, problem: &Problem) -> Option<Program> {
    program(workspace, problem)
        .filter(|it| !is_copy_of_sources(&it.source.with_file_name(""), problem))
}

/// A problem of the same name at another address is another problem.
fn folder(workspace: &Workspace, problem: &Problem) -> PathBuf {
    let address = xxh3_64(
        problem
            .settings
            .url
            .as_deref()
            .unwrap_or_default()
            .as_bytes(),
    );
    workspace
        .cache()
        .join(format!("earlier/{}.{address:x}", problem.name))
}
