//! Brings in the tools of an AtCoder heuristic contest, and makes their inputs the cases.

use super::new_cases::{ImportedCases, add_new_cases};
use crate::find::Workspace;
use crate::model::{Problem, Tool, usage};
use crate::new::creating;
use crate::new::foreign::Archive;
use crate::new::settings::Setting;
use crate::store::{self, NewCase};
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};

/// `files` are those of the tools in the archive.
pub fn import_tools(
    workspace: &Workspace,
    problem: &Problem,
    archive: &mut Archive,
    files: &[(usize, PathBuf)],
) -> Result<ImportedCases> {
    let folder = problem.cases_folder.join(Tool::FOLDER);
    let mut new_files = Vec::new();
    for (number, inside) in files {
        let path = folder.join(inside);
        let bytes = archive.read_bytes(*number)?;
        match std::fs::read(&path) {
            Ok(old) => ensure!(
                old == bytes,
                "{} differs from the new one; move {} away first",
                workspace.show(&path),
                workspace.show(&folder)
            ),
            Err(_) => new_files.push((path, bytes)),
        }
    }
    store::write_new_files(new_files)?;
    let mut hints = Vec::new();
    if !problem.is_scored() {
        creating::change_settings(
            workspace,
            &problem.name,
            &[Setting::new("score", &"max".into())?],
        )?;
        let lower = usage::command("new", &[&problem.name, "--set", "score=min"]);
        hints.push(format!(
            "score = \"max\" is set. If less is better: {lower}"
        ));
    }
    let inputs = files
        .iter()
        .filter(|(_, inside)| inside.parent() == Some(Path::new("in")));
    let mut cases = inputs.map(|(number, inside)| {
        let name = inside
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        Ok(NewCase {
            name,
            input: archive.read(*number)?,
            output: None,
            needs_output: false,
        })
    });
    let imported = add_new_cases(workspace, &workspace.problem(&problem.name)?, &mut cases)?;
    if imported.added + imported.known == 0 {
        hints.push(
            "the tools have no in/ folder; make one with their `gen`, and import them again".into(),
        );
    }
    Ok(ImportedCases { hints, ..imported })
}
