//! What steps and jobs tell a view while they work.

use super::outcome::Summary;
use nanoserde::{DeBin, SerBin};

#[derive(SerBin, DeBin)]
pub enum Event {
    /// What is going on right now. The next event outdates it.
    Working(String),
    /// A step that is slow enough to be worth a line in a log.
    SlowStep(String),
    /// A sentence for the user, which stays.
    Notice(String),
    /// The same for a change to the user's files, which makes a watch start again.
    Changing(String),
    /// A problem's build has ended, well or not. These files went into its programs.
    Built {
        name: String,
        files: Vec<String>,
    },
    /// All that a scored run has measured so far, for when it is interrupted. Blank at its end.
    Measured(String),
    /// Nothing has failed so far, and a search that still could is running.
    Comparing {
        name: String,
    },
    Judged {
        name: String,
        summary: Summary,
    },
}

pub type Events<'a> = &'a (dyn Fn(Event) + Sync);
