//! How a run ended, and whether its limits held.

use super::clip::ends_of;
use crate::model::{Cost, Failure, Label, Limits, Microseconds, Program, Verdict};
use nanoserde::{DeBin, SerBin};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

/// testlib's exit status for points.
pub const TESTLIB_POINTS: i32 = 7;

#[derive(Clone, Copy, PartialEq, SerBin, DeBin)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    /// We ended it, because the other side of a conversation had failed.
    CutOff,
}

#[derive(Clone, SerBin, DeBin)]
pub struct Execution {
    pub limits: Limits,
    pub ending: Ending,
    pub cost: Cost,
    /// How long it slept or waited. Waiting for a core does not count.
    #[nserde(proxy = "Microseconds")]
    pub blocked: Duration,
    /// The CPU time that the kernel spent on its calls.
    #[nserde(proxy = "Microseconds")]
    pub system: Duration,
    pub output_bytes: u64,
    pub stderr_bytes: u64,
    pub stderr: String,
    /// The output file that it did not write.
    pub missing_file: Option<String>,
}

impl Ending {
    pub(super) fn of_wait_status(status: i32) -> Self {
        let status = ExitStatus::from_raw(status);
        status
            .signal()
            .map_or(Self::Exited(status.code().unwrap_or(1)), Self::Signalled)
    }

    /// What is wrong with this ending, if anything.
    pub fn fault(self) -> Option<String> {
        match self {
            Self::Exited(0) | Self::CutOff => None,
            Self::Exited(code) => Some(format!("ended with exit status {code}")),
            Self::Signalled(signal) => {
                let name = signal_hook::low_level::signal_name(signal);
                Some(format!("was killed by {}", name.unwrap_or("a signal")))
            }
        }
    }
}

impl Execution {
    pub(super) fn new(limits: Limits) -> Self {
        Self {
            limits,
            ending: Ending::Exited(0),
            cost: Cost::default(),
            blocked: Duration::ZERO,
            system: Duration::ZERO,
            output_bytes: 0,
            stderr_bytes: 0,
            stderr: String::new(),
            missing_file: None,
        }
    }

    /// The wall-clock backstop: it has been blocked for a second longer than its time limit.
    pub fn is_stuck(&self) -> bool {
        self.blocked > self.limits.time() + Duration::from_secs(1)
    }

    pub fn broken_limit(&self) -> Option<(Verdict, String)> {
        let Limits {
            time_ms,
            memory_mib,
            output_mib,
            ..
        } = self.limits;
        let could_not_allocate = self.ending == Ending::Signalled(libc::SIGABRT)
            && self.stderr.contains("memory allocation of ");
        Some(if self.output_bytes > output_mib << 20 {
            (
                Verdict::OutputLimit,
                format!("printed more than {output_mib} MiB"),
            )
        } else if self.cost.memory_kib > memory_mib << 10 || could_not_allocate {
            (
                Verdict::MemoryLimit,
                format!("needed more than {memory_mib} MiB of memory"),
            )
        } else if self.cost.cpu > self.limits.time() {
            (
                Verdict::TimeLimit,
                format!("used more than {time_ms} ms of CPU time"),
            )
        } else if self.is_stuck() {
            (
                Verdict::TimeLimit,
                format!("slept or waited for {} ms", self.blocked.as_millis()),
            )
        } else {
            return None;
        })
    }

    /// What went wrong with this run, whatever it printed.
    pub fn failure(&self) -> Option<Failure> {
        let crash = || Some((Verdict::RuntimeError, self.ending.fault()?));
        if let Some((verdict, message)) = self.broken_limit().or_else(crash) {
            return Some(Failure::new(verdict, message));
        }
        let file = self.missing_file.as_ref()?;
        let failure = Failure::new(Verdict::WrongAnswer, format!("it did not write {file}"));
        if self.output_bytes == 0 {
            return Some(failure);
        }
        Some(failure.with(
            Label::Hint,
            &format!("the answer went to stdout, and the judge reads {file}"),
        ))
    }

    /// A helper's fault is the problem's, never the solution's.
    pub fn blame_helper(&self, helper: &Program) -> Result<(), Failure> {
        let Some(failure) = self.failure() else {
            return Ok(());
        };
        let message = format!("{} {}", helper.file_name(), failure.message);
        Err(Failure::error(message).with(Label::Stderr, &ends_of(&self.stderr)))
    }
}
