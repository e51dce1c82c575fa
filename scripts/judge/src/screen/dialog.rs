//! What takes the report's place until the user has answered it.

use super::form::Form;
use super::terminal::Area;
use crate::new;
use crate::report::Style;
use crate::report::protocol::{Example, Proposal};

const KEYS: &str = "\
← → j k Tab  mark another problem        ↑ ↓ PgUp PgDn  scroll
p  paste the page that you copied        e  open the source in your editor
c  copy the export                       C  copy in spite of a failure
n  add a case                            a  accept the output as an answer
b  keep the solution as brute.rs         h  add a spec or another helper
s  stress test                           w  hunt for the worst input
P  paste an accepted solution as brute   B  the too slow version as brute.rs
u  keep the input shown as a case        1-8  correct that example's answer
m  set a key of the manifest
x  stop that, or clear its text (Esc)    ?  these keys
v  show all streams, on or off           d  debug build, on or off
r  run all cases of a scored problem     q  quit (Ctrl-C)";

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
    Starter { name: String },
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
            Self::Keys => KEYS.into(),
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
            Self::Starter { .. } => "Esc cancel",
        }
    }
}
