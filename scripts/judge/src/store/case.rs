//! Stores new cases.

use super::files::{first_free, is_taken, write_new_files};
use crate::find::cases_of;
use crate::model::{Case, CaseFiles, Problem, usage};
use crate::text;
use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use std::collections::HashMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use xxhash_rust::xxh3::xxh3_128;

const GZIP_ABOVE_BYTES: usize = 1 << 20;
const LONGEST_NAME: usize = 100;

pub struct NewCase {
    pub name: String,
    pub input: Vec<u8>,
    pub output: Option<Vec<u8>>,
    /// Without an output, it is stored as an unchecked case.
    pub needs_output: bool,
}

/// A problem's cases by the content of their inputs.
#[derive(Default)]
pub struct StoredCases(HashMap<u128, Vec<(String, CaseFiles)>>);

impl StoredCases {
    pub fn of(problem: &Problem) -> Result<Self> {
        let mut stored = Self::default();
        for Case { name, files } in cases_of(problem)? {
            if let Ok(files) = files
                && let Ok(input) = text::read(&files.input)
            {
                stored.note(&input, name, files);
            }
        }
        Ok(stored)
    }

    pub fn note(&mut self, input: &[u8], name: String, files: CaseFiles) {
        self.0
            .entry(content_hash(input))
            .or_default()
            .push((name, files));
    }

    pub fn with_input(&self, input: &[u8]) -> &[(String, CaseFiles)] {
        self.0.get(&content_hash(input)).map_or(&[], Vec::as_slice)
    }

    /// The stored case that says all that `new` does.
    pub fn twin_of(&self, new: &NewCase) -> Option<&(String, CaseFiles)> {
        self.with_input(&new.input).iter().find(|(_, files)| {
            let expected = || {
                text::read(files.expected.as_ref()?)
                    .ok()
                    .map(|text| content_hash(&text))
            };
            new.output
                .as_ref()
                .is_none_or(|output| expected() == Some(content_hash(output)))
        })
    }
}

/// The same however the text was saved.
fn content_hash(text: &[u8]) -> u128 {
    let clean = text::Text::new(text, Path::new("")).into_bytes();
    xxh3_128(clean.as_deref().unwrap_or(text).trim_ascii_end())
}

pub fn case_exists(folder: &Path, name: &str) -> bool {
    let endings = [
        "in",
        "out",
        "in.gz",
        "out.gz",
        "unchecked.in",
        "unchecked.in.gz",
    ];
    endings
        .iter()
        .any(|ending| is_taken(&folder.join(format!("{name}.{ending}"))))
}

/// The first of `prefix-1`, `prefix-2` and so on that the folder lacks.
pub fn next_case_name(folder: &Path, prefix: &str) -> String {
    let mut names = (1_u64..).map(|number| format!("{prefix}-{number}"));
    names
        .find(|name| !case_exists(folder, name))
        .expect("some number is free")
}

fn is_plain(character: char) -> bool {
    character.is_alphanumeric() || "-_.".contains(character)
}

/// The nearest name to any text that a case may have, with room for a number after it.
pub fn plain_case_name(text: &str) -> String {
    let mut name = text
        .replace(|character| !is_plain(character), "-")
        .trim_start_matches(['.', '-'])
        .to_string();
    while name.len() > LONGEST_NAME - 10 {
        name.remove(0);
    }
    if name.is_empty() || name.starts_with('.') {
        format!("case{name}")
    } else {
        name
    }
}

pub fn check_case_name(folder: &Path, name: &str) -> Result<()> {
    if name.is_empty()
        || name.len() > LONGEST_NAME
        || name.starts_with('.')
        || !name.chars().all(is_plain)
    {
        let rule = "use up to 100 letters, digits, `-`, `_` and `.`, with no `.` in front";
        return Err(usage::wrong_call(format!(
            "`{name}` cannot name a case; {rule}"
        )));
    }
    ensure!(
        !case_exists(folder, name),
        "the case `{name}` already exists"
    );
    Ok(())
}

pub fn add_case(folder: &Path, case: &NewCase) -> Result<CaseFiles> {
    check_case_name(folder, &case.name)?;
    let input_ending = if case.needs_output && case.output.is_none() {
        "unchecked.in"
    } else {
        "in"
    };
    let halves = [(input_ending, &case.input)]
        .into_iter()
        .chain(case.output.iter().map(|text| ("out", text)));
    let files =
        halves.map(|(ending, text)| packed(folder.join(format!("{}.{ending}", case.name)), text));
    let mut paths = write_new_files(files.collect::<Result<_>>()?)?.into_iter();
    Ok(CaseFiles {
        input: paths.next().expect("the input comes first"),
        expected: paths.next(),
    })
}

fn packed(path: PathBuf, text: &[u8]) -> Result<(PathBuf, Vec<u8>)> {
    if text.len() <= GZIP_ABOVE_BYTES {
        return Ok((path, text.to_vec()));
    }
    let mut packer = GzEncoder::new(Vec::new(), Compression::new(3));
    packer.write_all(text)?;
    let mut path = path.into_os_string();
    path.push(".gz");
    Ok((path.into(), packer.finish()?))
}

/// Saves a failing input as `PREFIX-N`, unless an earlier run did. Returns the case and its files.
pub fn save_counterexample(
    problem: &Problem,
    prefix: &str,
    input: Vec<u8>,
    output: Option<Vec<u8>>,
) -> Result<(String, CaseFiles)> {
    let name = next_case_name(&problem.cases_folder, prefix);
    let case = NewCase {
        name,
        input,
        output,
        needs_output: !problem.is_interactive() || problem.needs_expected(),
    };
    match StoredCases::of(problem)?
        .twin_of(&case)
        .filter(|(name, _)| name.starts_with(prefix))
    {
        Some(twin) => Ok(twin.clone()),
        None => Ok((case.name.clone(), add_case(&problem.cases_folder, &case)?)),
    }
}

/// Gives a case another answer. Returns its file, and the `.old` one that keeps the last answer.
pub fn replace_answer(files: &CaseFiles, answer: &[u8]) -> Result<(PathBuf, Option<PathBuf>)> {
    let name_of = |path: &Path| {
        path.file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    };
    let beside = |file: &str| files.input.with_file_name(file);
    let input_name = name_of(&files.input);
    let (stem, _) = Case::split_file_name(&input_name).expect("it is a case's input");
    let checked_stem = stem.strip_suffix(Case::UNCHECKED).filter(|plain| {
        let endings = ["in", "in.gz", "out", "out.gz"];
        files.expected.is_none()
            && !endings
                .iter()
                .any(|it| is_taken(&beside(&format!("{plain}.{it}"))))
    });
    let (written, bytes) = packed(
        beside(&format!("{}.out", checked_stem.unwrap_or(stem))),
        answer,
    )?;
    // The new answer is whole before the old one moves, so that a full disk changes nothing.
    let hidden = beside(&first_free(".new-answer", &mut |name| {
        !is_taken(&beside(name))
    }));
    let staged = write_new_files(vec![(hidden, bytes)])?.remove(0);
    let mut kept = None;
    if let Some(old) = &files.expected {
        let wanted = name_of(old) + ".old";
        let free = beside(&first_free(&wanted, &mut |name| !is_taken(&beside(name))));
        std::fs::rename(old, &free).inspect_err(|_| _ = std::fs::remove_file(&staged))?;
        kept = Some(free);
    }
    std::fs::rename(staged, &written)?;
    if let Some(plain) = checked_stem {
        std::fs::rename(&files.input, beside(&input_name.replacen(stem, plain, 1)))?;
    }
    Ok((written, kept))
}
