//! What a watch and the judges that it starts say to each other.
//!
//! A child reads one `Order` from its stdin, and writes `Message`s to its stdout.

use super::event::Event;
use super::program::Profile;
use nanoserde::{DeBin, SerBin};

/// The command that starts such a child.
pub const COMMAND: &str = "__watched";

#[derive(SerBin, DeBin)]
pub enum Order {
    Check(Check),
    Copy { name: String },
    Stress { name: String, profile: Profile },
}

/// What `check` is to judge, and how.
#[derive(Clone, Default, SerBin, DeBin)]
pub struct Check {
    pub names: Vec<String>,
    pub cases: Vec<String>,
    pub jobs: Option<usize>,
    pub profile: Profile,
    pub skips_extremes: bool,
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
}
