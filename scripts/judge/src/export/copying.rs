//! Puts exports on the clipboard, and takes them off again before they can go stale.

use super::ledger::Ledger;
use crate::find::Workspace;
use crate::system::clipboard;
use anyhow::Result;
use std::fs;

/// More than any judge takes.
const LARGEST_EXPORT_BYTES: u64 = 4 << 20;

pub fn copy(workspace: &Workspace, text: &str) -> Result<()> {
    fs::create_dir_all(workspace.cache())?;
    ledger(workspace).add(plain(text).as_bytes())?;
    clipboard::copy(text)
}

/// Empties the clipboard if it holds an export of ours, and returns whether it did.
pub fn withdraw(workspace: &Workspace) -> bool {
    let ledger = ledger(workspace);
    let holds_an_export = || {
        clipboard::text(LARGEST_EXPORT_BYTES)
            .is_some_and(|text| ledger.has(plain(&text).as_bytes()))
    };
    ledger.0.exists() && holds_an_export() && clipboard::copy("").is_ok()
}

fn ledger(workspace: &Workspace) -> Ledger {
    Ledger(workspace.cache().join("copied"))
}

/// A clipboard may change the ends of lines.
fn plain(text: &str) -> String {
    text.trim().replace("\r\n", "\n")
}
