//! Pairs the files of a test folder into cases.

use super::listing::{entries, is_folder, natural_order};
use crate::model::{Case, CaseFiles, Problem};
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The files that share a stem.
#[derive(Default)]
struct Halves {
    inputs: Vec<PathBuf>,
    outputs: Vec<PathBuf>,
}

/// The stored cases in order.
pub fn cases_of(problem: &Problem) -> Result<Vec<Case>> {
    let mut stems: BTreeMap<String, Halves> = BTreeMap::new();
    let mut cases = Vec::new();
    for (file, entry) in entries(&problem.cases_folder)? {
        // A case that is passed over in silence would make a pass that was not earned.
        let fault = if file.starts_with('.') {
            continue;
        } else if let Some((stem, is_input)) = Case::split_file_name(&file) {
            let halves = stems.entry(stem.into()).or_default();
            if is_input {
                &mut halves.inputs
            } else {
                &mut halves.outputs
            }
            .push(entry.path());
            continue;
        } else if Case::split_file_name(file.to_lowercase().trim_end_matches(".txt")).is_some() {
            format!("{file} is not judged; rename it to end in .in or .out")
        } else if is_folder(&entry) && holds_cases(&entry.path())? {
            format!("the cases in {file}/ are not judged; move them up a folder")
        } else {
            continue;
        };
        cases.push(Case {
            name: file,
            files: Err(fault),
        });
    }
    let needs_expected = problem.needs_expected();
    for (stem, halves) in &stems {
        let unchecked = stem
            .strip_suffix(Case::UNCHECKED)
            .filter(|_| halves.outputs.is_empty());
        let name = unchecked
            .filter(|name| !stems.contains_key(*name))
            .unwrap_or(stem);
        let files = halves.pair(stem, needs_expected && unchecked.is_none());
        cases.push(Case {
            name: name.into(),
            files,
        });
    }
    cases.sort_unstable_by(|a, b| natural_order(&a.name, &b.name));
    Ok(cases)
}

impl Halves {
    fn pair(&self, stem: &str, needs_expected: bool) -> Result<CaseFiles, String> {
        match (&self.inputs[..], &self.outputs[..]) {
            ([], _) => Err(format!(
                "{stem}.in is missing; add it, or remove {stem}.out"
            )),
            ([_], []) if needs_expected => Err(format!(
                "{stem}.out is missing; add it, or remove {stem}.in\nTo run it without one, name it {stem}.unchecked.in"
            )),
            ([input], [] | [_]) => Ok(CaseFiles {
                input: input.clone(),
                expected: self.outputs.first().cloned(),
            }),
            ([_], _) => Err(format!("both {stem}.out and {stem}.out.gz exist; keep one")),
            _ => Err(format!("both {stem}.in and {stem}.in.gz exist; keep one")),
        }
    }
}

fn holds_cases(folder: &Path) -> Result<bool> {
    let is_input = |file: &str| {
        !file.starts_with('.') && matches!(Case::split_file_name(file), Some((_, true)))
    };
    Ok(entries(folder)?.iter().any(|(file, _)| is_input(file)))
}
