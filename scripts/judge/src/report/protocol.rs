//! What a watch and the judges that it starts say to each other.
//!
//! A child reads one `WorkerRequest` from its stdin, and writes `Message`s to its stdout.

use crate::find::Stamp;
use crate::model::{Event, Profile, Reason};
use nanoserde::{DeBin, SerBin};

/// The command that starts such a child.
pub const COMMAND: &str = "__watched";

/// This variable is set for a child whose text goes to the screen, where keys take the place of commands.
pub const FOR_THE_SCREEN: &str = "JUDGE_ON_SCREEN";

#[derive(SerBin, DeBin)]
pub enum WorkerRequest {
    Check(Check),
    Copy {
        name: String,
        is_forced: bool,
    },
    /// Takes the last export off the clipboard.
    Withdraw,
    Stress {
        name: String,
        profile: Profile,
        seeks_slowest: bool,
    },
    /// A page that does not tell which problem it is belongs to `marked`.
    Paste {
        marked: Option<String>,
        /// The name or the address that the user typed when asked.
        typed: Option<String>,
    },
    /// Keeps the generated input that looks wrong.
    KeepInput {
        name: String,
        profile: Profile,
    },
    KeepEarlierAsBrute {
        name: String,
    },
    /// Takes an accepted solution from the clipboard as the brute force.
    PasteBrute {
        name: String,
    },
    Set {
        name: String,
        setting: String,
    },
    AddCase {
        name: String,
        input: String,
        answer: Option<String>,
        profile: Profile,
    },
    /// Asks for a `Proposal`: for this case, or else for the first that could use one.
    Propose {
        name: String,
        case: Option<String>,
    },
    Accept(Proposal),
    KeepAsBrute {
        name: String,
    },
    AddStarter {
        name: String,
        starter: String,
    },
}

/// What a solution printed on a case, which may become the case's answer.
#[derive(Clone, SerBin, DeBin)]
pub struct Proposal {
    pub name: String,
    pub case: String,
    pub output: Vec<u8>,
    /// The start of the present answer.
    pub old_answer: Option<String>,
}

/// What `check` is to judge, and how.
#[derive(Clone, Default, SerBin, DeBin)]
pub struct Check {
    pub names: Vec<String>,
    pub cases: Vec<String>,
    pub jobs: Option<usize>,
    pub profile: Profile,
    pub skips_extremes: bool,
    /// A scored problem is judged on a few cases only.
    pub is_hurried: bool,
    /// After the extremes, the solution is compared with its reference.
    pub asks_reference: bool,
    pub is_verbose: bool,
    pub is_json: bool,
}

#[derive(SerBin, DeBin)]
pub enum Message {
    /// Text that is safe to print, in place of standard output.
    Output(String),
    /// The same in place of standard error.
    Note(String),
    Event(Event),
    /// The export of these files is on the clipboard. Its extremes may still be running.
    Copied {
        stamp: Stamp,
        is_edited: bool,
        route: Route,
    },
    /// Nothing more is to come of a copy, and nothing has failed.
    CopyPassed {
        unsure: Option<Reason>,
    },
    /// An escape sequence, which the screen must not draw into.
    ForTerminal(String),
    Examples {
        name: String,
        examples: Vec<Example>,
    },
    /// A page does not tell which problem it is.
    AsksForName,
    Arrived {
        name: String,
    },
    CaseAdded {
        case: String,
    },
    Proposal(Proposal),
}

/// A tiny input, and what the solution prints for it.
#[derive(Clone, Debug, PartialEq, SerBin, DeBin)]
pub struct Example {
    pub input: String,
    pub output: String,
    /// It may break an `assume`.
    pub may_be_invalid: bool,
}

/// How an export has reached the clipboard.
#[derive(Clone, Copy, PartialEq, SerBin, DeBin)]
pub enum Route {
    Tool,
    /// Nothing confirms that it has arrived.
    Terminal,
}
