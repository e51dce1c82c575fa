//! What takes the report's place until the user has answered it.

use super::bindings;
use super::form::Form;
use super::terminal::Area;
use crate::new;
use crate::report::Style;
use crate::report::protocol::{Example, Proposal};
use crate::report::{escape, keep_start};

/// Each is chosen by its first letter.
pub const STARTERS: [&str; 6] = [
    "spec",
    "brute",
    "generator",
    "checker",
    "interactor",
    "validator",
];

/// What is being typed.
pub enum Question {
    Case { name: String },
    Setting { name: String },
    NameOfPage,
}

pub enum Dialog {
    Keys,
    Typing(Question, Form),
    Accept(Proposal),
    Starter {
        name: String,
    },
    Assumes {
        name: String,
        sentences: Vec<String>,
    },
}

impl Dialog {
    pub fn asking(question: Question) -> Self {
        let form = Form::new(match question {
            Question::Case { .. } => &["Input", "Answer, or nothing"],
            Question::Setting { .. } => &["KEY=VALUE, such as compare=tokens"],
            Question::NameOfPage => {
                &["This page does not tell its problem. Type a name for it, or its address:"]
            }
        });
        Self::Typing(question, form)
    }

    /// Asks for an example's right answer.
    pub fn correcting(name: String, example: &Example) -> Self {
        let mut form = Form::new(&["Input", "The right answer"]);
        form.paste(example.input.trim_end());
        form.switch_field();
        Self::Typing(Question::Case { name }, form)
    }

    pub fn rows(&self, area: Area, style: Style) -> Vec<String> {
        let text = match self {
            Self::Keys => bindings::help(),
            Self::Assumes { sentences, .. } => {
                let rows = (1..).zip(sentences).map(|(number, it)| {
                    keep_start(&format!("  {number}  {}", escape(it)), area.columns)
                });
                format!(
                    "Which sentence limits nothing?\n{}",
                    Vec::from_iter(rows).join("\n")
                )
            }
            Self::Typing(_, form) => return form.rows(area, style),
            Self::Accept(proposal) => {
                format!("Make this output the answer?\n{}", new::proposal(proposal))
            }
            Self::Starter { name } => {
                let choices = STARTERS.map(|starter| format!("  {}  {starter}", &starter[..1]));
                format!("Add to {}:\n{}", name.escape_debug(), choices.join("\n"))
            }
        };
        text.lines().map(String::from).collect()
    }

    pub fn key_line(&self) -> &'static str {
        match self {
            Self::Keys => "Esc back",
            Self::Typing(Question::Case { .. }, _) => {
                "Tab other field  Ctrl-D add and run  Esc cancel"
            }
            Self::Typing(..) => "Enter done  Esc cancel",
            Self::Accept(_) => "y yes, and keep the old answer beside it  n no",
            Self::Starter { .. } | Self::Assumes { .. } => "Esc cancel",
        }
    }
}
