//! Adds several files under names that are free, or none of them.

use crate::find::resolved;
use crate::system::cleanup;
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub fn write_new_files(files: Vec<(PathBuf, Vec<u8>)>) -> Result<Vec<PathBuf>> {
    add_all(files, &|bytes, _, file| file.write_all(bytes))
}

/// Moves each file of the folder `from` into the folder `to`.
pub fn move_new_files(from: &Path, to: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(from)?.collect::<io::Result<Vec<_>>>()?;
    let moves = entries
        .iter()
        .map(|entry| (to.join(entry.file_name()), entry.path()))
        .collect();
    add_all(moves, &|source, path, _| fs::rename(source, path))
}

/// Claims each path by creating it, which fails if it is taken, and then has `fill` fill it.
fn add_all<T>(
    files: Vec<(PathBuf, T)>,
    fill: &dyn Fn(&T, &Path, &mut File) -> io::Result<()>,
) -> Result<Vec<PathBuf>> {
    cleanup::without_interruption(|| {
        let mut created = Vec::new();
        for (path, content) in files {
            let written = fs::create_dir_all(path.parent().expect("it lies in a folder"))
                .and_then(|()| File::create_new(&path))
                .inspect(|_| created.push(path.clone()))
                .and_then(|mut file| fill(&content, &path, &mut file));
            if let Err(error) = written {
                created.iter().try_for_each(fs::remove_file)?;
                return Err(error).with_context(|| format!("cannot create {}", path.display()));
            }
        }
        Ok(created)
    })
}

/// The first of `wanted`, `wanted-2`, `wanted-3` and so on that is free.
pub fn first_free(wanted: &str, is_free: &mut dyn FnMut(&str) -> bool) -> String {
    let numbered = (2_u64..).map(|number| format!("{wanted}-{number}"));
    let mut names = std::iter::once(wanted.to_string()).chain(numbered);
    names
        .find(|name| is_free(name))
        .expect("some number is free")
}

pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// By rename, so that a full disk cannot leave half a file.
pub fn replace_file(root: &Path, path: &Path, text: impl AsRef<[u8]>) -> Result<()> {
    let staging = cleanup::scratch_in(root, ".new")?;
    fs::write(staging.join("file"), text)?;
    fs::create_dir_all(path.with_file_name(""))?;
    fs::rename(staging.join("file"), resolved(path)).with_context(|| {
        format!(
            "cannot write {}",
            path.strip_prefix(root).unwrap_or(path).display()
        )
    })?;
    Ok(fs::remove_dir(staging)?)
}
