//! Records which text an executable was built from.
//!
//! Cargo goes by file times. It would keep the old binary for a solution that was restored
//! from a backup, or that shares a name and a target folder with another workspace's.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// Taken before the build, so that a save during the build is noticed by the next one.
pub fn hash(source: &Path) -> u128 {
    xxhash_rust::xxh3::xxh3_128(&fs::read(source).unwrap_or_default())
}

pub fn write(executable: &Path, source_hash: u128) -> io::Result<()> {
    fs::write(path(executable), contents(executable, source_hash)?)
}

pub fn matches(executable: &Path, source_hash: u128) -> bool {
    let stored = fs::read_to_string(path(executable));
    matches!((stored, contents(executable, source_hash)), (Ok(stored), Ok(wanted)) if stored == wanted)
}

fn path(executable: &Path) -> PathBuf {
    executable.with_extension("judge-stamp")
}

fn contents(executable: &Path, source_hash: u128) -> io::Result<String> {
    let linked = fs::metadata(executable)?.modified()?;
    Ok(format!("{source_hash:x} {linked:?}\n"))
}
