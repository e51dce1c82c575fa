//! Labelled lines behind a gutter, within 80 columns.

use super::style::{Style, escape, keep_start};

pub const TEXT_COLUMNS: usize = 67;

pub struct Block {
    pub text: String,
    pub style: Style,
}

impl Block {
    /// The lines have been escaped.
    pub fn add(&mut self, mut label: &str, lines: Vec<String>) {
        for line in lines {
            let gutter = self.style.dim(&format!("{label:>10} |"));
            self.text += format!("{gutter} {line}").trim_end();
            self.text.push('\n');
            label = "";
        }
    }
}

pub fn all_lines(text: &str) -> Vec<String> {
    text.split_terminator('\n').map(escape).collect()
}

pub fn first_lines(text: &str, count: usize) -> Vec<String> {
    let mut lines = text
        .split_terminator('\n')
        .map(|line| keep_start(&escape(line), TEXT_COLUMNS));
    let mut shown: Vec<_> = lines.by_ref().take(count).collect();
    shown.extend(lines.next().map(|_| "…".into()));
    shown
}

/// The first and the last lines of a log, each cut to `columns`.
pub fn outer_lines(text: &str, [first, last]: [usize; 2], columns: usize) -> Vec<String> {
    // Solutions run without that variable, so the advice of a panic would mislead.
    let mut lines: Vec<_> = text
        .split('\n')
        .filter(|line| !line.starts_with("note: run with `RUST_BACKTRACE"))
        .collect();
    if lines.len() > first + last + 1 {
        lines.splice(first..lines.len() - last, ["…"]);
    }
    lines
        .into_iter()
        .map(|line| keep_start(&escape(line), columns))
        .collect()
}
