//! Puts exports on the clipboard, and takes them off again before they can go stale.

use super::hash_list::HashList;
use crate::find::Workspace;
use crate::report;
use crate::report::protocol::{Message, Route};
use crate::system::clipboard;
use anyhow::Result;
use crossterm::Command;
use crossterm::clipboard::CopyToClipboard;
use std::path::PathBuf;
use std::{fs, io};

/// More than any judge takes.
const LARGEST_EXPORT_BYTES: u64 = 4 << 20;

pub fn copy(workspace: &Workspace, text: &str) -> Result<Route> {
    fs::create_dir_all(workspace.cache())?;
    hash_list(workspace).add(plain(text).as_bytes())?;
    match clipboard::copy(text) {
        Ok(()) => Ok(Route::Tool),
        Err(_) if report::is_live(io::stderr()) => {
            fs::write(sent_mark(workspace), "")?;
            send_through_terminal(text);
            Ok(Route::Terminal)
        }
        Err(error) => Err(error),
    }
}

/// Empties the clipboard if it holds an export of ours, and returns how it did.
pub fn withdraw(workspace: &Workspace) -> Option<Route> {
    // A terminal does not tell what the clipboard holds, so it is taken to be the last that was sent.
    if report::is_live(io::stderr()) && fs::remove_file(sent_mark(workspace)).is_ok() {
        // tmux and some terminals pass over an empty text.
        send_through_terminal("NOT COPIED");
        return Some(Route::Terminal);
    }
    let hash_list = hash_list(workspace);
    let holds_an_export = || {
        clipboard::text(LARGEST_EXPORT_BYTES)
            .is_some_and(|text| hash_list.has(plain(&text).as_bytes()))
    };
    (hash_list.0.exists() && holds_an_export() && clipboard::copy("").is_ok())
        .then_some(Route::Tool)
}

fn hash_list(workspace: &Workspace) -> HashList {
    HashList(workspace.cache().join("copied"))
}

/// A clipboard may change the ends of lines.
fn plain(text: &str) -> String {
    text.trim().replace("\r\n", "\n")
}

/// It is there while the last copy went through the terminal.
fn sent_mark(workspace: &Workspace) -> PathBuf {
    workspace.cache().join("sent-through-terminal")
}

/// By OSC 52, which also reaches the user's own machine over SSH.
fn send_through_terminal(text: &str) {
    let mut sequence = String::new();
    CopyToClipboard::to_clipboard_from(text)
        .write_ansi(&mut sequence)
        .expect("a string takes any text");
    if std::env::var_os("TMUX").is_some() {
        // tmux passes on its own buffers as it comes, and a wrapped sequence only if it is set to.
        clipboard::feed(&["tmux", "load-buffer", "-w", "-"], text).ok();
        sequence = format!("\x1bPtmux;{}\x1b\\", sequence.replace('\x1b', "\x1b\x1b"));
    }
    if report::is_watched() {
        report::tell(&Message::ForTerminal(sequence));
    } else {
        report::print_on_stderr(&sequence);
    }
}
