//! The two streams. Nothing is printed once the judge has been interrupted.

use super::style::escape_lines;
use crate::steps::cleanup;
use anyhow::anyhow;
use std::io::{self, Write};
use std::sync::OnceLock;

static FIRST_ERROR: OnceLock<String> = OnceLock::new();

/// Prints text that a renderer has made safe.
pub fn print(text: &str) {
    print_bytes(text.as_bytes());
}

/// Prints data as it is. A reader that has gone is no error, but a full disk is.
pub fn print_bytes(bytes: &[u8]) {
    cleanup::stop_if_interrupted();
    let mut stdout = io::stdout();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            _ = FIRST_ERROR.set(error.to_string())
        }
        _ => {}
    }
}

pub fn output_error() -> Option<anyhow::Error> {
    FIRST_ERROR.get().map(|error| anyhow!("cannot write to standard output: {error}"))
}

/// Prints text that a renderer has made safe.
pub fn print_on_stderr(text: &str) {
    cleanup::stop_if_interrupted();
    _ = io::stderr().write_all(text.as_bytes());
}

/// Prints lines of any text on standard output.
pub fn say(text: &str) {
    print(&escape_lines(text));
}

/// Prints lines of any text on standard error.
pub fn note(text: &str) {
    print_on_stderr(&escape_lines(text));
}
