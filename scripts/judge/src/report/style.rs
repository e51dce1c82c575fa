//! Makes any text safe to show, and fits it to a width.

use super::protocol::FOR_THE_SCREEN;
use crate::model::NextStep;
use crate::model::{Reason, Summary, Verdict};
use std::io::IsTerminal;
use unicode_width::UnicodeWidthChar;

/// One line in which every character is visible, and none steers a terminal or GitHub's log.
pub fn escape(text: &str) -> String {
    let mut line = String::new();
    for character in text.chars() {
        match character {
            ' '..='~' => line.push(character),
            _ if character.width() == Some(0) => line.extend(character.escape_unicode()),
            _ => line.extend(character.escape_debug()),
        }
    }
    // GitHub's runner obeys this anywhere in a line.
    if line.contains("##[") && is_in_github_actions() {
        line.replace("##[", r"##\x5b")
    } else {
        line
    }
}

/// Whole lines, which no gutter or verdict precedes.
pub fn escape_lines(text: &str) -> String {
    let whole_line = |line: &str| {
        if line.trim_start().starts_with("::") && is_in_github_actions() {
            escape(line).replacen(':', r"\x3a", 1) + "\n"
        } else {
            escape(line) + "\n"
        }
    };
    text.trim_end_matches('\n')
        .split('\n')
        .map(whole_line)
        .collect()
}

pub fn is_in_github_actions() -> bool {
    std::env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true")
}

/// The columns that escaped text takes on a terminal.
pub fn width(text: &str) -> usize {
    text.chars().filter_map(|character| character.width()).sum()
}

pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

pub fn keep_start(text: &str, columns: usize) -> String {
    fit(text, text.chars(), columns).into_iter().collect()
}

pub fn keep_end(text: &str, columns: usize) -> String {
    fit(text, text.chars().rev(), columns)
        .into_iter()
        .rev()
        .collect()
}

fn fit(text: &str, characters: impl Iterator<Item = char>, columns: usize) -> Vec<char> {
    if width(text) <= columns {
        return characters.collect();
    }
    let mut used = 0;
    let fitting = characters.take_while(|character| {
        used += character.width().unwrap_or(0);
        used < columns
    });
    fitting.chain(['…']).collect()
}

#[derive(Clone, Copy)]
pub struct Style {
    colour: bool,
    /// It is shown on the contest's screen, where the next step is a key.
    pub has_keys: bool,
}

impl Style {
    pub const PLAIN: Self = Self {
        colour: false,
        has_keys: false,
    };

    pub fn of(stream: impl IsTerminal) -> Self {
        let is_set =
            |name| std::env::var_os(name).is_some_and(|value| !value.is_empty() && value != "0");
        let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        Self {
            colour: (is_live(stream) || is_set("CLICOLOR_FORCE")) && !is_refused,
            has_keys: is_set(FOR_THE_SCREEN),
        }
    }

    pub fn step(self, step: &NextStep) -> String {
        if self.has_keys {
            step.as_keys()
        } else {
            step.as_command()
        }
    }

    /// The verdict's code, at least three columns wide.
    pub fn verdict(self, verdict: Verdict) -> String {
        let colour = match verdict {
            Verdict::Accepted => "1;32",
            Verdict::Ran | Verdict::Built => "1;36",
            Verdict::Error => "1;33",
            _ => "1;31",
        };
        self.paint(colour, &pad(verdict.code(), 3))
    }

    /// The same, in yellow if the outcome is unsure.
    pub fn outcome(self, verdict: Verdict, unsure: Option<Reason>) -> String {
        match unsure {
            Some(_) => self.paint("1;33", &pad(verdict.code(), 3)),
            None => self.verdict(verdict),
        }
    }

    /// In the colour of a problem's outcome.
    pub fn as_summary(self, summary: &Summary, text: &str) -> String {
        match summary.verdict {
            verdict if verdict.is_failure() => self.alarm(text),
            _ if summary.unsure.is_some() => self.caution(text),
            Verdict::Accepted => self.good(text),
            _ => text.into(),
        }
    }

    pub fn caution(self, text: &str) -> String {
        self.paint("33", text)
    }

    pub fn alarm(self, text: &str) -> String {
        self.paint("31", text)
    }

    pub fn good(self, text: &str) -> String {
        self.paint("32", text)
    }

    /// For what must not be overlooked.
    pub fn siren(self, text: &str) -> String {
        self.paint("1;7;31", text)
    }

    pub fn bold(self, text: &str) -> String {
        self.paint("1", text)
    }

    pub fn dim(self, text: &str) -> String {
        self.paint("2", text)
    }

    fn paint(self, code: &str, text: &str) -> String {
        if self.colour {
            format!("\x1b[{code}m{text}\x1b[0m")
        } else {
            text.into()
        }
    }
}

/// Whether a stream is a terminal that understands escape sequences.
pub fn is_live(stream: impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

pub fn json_line(document: &serde_json::Value) -> String {
    // The same JSON, in which GitHub's runner finds no command.
    document.to_string().replace("##[", r"##\u005b") + "\n"
}
