//! Renders results for a terminal, as JSON, and for GitHub Actions.

mod failure;
pub mod github;
pub mod json;
mod progress;
pub mod terminal;
mod text;

pub use failure::{describe, render_failure};
pub use progress::Progress;
pub use text::{Style, escape, is_live, pad, width};

use std::io::Write;

/// Prints text that a renderer has made safe. A reader that has gone is no error.
pub fn print(text: &str) {
    _ = std::io::stdout().write_all(text.as_bytes());
}

/// Prints lines of any text on standard output.
pub fn say(text: &str) {
    print(&text::escape_lines(text));
}

/// Prints lines of any text on standard error.
pub fn note(text: &str) {
    _ = std::io::stderr().write_all(text::escape_lines(text).as_bytes());
}

/// "1 case", "2 cases".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
