//! Stores new cases.

use crate::find::Problem;
use crate::{stored, usage};
use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};
use std::io::Write;
use std::path::{Path, PathBuf};

const GZIP_ABOVE_BYTES: usize = 1 << 20;

pub fn exists(folder: &Path, name: &str) -> bool {
    let endings = ["in", "out", "in.gz", "out.gz"];
    endings.iter().any(|ending| super::is_taken(&folder.join(format!("{name}.{ending}"))))
}

pub fn free_case_name(folder: &Path, prefix: &str) -> String {
    let mut names = (1_u64..).map(|number| format!("{prefix}-{number}"));
    names.find(|name| !exists(folder, name)).expect("some number is free")
}

pub fn check_case_name(folder: &Path, name: &str) -> Result<()> {
    let is_plain = |character: char| character.is_alphanumeric() || "-_.".contains(character);
    if name.is_empty() || name.len() > 100 || name.starts_with('.') || !name.chars().all(is_plain) {
        let rule = "use up to 100 letters, digits, `-`, `_` and `.`, with no `.` in front";
        return Err(usage::wrong_call(format!("`{name}` cannot name a case; {rule}")));
    }
    ensure!(!exists(folder, name), "the case `{name}` already exists");
    Ok(())
}

/// Returns the new files, the input first.
pub fn add_case(
    folder: &Path,
    name: &str,
    input: &[u8],
    output: Option<&[u8]>,
) -> Result<Vec<PathBuf>> {
    check_case_name(folder, name)?;
    let mut files = Vec::new();
    for (ending, text) in [("in", input)].into_iter().chain(output.map(|text| ("out", text))) {
        files.push(if text.len() > GZIP_ABOVE_BYTES {
            let mut packer = GzEncoder::new(Vec::new(), Compression::default());
            packer.write_all(text)?;
            (folder.join(format!("{name}.{ending}.gz")), packer.finish()?)
        } else {
            (folder.join(format!("{name}.{ending}")), text.to_vec())
        });
    }
    super::write_new_files(files)
}

/// Saves a failing input as `stress-N`, unless an earlier run did. Returns the case and its input file.
pub fn save_counterexample(
    problem: &Problem,
    input: &[u8],
    output: Option<&[u8]>,
) -> Result<(String, PathBuf)> {
    let read = |path: &Path| stored::open(path).and_then(stored::Text::into_bytes).ok();
    for case in problem.cases_if_any()? {
        if case.name.starts_with("stress-")
            && let Ok(files) = case.files
            && read(&files.input).as_deref() == Some(input)
            && files.expected.as_deref().and_then(read).as_deref() == output
        {
            return Ok((case.name, files.input));
        }
    }
    let name = free_case_name(&problem.cases_folder, "stress");
    let mut files = add_case(&problem.cases_folder, &name, input, output)?;
    Ok((name, files.swap_remove(0)))
}
