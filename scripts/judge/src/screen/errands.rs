//! What the keys of the screen start. An errand runs beside the checks, and holds up none.

use super::worker::Worker;
use crate::find::Stamp;
use crate::model::Event;
use crate::report::protocol::Message;

pub struct Errand {
    /// What it is doing right now.
    pub progress: String,
    /// What it has said, which is safe to print.
    pub text: String,
    /// The case that it has added.
    pub case: Option<String>,
    /// It takes long and keeps the cores busy, so a save stops it.
    pub(super) is_search: bool,
    /// It has made or completed a problem.
    pub(super) has_brought_one: bool,
    pub(super) run: Option<Worker>,
}

impl Errand {
    pub(super) fn new(run: Option<Worker>, progress: &str) -> Self {
        Self {
            progress: progress.into(),
            text: String::new(),
            case: None,
            is_search: false,
            has_brought_one: false,
            run,
        }
    }

    pub fn is_running(&self) -> bool {
        self.run.is_some()
    }

    pub(super) fn is_run(&self, number: usize) -> bool {
        self.run.as_ref().is_some_and(|run| run.number == number)
    }

    pub(super) fn hear(&mut self, message: &Message) {
        match message {
            Message::Output(text) | Message::Note(text) => self.text += text,
            Message::Event(Event::Working(line) | Event::SlowStep(line)) => {
                self.progress.clone_from(line)
            }
            Message::CaseAdded { case } => self.case = Some(case.clone()),
            _ => {}
        }
    }

    pub(super) fn stop(&mut self) {
        if self.run.take().is_some() {
            self.text += "Stopped.\n";
        }
    }
}

/// The last copy that was asked for.
pub struct Copying {
    pub name: String,
    pub state: CopyState,
    pub is_forced: bool,
    /// The solution is no longer what was copied.
    pub is_edited: bool,
    pub errand: Errand,
    pub(super) stamp: Stamp,
}

#[derive(Clone, Copy, PartialEq)]
pub enum CopyState {
    Exporting,
    /// It is on the clipboard, and its extremes are running.
    Checking,
    Copied,
    Refused,
    /// It was on the clipboard, and then failed.
    Withdrawn,
}

impl Copying {
    pub(super) fn hear(&mut self, message: &Message) {
        self.errand.hear(message);
        match message {
            Message::Copied => self.state = CopyState::Checking,
            Message::CopyPassed => self.state = CopyState::Copied,
            _ => {}
        }
    }

    /// Returns whether it has ended badly.
    pub(super) fn end(&mut self) -> bool {
        self.errand.run = None;
        self.state = match self.state {
            CopyState::Exporting => CopyState::Refused,
            CopyState::Checking => CopyState::Withdrawn,
            ended => ended,
        };
        self.state != CopyState::Copied
    }
}
