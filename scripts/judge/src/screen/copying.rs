//! The last copy that was asked for, and the line that says whether it is safe to paste.

use super::jobs::Job;
use super::worker::Worker;
use crate::find::Stamp;
use crate::model::{Reason, Summary};
use crate::report::protocol::{Message, Route};
use crate::report::{Style, escape, keep_start};
use crate::system::platform;

/// A longer name would push the clipboard's state off an 80-column line.
const LONGEST_NAME: usize = 24;

pub struct Copying {
    pub name: String,
    pub job: Job,
    state: CopyState,
    is_forced: bool,
    route: Route,
    /// What was copied, and the time of day. Anything may have been copied over it since.
    copied: Option<(Stamp, String)>,
    /// The solution is no longer what was copied.
    is_edited: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum CopyState {
    Exporting,
    /// It is on the clipboard, and its extremes or its reference are running.
    Checking,
    Copied(Option<Reason>),
    Refused,
    /// It was on the clipboard, and then failed.
    Withdrawn,
}

impl Copying {
    pub fn new(name: String, is_forced: bool, worker: Worker) -> Self {
        Self {
            name,
            job: Job::new(Some(worker), ""),
            state: CopyState::Exporting,
            is_forced,
            route: Route::Tool,
            copied: None,
            is_edited: false,
        }
    }

    pub fn refused(name: String, worker: Worker) -> Self {
        Self {
            state: CopyState::Refused,
            ..Self::new(name, false, worker)
        }
    }

    pub fn note_message(&mut self, message: &Message) {
        self.job.note_message(message);
        match message {
            Message::Copied {
                stamp,
                is_edited,
                route,
            } => {
                self.route = *route;
                self.state = CopyState::Checking;
                self.is_edited = *is_edited || !stamp.is_current();
                // If a file changed while it was read, the stamp is not of what was copied.
                self.copied = Some((stamp.clone(), platform::time_of_day())).filter(|_| !is_edited);
            }
            Message::CopyPassed { unsure } => self.state = CopyState::Copied(*unsure),
            _ => {}
        }
    }

    pub fn note_save(&mut self) {
        self.is_edited = match &self.copied {
            Some((stamp, _)) => !stamp.is_current(),
            None => self.state == CopyState::Refused,
        };
    }

    /// Returns whether it has ended badly.
    pub fn end(&mut self) -> bool {
        self.job.run = None;
        self.state = match self.state {
            CopyState::Exporting => CopyState::Refused,
            CopyState::Checking => CopyState::Withdrawn,
            ended => ended,
        };
        !matches!(self.state, CopyState::Copied(_))
    }

    /// `now` is how the problem stands, which a new case may have changed.
    pub fn line(&self, now: Option<&Summary>, style: Style) -> String {
        let name = keep_start(&escape(&self.name), LONGEST_NAME);
        let start = format!(
            "clipboard: {name}{}",
            if self.is_forced { ", forced" } else { "" }
        );
        let failure = now.map(|it| it.verdict).filter(|it| it.is_failure());
        match (self.state, failure) {
            (CopyState::Exporting, _) => {
                style.caution(&format!("clipboard: wait, exporting {name}…"))
            }
            (CopyState::Refused, None) if self.is_edited => {
                style.caution(&format!("clipboard: {name} was not copied; press c again"))
            }
            (CopyState::Refused, _) => style.siren(&format!(
                "NOT COPIED: {name}. C copies in spite of a failure."
            )),
            (CopyState::Withdrawn, _) => style.siren(&format!(
                "ALARM: {name} failed after it was copied. Do not submit."
            )),
            _ if self.is_edited => style.caution(&format!("{start}, EDITED SINCE")),
            (_, Some(verdict)) => {
                style.siren(&format!("{start}, WARNING: it now gets {}", verdict.code()))
            }
            (CopyState::Checking, _) => {
                style.caution(&format!("{start}, its extremes are running"))
            }
            (CopyState::Copied(unsure), _) => match unsure.or(now.and_then(|it| it.unsure)) {
                Some(reason) => style.caution(&format!("{start}, unsure: {}", reason.words())),
                None if self.route == Route::Terminal => style.caution(&format!(
                    "{start}, sent to the terminal: paste it to be sure"
                )),
                None => {
                    let time = self.copied.as_ref().map_or("", |(_, time)| time);
                    style.good(&format!("{start}, copied at {time}, and not edited since"))
                }
            },
        }
    }
}
