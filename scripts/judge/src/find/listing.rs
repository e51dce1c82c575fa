//! Lists folders in the order that people expect.

use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// A folder's entries by name, in no order. A missing folder is empty.
pub fn entries(folder: &Path) -> Result<Vec<(String, fs::DirEntry)>> {
    let listing = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        listing => listing.and_then(Iterator::collect::<io::Result<Vec<_>>>),
    };
    let listing = listing.with_context(|| format!("cannot list {}", folder.display()))?;
    let named = |entry: fs::DirEntry| (entry.file_name().to_string_lossy().into_owned(), entry);
    Ok(listing.into_iter().map(named).collect())
}

/// Every file at any depth, but for hidden ones and cargo's. A link counts as a file.
pub fn files_below(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for (name, entry) in entries(folder)? {
        let is_folder = entry.file_type()?.is_dir();
        if name.starts_with('.') || (is_folder && name == "target") {
            continue;
        }
        if is_folder {
            files.extend(files_below(&entry.path())?);
        } else {
            files.push(entry.path());
        }
    }
    Ok(files)
}

/// `2` comes before `10`.
pub fn natural_order(a: &str, b: &str) -> std::cmp::Ordering {
    alphanumeric_sort::compare_str(a, b).then_with(|| a.cmp(b))
}

pub fn is_folder(entry: &fs::DirEntry) -> bool {
    let kind = entry.file_type();
    kind.is_ok_and(|kind| kind.is_dir() || (kind.is_symlink() && entry.path().is_dir()))
}

/// A path without links, as far as it still exists.
pub fn resolved(path: &Path) -> PathBuf {
    let in_its_folder = || Some(resolved(path.parent()?).join(path.components().next_back()?));
    path.canonicalize()
        .ok()
        .or_else(in_its_folder)
        .map_or(path.into(), |it| without_parents(&it))
}

/// A path in which each `..` has taken away the name before it.
pub fn without_parents(path: &Path) -> PathBuf {
    let mut whole = PathBuf::new();
    for part in path.components() {
        if part == std::path::Component::ParentDir {
            whole.pop();
        } else {
            whole.push(part);
        }
    }
    whole
}
