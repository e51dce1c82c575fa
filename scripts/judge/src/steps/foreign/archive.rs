//! A folder or a zip file of cases, in the layouts that judges publish.

use crate::model::Limits;
use crate::steps::find::{files_below, natural_order};
use crate::steps::text::{self, Text};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use zip::ZipArchive;

const MOST_FILES: usize = 20_000;
const LARGEST_GIB: u64 = 4;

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
        let mut archive = Self { folder: path.into(), zip: None, files: Vec::new(), bytes_read: 0 };
        let mut sizes = Vec::new();
        if path.is_dir() {
            for file in files_below(path)? {
                sizes.push(file.metadata().map_or(0, |file| file.len()));
                archive.files.push(file.strip_prefix(path)?.to_string_lossy().into_owned());
            }
        } else {
            let file =
                File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
            let mut zip = ZipArchive::new(file).with_context(|| {
                format!("{} is neither a folder nor a whole zip file", path.display())
            })?;
            for number in 0..zip.len().min(MOST_FILES + 1) {
                let entry = zip.by_index_raw(number)?;
                sizes.push(entry.size());
                archive.files.push(String::from_utf8_lossy(entry.name_raw()).replace('\\', "/"));
            }
            archive.zip = Some(zip);
        }
        ensure!(sizes.len() <= MOST_FILES, "it has more than the limit of {MOST_FILES} files");
        let mut total: u64 = 0;
        for (file, size) in
            archive.files.iter().zip(sizes).filter(|(file, _)| place_of(file).is_some())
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
        for (number, (key, is_input)) in self
            .files
            .iter()
            .enumerate()
            .filter_map(|(number, file)| Some((number, place_of(file)?)))
        {
            let pair = by_key.entry(key).or_default();
            if is_input { &mut pair.inputs } else { &mut pair.outputs }.push(number);
        }
        let first = by_key.keys().next().cloned().unwrap_or_default();
        let is_shared = |&depth: &usize| {
            by_key.keys().all(|key| depth + 1 < key.len() && key[depth] == first[depth])
        };
        let shared = (0..first.len()).take_while(is_shared).count();
        let mut pairs: Vec<_> = by_key
            .into_iter()
            .map(|(key, pair)| Pair { name: key[shared..].join("-"), ..pair })
            .collect();
        pairs.sort_by(|a, b| natural_order(&a.name, &b.name));
        pairs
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
    ensure!(bytes <= LARGEST_GIB << 30, "its cases hold more than the limit of {LARGEST_GIB} GiB");
    Ok(())
}

/// What a file's partner has in common with it, and whether it is the input.
fn place_of(file: &str) -> Option<(Vec<String>, bool)> {
    let mut parts: Vec<_> =
        file.split('/').filter(|part| !["", ".", ".."].contains(part)).collect();
    if file.ends_with('/') || parts.iter().any(|part| part.starts_with('.') || *part == "__MACOSX")
    {
        return None;
    }
    let name = parts.pop()?;
    let name = name.strip_suffix(".gz").unwrap_or(name);
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
    let side = |word: &str| match word.to_lowercase().as_str() {
        "in" | "input" | "inputs" => Some(true),
        "out" | "output" | "outputs" | "ans" | "a" => Some(false),
        _ => None,
    };
    let folder_side =
        parts.last().filter(|folder| folder.len() > 1).and_then(|folder| side(folder));
    parts.truncate(parts.len() - usize::from(folder_side.is_some()));
    let numbered = ["input", "output"]
        .into_iter()
        .find_map(|word| Some((stem.strip_prefix(word)?, word == "input")));
    let is_text = ["", "txt"].contains(&ending.to_lowercase().as_str());
    let (stem, is_input) = match (side(ending), numbered, folder_side) {
        (Some(is_input), ..) => (stem, is_input),
        (_, Some((rest, is_input)), _) if is_text => {
            (rest.trim_start_matches(['-', '_', '.']), is_input)
        }
        (.., Some(is_input)) if is_text => (stem, is_input),
        _ if name.bytes().all(|byte| byte.is_ascii_digit()) => (name, true),
        _ => return None,
    };
    Some((parts.into_iter().chain([stem]).map(String::from).collect(), is_input))
}
