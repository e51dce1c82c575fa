//! A folder or a zip file of cases, in the layouts that judges publish.

use super::layout::{FileKind, kind_of};
use crate::find::{files_below, natural_order};
use crate::model::Limits;
use crate::text::{self, Text};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Component, Path, PathBuf};
use zip::ZipArchive;

const MOST_FILES: usize = 20_000;
const LARGEST_GIB: u64 = 4;
const MOST_NAMED_IN_A_FOLDER: usize = 10;

pub struct Archive {
    folder: PathBuf,
    zip: Option<ZipArchive<File>>,
    /// Each file's path inside, parted by `/`.
    files: Vec<String>,
    bytes_read: u64,
}

/// The files of one case, by their numbers in the archive.
#[derive(Default)]
pub struct Pair {
    pub name: String,
    pub inputs: Vec<usize>,
    pub outputs: Vec<usize>,
}

impl Archive {
    pub fn open(path: &Path) -> Result<Self> {
        let mut archive = Self {
            folder: path.into(),
            zip: None,
            files: Vec::new(),
            bytes_read: 0,
        };
        let mut sizes = Vec::new();
        if path.is_dir() {
            for file in files_below(path)? {
                sizes.push(file.metadata().map_or(0, |file| file.len()));
                archive
                    .files
                    .push(file.strip_prefix(path)?.to_string_lossy().into_owned());
            }
        } else {
            let file =
                File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
            let mut zip = ZipArchive::new(file).with_context(|| {
                format!(
                    "{} is neither a folder nor a whole zip file",
                    path.display()
                )
            })?;
            for number in 0..zip.len().min(MOST_FILES + 1) {
                let entry = zip.by_index_raw(number)?;
                sizes.push(entry.size());
                archive
                    .files
                    .push(String::from_utf8_lossy(entry.name_raw()).replace('\\', "/"));
            }
            archive.zip = Some(zip);
        }
        ensure!(
            sizes.len() <= MOST_FILES,
            "it has more than the limit of {MOST_FILES} files"
        );
        let mut total: u64 = 0;
        for (file, size) in archive
            .files
            .iter()
            .zip(sizes)
            .filter(|(file, _)| matches!(kind_of(file), FileKind::Case { .. }))
        {
            ensure!(
                size <= Limits::FILE_MIB << 20,
                "{file} holds more than the limit of {} MiB",
                Limits::FILE_MIB
            );
            total += size;
        }
        check_total(total).map(|()| archive)
    }

    /// In order, and named without the folders that all share.
    pub fn pairs(&self) -> Vec<Pair> {
        let mut by_key: BTreeMap<Vec<String>, Pair> = BTreeMap::new();
        for (number, file) in self.files.iter().enumerate() {
            let FileKind::Case { key, is_input } = kind_of(file) else {
                continue;
            };
            let pair = by_key.entry(key).or_default();
            if is_input {
                pair.inputs.push(number);
            } else {
                pair.outputs.push(number);
            }
        }
        let first = by_key.keys().next().cloned().unwrap_or_default();
        let is_shared = |&depth: &usize| {
            by_key
                .keys()
                .all(|key| depth + 1 < key.len() && key[depth] == first[depth])
        };
        let shared = (0..first.len()).take_while(is_shared).count();
        let mut pairs: Vec<_> = by_key
            .into_iter()
            .map(|(key, pair)| Pair {
                name: key[shared..].join("-"),
                ..pair
            })
            .collect();
        pairs.sort_by(|a, b| natural_order(&a.name, &b.name));
        pairs
    }

    /// A sentence on each file that is no half of a case, or on its folder if that has many.
    pub fn others(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        let mut by_folder: BTreeMap<&Path, Vec<&str>> = BTreeMap::new();
        for file in &self.files {
            match kind_of(file) {
                FileKind::ForHelpers { folder } => {
                    sentences.push(format!("{folder}/ is for testing the judge's own programs"));
                }
                FileKind::Other => {
                    let folder = Path::new(file).parent().unwrap_or(Path::new(""));
                    by_folder.entry(folder).or_default().push(file);
                }
                FileKind::Case { .. } | FileKind::Hidden => {}
            }
        }
        sentences.sort_unstable();
        sentences.dedup();
        for files in by_folder.values_mut() {
            files.sort_by(|a, b| natural_order(a, b));
            let named = files.iter().take(MOST_NAMED_IN_A_FOLDER);
            sentences.extend(named.map(|file| format!("{file} is not named as a case is")));
            if let more @ 1.. = files.len().saturating_sub(MOST_NAMED_IN_A_FOLDER) {
                sentences.push(format!("{more} more such files in that folder"));
            }
        }
        sentences
    }

    /// Polygon's name for a checker, if the archive has one.
    pub fn checker(&self) -> Option<&str> {
        let files = self
            .files
            .iter()
            .filter(|file| Path::new(file).ends_with("check.cpp"));
        files.min_by_key(|file| file.len()).map(String::as_str)
    }

    /// If it holds AtCoder's heuristic tools: each of their files, with its path in their folder.
    pub fn tools(&self) -> Option<Vec<(usize, PathBuf)>> {
        let programs = ["src/bin/vis.rs", "src/bin/tester.rs"];
        let starts = self
            .files
            .iter()
            .filter_map(|file| programs.iter().find_map(|it| file.strip_suffix(it)));
        let start = starts.min_by_key(|start| start.len())?;
        let inside = |(number, file): (usize, &String)| {
            let path = Path::new(file.strip_prefix(start).filter(|_| !file.ends_with('/'))?);
            let is_plain = path
                .components()
                .all(|part| matches!(part, Component::Normal(_)));
            (is_plain && !path.starts_with("target")).then(|| (number, path.into()))
        };
        Some(self.files.iter().enumerate().filter_map(inside).collect())
    }

    /// A file as it is.
    pub fn read_bytes(&mut self, number: usize) -> Result<Vec<u8>> {
        let name = &self.files[number];
        let file: Box<dyn Read> = match &mut self.zip {
            None => Box::new(File::open(self.folder.join(name))?),
            Some(zip) => Box::new(zip.by_index(number)?),
        };
        let mut bytes = Vec::new();
        file.take((Limits::FILE_MIB << 20) + 1)
            .read_to_end(&mut bytes)?;
        ensure!(
            bytes.len() as u64 <= Limits::FILE_MIB << 20,
            "{name} holds more than the limit of {} MiB",
            Limits::FILE_MIB
        );
        self.bytes_read += bytes.len() as u64;
        check_total(self.bytes_read).map(|()| bytes)
    }

    pub fn file_name(&self, number: usize) -> &str {
        &self.files[number]
    }

    /// A file as clean text. A zip file may lie about its sizes, so they are counted again.
    pub fn read(&mut self, number: usize) -> Result<Vec<u8>> {
        let name = Path::new(&self.files[number]);
        let bytes = match &mut self.zip {
            None => text::read(&self.folder.join(name))?,
            Some(zip) => {
                let entry = zip
                    .by_index(number)
                    .with_context(|| format!("cannot read {}", name.display()))?;
                Text::unpacking(entry, name).into_bytes()?
            }
        };
        self.bytes_read += bytes.len() as u64;
        check_total(self.bytes_read).map(|()| bytes)
    }
}

fn check_total(bytes: u64) -> Result<()> {
    ensure!(
        bytes <= LARGEST_GIB << 30,
        "its cases hold more than the limit of {LARGEST_GIB} GiB"
    );
    Ok(())
}
