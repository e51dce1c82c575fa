//! What the keys of the screen start. A job runs beside the checks, and holds up none.

use super::worker::Worker;
use crate::model::Event;
use crate::report::protocol::Message;

pub struct Job {
    /// What it is doing right now.
    pub progress: String,
    /// What it has said, which is safe to print.
    pub text: String,
    /// The case that it has added.
    pub case: Option<String>,
    /// It takes long and keeps the cores busy, so a save stops it.
    pub is_search: bool,
    /// It has made or completed a problem.
    pub has_brought_one: bool,
    /// Since it ended, a report has come that needs the user.
    pub is_outdated: bool,
    pub run: Option<Worker>,
}

impl Job {
    pub fn new(run: Option<Worker>, progress: &str) -> Self {
        Self {
            progress: progress.into(),
            text: String::new(),
            case: None,
            is_search: false,
            has_brought_one: false,
            is_outdated: false,
            run,
        }
    }

    pub fn is_running(&self) -> bool {
        self.run.is_some()
    }

    pub fn is_run(&self, number: usize) -> bool {
        self.run.as_ref().is_some_and(|run| run.number == number)
    }

    pub fn note_message(&mut self, message: &Message) {
        match message {
            Message::Output(text) | Message::Note(text) => self.text += text,
            Message::Event(Event::Working(line) | Event::SlowStep(line)) => {
                self.progress.clone_from(line)
            }
            Message::CaseAdded { case } => self.case = Some(case.clone()),
            _ => {}
        }
    }

    pub fn stop(&mut self) {
        if self.run.take().is_some() {
            self.text += "Stopped.\n";
        }
    }
}
