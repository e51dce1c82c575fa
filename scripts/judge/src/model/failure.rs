//! Why something did not pass.

use super::comparison::{Difference, LinePair};
use super::next_step::NextStep;
use super::verdict::Verdict;

#[derive(Clone, Debug)]
pub struct Failure {
    pub verdict: Verdict,
    pub message: String,
    /// The start of the input.
    pub input: Option<String>,
    pub difference: Option<Box<Difference>>,
    /// Both outputs whole, if they are short.
    pub lines: Vec<LinePair>,
    /// Where an input of many tests first goes wrong, if that could be told.
    pub test: Option<Box<FailingTest>>,
    pub details: Vec<Detail>,
}

#[derive(Clone, Debug)]
pub struct FailingTest {
    /// From 1.
    pub number: usize,
    pub count: usize,
    pub input: String,
    /// It is not known if later tests fail too, and outputs have no fixed number of lines.
    pub expected: Option<String>,
    pub printed: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Detail {
    pub label: Label,
    pub text: String,
    /// It is shown below the text.
    pub step: Option<NextStep>,
}

impl Detail {
    /// The text and the step, as `word` words it.
    pub fn worded(&self, word: impl Fn(&NextStep) -> String) -> String {
        let step = self.step.as_ref().map(word).unwrap_or_default();
        format!("{}\n{step}", self.text).trim_matches('\n').into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    /// A command that repeats the whole search.
    Again,
    /// What some tests gave, each in a run of its own.
    Alone,
    /// The other cases that fail for the same cause.
    Also,
    /// A guarantee that the input may break.
    Assumed,
    Backtrace,
    Cargo,
    Case,
    /// What the C++ compiler said.
    Compiler,
    /// A command that creates what is missing.
    Create,
    Exchange,
    Expected,
    Found,
    /// How the time grows with the size.
    Growth,
    Hint,
    /// The largest parts of an export.
    Largest,
    /// A command that mends the cause.
    Mend,
    NotSaved,
    Printed,
    /// What a checker, an interactor or a validator said.
    Reason,
    /// What kind of input it is, in plain words.
    Recipe,
    /// A command that repeats this one case.
    Rerun,
    Rustc,
    Saved,
    /// The inputs that a search could not compare.
    Skipped,
    /// A line of `input.spec`, with a caret below it.
    Spec,
    Stderr,
    /// What some tests gave in one run.
    Together,
    /// Why it may be right.
    Unsure,
    /// For a solution that wraps integers on purpose.
    Wrapping,
}

impl Label {
    /// Its name in the report, and its key in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Again => "again",
            Self::Alone => "alone",
            Self::Also => "also",
            Self::Assumed => "assumed",
            Self::Backtrace => "backtrace",
            Self::Cargo => "cargo",
            Self::Case => "case",
            Self::Compiler => "compiler",
            Self::Create => "create",
            Self::Exchange => "exchange",
            Self::Expected => "expected",
            Self::Found => "found",
            Self::Growth => "growth",
            Self::Hint => "hint",
            Self::Recipe => "recipe",
            Self::Largest => "largest",
            Self::Mend => "mend",
            Self::NotSaved => "not saved",
            Self::Printed => "printed",
            Self::Reason => "reason",
            Self::Rerun => "rerun",
            Self::Rustc => "rustc",
            Self::Saved => "saved",
            Self::Skipped => "skipped",
            Self::Spec => "spec",
            Self::Stderr => "stderr",
            Self::Together => "together",
            Self::Unsure => "unsure",
            Self::Wrapping => "wrapping",
        }
    }
}

impl Failure {
    pub fn new(verdict: Verdict, message: impl Into<String>) -> Self {
        let message = message.into();
        Self {
            verdict,
            message,
            input: None,
            difference: None,
            lines: Vec::new(),
            test: None,
            details: Vec::new(),
        }
    }

    /// A fault of the set-up, not of the solution.
    pub fn error(message: impl Into<String>) -> Self {
        Self::new(Verdict::Error, message)
    }

    /// Adds a detail, unless it is blank.
    pub fn with(mut self, label: Label, text: &str) -> Self {
        if !text.trim().is_empty() {
            self.details.push(Detail {
                label,
                text: text.trim_matches('\n').into(),
                step: None,
            });
        }
        self
    }

    pub fn with_step(self, label: Label, step: NextStep) -> Self {
        self.with_explained_step(label, "", step)
    }

    pub fn with_explained_step(mut self, label: Label, text: &str, step: NextStep) -> Self {
        self.details.push(Detail {
            label,
            text: text.into(),
            step: Some(step),
        });
        self
    }

    /// Where it panicked, as `file:line:column`, and what it said then.
    pub fn panic(&self) -> Option<(&str, &str)> {
        let (_, rest) = self.detail(Label::Stderr)?.rsplit_once(" panicked at ")?;
        let mut lines = rest.lines();
        Some((
            lines.next()?.trim_end_matches(':'),
            lines.next().unwrap_or_default(),
        ))
    }

    pub fn detail(&self, label: Label) -> Option<&str> {
        self.details
            .iter()
            .find(|detail| detail.label == label)
            .map(|detail| &*detail.text)
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        Self::error(format!("{error:#}"))
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        Self::error(error.to_string())
    }
}

impl From<&Failure> for Failure {
    fn from(failure: &Failure) -> Self {
        failure.clone()
    }
}
