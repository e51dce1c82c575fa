//! What takes the report's place until the user has answered it.

use super::form::Form;
use super::terminal::Area;
use crate::new;
use crate::report::Style;
use crate::report::protocol::Proposal;

const KEYS: &str = "\
← → j k Tab  mark another problem        ↑ ↓ PgUp PgDn  scroll
p  paste the page that you copied        e  open the source in your editor
c  copy the export                       C  copy in spite of a failure
n  add a case                            a  accept the output as an answer
b  keep the solution as brute.rs         h  add a spec or another helper
s  stress test                           w  hunt for the worst input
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

pub enum Dialog {
    Keys,
    /// A new case of this problem.
    Case(String, Form),
    Accept(Proposal),
    Starter {
        name: String,
    },
}

impl Dialog {
    pub fn rows(&self, area: Area, style: Style) -> Vec<String> {
        let text = match self {
            Self::Keys => KEYS.into(),
            Self::Case(_, form) => return form.rows(area, style),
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
            Self::Case(..) => "Tab other field  Ctrl-D add and run  Esc cancel",
            Self::Accept(_) => "y yes, and keep the old answer beside it  n no",
            Self::Starter { .. } => "Esc cancel",
        }
    }
}
