//! What takes the report's place until the user has answered it.

use crate::new;
use crate::report::protocol::Proposal;
use ratatui::Frame;
use ratatui::crossterm::event::KeyEvent;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, Paragraph};
use ratatui_textarea::TextArea;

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
    Case(Box<CaseForm>),
    Accept(Proposal),
    Starter { name: String },
}

pub struct CaseForm {
    pub name: String,
    /// The input and the answer.
    fields: [TextArea<'static>; 2],
    focus: usize,
}

impl Dialog {
    pub(super) fn draw(&mut self, frame: &mut Frame, area: Rect) {
        let text = match self {
            Self::Keys => KEYS.into(),
            Self::Case(form) => return form.draw(frame, area),
            Self::Accept(proposal) => {
                format!("Make this output the answer?\n{}", new::proposal(proposal))
            }
            Self::Starter { name } => {
                let choices = STARTERS.map(|starter| format!("  {}  {starter}", &starter[..1]));
                format!("Add to {}:\n{}", name.escape_debug(), choices.join("\n"))
            }
        };
        frame.render_widget(Paragraph::new(text), area);
    }

    pub(super) fn key_line(&self) -> &'static str {
        match self {
            Self::Keys => "Esc back",
            Self::Case(_) => "Tab other field  Ctrl-D add and run  Esc cancel",
            Self::Accept(_) => "y yes, and keep the old answer beside it  n no",
            Self::Starter { .. } => "Esc cancel",
        }
    }
}

impl CaseForm {
    pub fn new(name: String) -> Self {
        Self {
            name,
            fields: Default::default(),
            focus: 0,
        }
    }

    pub fn press(&mut self, key: KeyEvent) {
        self.fields[self.focus].input(key);
    }

    pub fn switch_field(&mut self) {
        self.focus = 1 - self.focus;
    }

    /// Terminals paste the end of a line as a carriage return.
    pub fn paste(&mut self, text: &str) {
        self.fields[self.focus].insert_str(text.replace("\r\n", "\n").replace('\r', "\n"));
    }

    /// The input and the answer, unless they are blank.
    pub fn texts(&self) -> [Option<String>; 2] {
        self.fields.each_ref().map(|field| {
            let text = field.lines().join("\n");
            (!text.trim().is_empty()).then(|| text.trim_end_matches('\n').to_string() + "\n")
        })
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect) {
        let areas: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).areas(area);
        for (index, title) in ["Input", "Answer, or nothing"].into_iter().enumerate() {
            let has_focus = index == self.focus;
            let border = if has_focus {
                Style::new().bold()
            } else {
                Style::new().dim()
            };
            let field = &mut self.fields[index];
            field.set_block(Block::bordered().title(title).border_style(border));
            field.set_cursor_line_style(Style::new());
            field.set_cursor_style(if has_focus {
                Style::new().reversed()
            } else {
                Style::new()
            });
            frame.render_widget(&*field, areas[index]);
        }
    }
}
