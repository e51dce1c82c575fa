//! Puts exports on the clipboard, and takes them off again before they can go stale.

use crate::find::Workspace;
use crate::system::clipboard;
use anyhow::Result;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

/// More than any judge takes.
const LARGEST_EXPORT_BYTES: u64 = 4 << 20;

pub fn copy(workspace: &Workspace, text: &str) -> Result<()> {
    fs::create_dir_all(workspace.cache())?;
    let mut ledger = File::options()
        .create(true)
        .append(true)
        .open(ledger(workspace))?;
    ledger.write_all(hash_line(text).as_bytes())?;
    clipboard::copy(text)
}

/// Empties the clipboard if it holds an export of ours, and returns whether it did.
pub fn withdraw(workspace: &Workspace) -> bool {
    let Ok(copied) = fs::read_to_string(ledger(workspace)) else {
        return false;
    };
    let held = clipboard::text(LARGEST_EXPORT_BYTES);
    held.is_some_and(|text| copied.contains(&hash_line(&text))) && clipboard::copy("").is_ok()
}

/// It has the hash of each export that was copied.
fn ledger(workspace: &Workspace) -> PathBuf {
    workspace.cache().join("copied")
}

/// A clipboard may change the ends of lines.
fn hash_line(text: &str) -> String {
    let plain = text.trim().replace("\r\n", "\n");
    format!("{:032x}\n", xxhash_rust::xxh3::xxh3_128(plain.as_bytes()))
}
