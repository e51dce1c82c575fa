//! Records which text an executable was built from.
//!
//! Cargo goes by modification times. It would keep the old binary for a solution that was
//! restored from a backup, or that shares a name and a target folder with another workspace's.

use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Taken before the build, so that a save during the build is noticed by the next one.
pub fn hash(source: &Path) -> u128 {
    xxhash_rust::xxh3::xxh3_128(&fs::read(source).unwrap_or_default())
}

pub fn write(executable: &Path, source_hash: u128) -> io::Result<()> {
    fs::write(path(executable), format!("{:?} {source_hash:x}", linked(executable)?))
}

/// Whether an executable that cargo kept is known to come from this very text.
pub fn vouches(
    root: &Path,
    executable: &Path,
    source: &Path,
    source_hash: u128,
) -> io::Result<bool> {
    let linked = linked(executable)?;
    let stored = fs::read_to_string(path(executable)).unwrap_or_default();
    if let Some(stored_hash) = stored.strip_prefix(&format!("{linked:?} ")) {
        return Ok(stored_hash == format!("{source_hash:x}"));
    }
    // A `cargo build` by hand made it. No tool can set back the status-change time of the
    // source or of its two folders, so they tell whether it has been replaced since.
    let is_older =
        |path: &Path| path.metadata().is_ok_and(|it| (it.ctime(), it.ctime_nsec()) < linked);
    let is_ours = executable.starts_with(root) && source.ancestors().take(3).all(is_older);
    if is_ours {
        write(executable, source_hash)?;
    }
    Ok(is_ours)
}

fn path(executable: &Path) -> PathBuf {
    executable.with_extension("judge-stamp")
}

fn linked(executable: &Path) -> io::Result<(i64, i64)> {
    executable.metadata().map(|it| (it.mtime(), it.mtime_nsec()))
}
