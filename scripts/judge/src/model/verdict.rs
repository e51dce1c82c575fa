//! The verdicts and their codes.

use nanoserde::{DeBin, SerBin};

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Verdict {
    Accepted,
    /// It ended well within the limits, and nothing compared its answer.
    Ran,
    /// It compiles, and nothing could run it.
    Built,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    /// The problem is set up wrongly; the solution is not to blame.
    Error,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::Ran => "RAN",
            Self::Built => "BUILT",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
            Self::Error => "ERR",
        }
    }

    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Accepted | Self::Ran | Self::Built)
    }
}
