//! One failure as a block of labelled lines that fits 80 columns.

use super::text::{Style, escape, keep_end, keep_start, width};
use crate::compare::{Difference, Excerpt, Item, Unit};
use crate::stored::decode;
use crate::verdict::Failure;

const TEXT_COLUMNS: usize = 67;
const COLUMNS_BEFORE_DIFFERENCE: usize = 40;

pub fn describe(difference: &Difference) -> String {
    match difference {
        Difference::At { expected, printed } if printed.after.is_empty() => {
            format!("the output ends before line {}, column {}", expected.line, expected.column)
        }
        Difference::At { printed, .. } => {
            format!("line {}, column {} differs", printed.line, printed.column)
        }
        Difference::Items { unit, missing, extra } => {
            let noun = if *unit == Unit::Line { "line" } else { "block" };
            let missing = missing
                .as_ref()
                .map(|item| format!("the {noun} at expected line {} is missing", item.line));
            let extra = extra
                .as_ref()
                .map(|item| format!("the {noun} at printed line {} is extra", item.line));
            missing.into_iter().chain(extra).collect::<Vec<_>>().join(", and ")
        }
    }
}

/// `subject` says what failed. Each line of the result starts with a verdict or a label.
pub fn render_failure(subject: &str, failure: &Failure, style: Style) -> String {
    let mut block =
        Block { text: format!("{} {}\n", style.verdict(failure.verdict), escape(subject)), style };
    block.add("problem", failure.message.trim_end().split('\n').map(escape).collect());
    if let Some(input) = &failure.input {
        block.add("input", start_of(input, 8));
    }
    match failure.difference.as_deref() {
        Some(Difference::At { expected, printed }) => block.add_parting(expected, printed),
        Some(Difference::Items { missing, extra, .. }) => {
            for (label, item) in [("missing", missing), ("extra", extra)] {
                block.add(label, item.as_ref().map(item_lines).unwrap_or_default());
            }
        }
        None => {}
    }
    for (label, text) in &failure.details {
        block.add(
            label,
            match *label {
                "expected" | "printed" | "answer" => start_of(text, 8),
                "rustc" | "cargo" => ends_of(text, 60, 0),
                _ => ends_of(text, 6, 10),
            },
        );
    }
    block.text
}

struct Block {
    text: String,
    style: Style,
}

impl Block {
    fn add(&mut self, mut label: &str, lines: Vec<String>) {
        for line in lines {
            let gutter = self.style.dim(&format!("{label:>10} |"));
            self.text += format!("{gutter} {line}").trim_end();
            self.text.push('\n');
            label = "";
        }
    }

    fn add_parting(&mut self, expected: &Excerpt, printed: &Excerpt) {
        if let Some(previous) = &printed.previous_line {
            let line = keep_start(&escape(&decode(previous)), TEXT_COLUMNS);
            self.add(&format!("line {}", printed.line - 1), vec![line]);
        }
        let (expected, _) = window(expected);
        let (printed, column) = window(printed);
        self.add("expected", vec![expected]);
        self.add("printed", vec![printed, " ".repeat(column) + "^"]);
    }
}

/// The line around an excerpt's place, and the column of the place within that.
fn window(excerpt: &Excerpt) -> (String, usize) {
    let before = escape(&decode(&excerpt.before));
    let after = match excerpt.after.is_empty() {
        true => "(the end)".into(),
        false => escape(&decode(&excerpt.after).replace('\n', "⏎")),
    };
    let before = keep_end(&before, COLUMNS_BEFORE_DIFFERENCE);
    let column = width(&before);
    // Escaped once more, since the two halves may form a command together.
    (escape(&(before + &keep_start(&after, TEXT_COLUMNS - column))), column)
}

fn item_lines(item: &Item) -> Vec<String> {
    match item.text.trim_ascii().is_empty() {
        true => vec!["(a blank line)".into()],
        false => start_of(decode(&item.text).trim_end_matches(['\r', '\n']), 16),
    }
}

fn start_of(text: &str, most_lines: usize) -> Vec<String> {
    let mut lines = text.split_terminator('\n').map(|line| keep_start(&escape(line), TEXT_COLUMNS));
    let mut shown: Vec<_> = lines.by_ref().take(most_lines).collect();
    shown.extend(lines.next().map(|_| "…".into()));
    shown
}

/// The first and the last lines of a log. They may wrap, so that a message stays whole.
fn ends_of(text: &str, first: usize, last: usize) -> Vec<String> {
    // Solutions run without that variable, so the advice of a panic would mislead.
    let mut lines: Vec<_> = text
        .split('\n')
        .filter(|line| !line.starts_with("note: run with `RUST_BACKTRACE"))
        .collect();
    if lines.len() > first + last + 1 {
        lines.splice(first..lines.len() - last, ["…"]);
    }
    lines.into_iter().map(|line| keep_start(&escape(line), 400)).collect()
}
