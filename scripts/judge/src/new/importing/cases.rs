//! Adds cases to a problem that is here: all that are new, or none.

use super::new_cases::{ImportedCases, add_new_cases};
use crate::find::Workspace;
use crate::model::{Event, Events, Helper, Problem};
use crate::new::foreign::Archive;
use crate::store::NewCase;
use anyhow::{Result, ensure};
use std::path::Path;

pub fn import_cases(
    workspace: &Workspace,
    problem: &Problem,
    path: &Path,
    events: Events,
) -> Result<ImportedCases> {
    let mut archive = Archive::open(path)?;
    if let Some(files) = archive.tools() {
        return super::tools::import_tools(workspace, problem, &mut archive, &files);
    }
    let needs_output = problem.needs_expected();
    let mut whole = Vec::new();
    let mut strays = archive.others();
    let hints = Vec::from_iter(
        archive
            .checker()
            .filter(|_| !problem.has(Helper::Checker))
            .map(|file| {
                let folder = workspace.show(&problem.cases_folder);
                format!("{file} is its checker; copy it to {folder}/checker.cpp, with testlib.h")
            }),
    );
    for pair in archive.pairs() {
        let fault = match (&pair.inputs[..], &pair.outputs[..]) {
            ([], _) => "has no input",
            ([_], []) if needs_output => "has no expected output",
            (&[input], [] | [_]) => {
                whole.push((pair.name, input, pair.outputs.first().copied()));
                continue;
            }
            _ => "is one of several files for the same case",
        };
        strays.extend(
            pair.inputs
                .iter()
                .chain(&pair.outputs)
                .map(|&file| format!("{} {fault}", archive.file_name(file))),
        );
    }
    ensure!(
        !whole.is_empty(),
        "{} holds no pair of files such as 1.in and 1.out\n{}",
        path.display(),
        strays.join("\n")
    );
    let mut cases = whole.into_iter().map(|(name, input, output)| {
        events(Event::Working(format!("Importing {name}")));
        Ok(NewCase {
            name,
            input: archive.read(input)?,
            output: output.map(|file| archive.read(file)).transpose()?,
            needs_output,
        })
    });
    Ok(ImportedCases {
        strays,
        hints,
        ..add_new_cases(workspace, problem, &mut cases)?
    })
}
