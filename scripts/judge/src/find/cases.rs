//! Pairs the files of a test folder into cases.

use super::{entries, is_folder, natural_order};
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub struct Case {
    pub name: String,
    /// The files, or what is wrong with them.
    pub files: Result<Files, String>,
}

pub struct Files {
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
}

pub fn list(folder: &Path, needs_expected: bool) -> Result<Vec<Case>> {
    let mut pairs: BTreeMap<String, [Vec<PathBuf>; 2]> = BTreeMap::new();
    let mut cases = Vec::new();
    for (file, entry) in entries(folder)? {
        if file.starts_with('.') {
            continue;
        }
        // A case that is passed over in silence would make a pass that was not earned.
        let fault = if let Some((name, half)) = split_name(&file) {
            pairs.entry(name.into()).or_default()[half].push(entry.path());
            continue;
        } else if split_name(file.to_lowercase().trim_end_matches(".txt")).is_some() {
            format!("{file} is not judged; rename it to end in .in or .out")
        } else if is_folder(&entry) && holds_cases(&entry.path())? {
            format!("the cases in {file}/ are not judged; move them up a folder")
        } else {
            continue;
        };
        cases.push(Case { name: file, files: Err(fault) });
    }
    for (name, [inputs, outputs]) in pairs {
        let files = match (&inputs[..], &outputs[..]) {
            ([], _) => Err(format!("{name}.in is missing; add it, or remove {name}.out")),
            ([_], []) if needs_expected => {
                Err(format!("{name}.out is missing; add it, or remove {name}.in"))
            }
            ([input], [] | [_]) => {
                Ok(Files { input: input.clone(), expected: outputs.first().cloned() })
            }
            ([_], _) => Err(format!("both {name}.out and {name}.out.gz exist; keep one")),
            _ => Err(format!("both {name}.in and {name}.in.gz exist; keep one")),
        };
        cases.push(Case { name, files });
    }
    cases.sort_unstable_by(|a, b| natural_order(&a.name, &b.name));
    Ok(cases)
}

impl Case {
    /// The case that a file belongs to, if it is an input or an expected output.
    pub fn name_of(file: &str) -> Option<&str> {
        split_name(file).map(|(name, _)| name)
    }
}

/// A case's name, and 0 for its input or 1 for its expected output.
fn split_name(file: &str) -> Option<(&str, usize)> {
    match file.strip_suffix(".gz").unwrap_or(file).rsplit_once('.')? {
        (name, "in") => Some((name, 0)),
        (name, "out") => Some((name, 1)),
        _ => None,
    }
}

fn holds_cases(folder: &Path) -> Result<bool> {
    let files = entries(folder)?;
    Ok(files
        .iter()
        .any(|(file, _)| !file.starts_with('.') && matches!(split_name(file), Some((_, 0)))))
}
