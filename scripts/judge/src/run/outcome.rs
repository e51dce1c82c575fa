//! How a run ended, and whether its limits held.

use crate::verdict::{Failure, Verdict};
use serde_json::{Value, json};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time_ms: u64,
    pub memory_mib: u64,
    pub output_mib: u64,
}

impl Limits {
    /// For `brute.rs`, generators, checkers and interactors.
    pub const HELPER: Self =
        Self { time_ms: 10_000, memory_mib: 2048, output_mib: crate::stored::LIMIT_MIB };
}

#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_kib: u64,
}

impl Cost {
    pub fn max(self, other: Self) -> Self {
        Self {
            cpu: self.cpu.max(other.cpu),
            wall: self.wall.max(other.wall),
            memory_kib: self.memory_kib.max(other.memory_kib),
        }
    }
}

pub struct Outcome {
    pub limits: Limits,
    pub status: ExitStatus,
    pub cost: Cost,
    /// How long it slept or waited. Waiting for a core does not count.
    pub blocked: Duration,
    pub output_bytes: u64,
    /// It was killed because the other side of a conversation had failed.
    pub cut_off: bool,
    pub stderr: String,
}

impl Outcome {
    pub fn new(limits: Limits) -> Self {
        Self::from_json(&Value::Null, limits)
    }

    /// The wall-clock backstop: it has been blocked for a second longer than its time limit.
    pub fn is_stuck(&self) -> bool {
        self.blocked > Duration::from_millis(self.limits.time_ms + 1000)
    }

    pub fn broken_limit(&self) -> Option<(Verdict, String)> {
        let Limits { time_ms, memory_mib, output_mib } = self.limits;
        let aborted = self.status.signal() == Some(libc::SIGABRT);
        Some(if self.output_bytes > output_mib << 20 {
            (Verdict::OutputLimit, format!("printed more than {output_mib} MiB"))
        } else if self.cost.memory_kib > memory_mib << 10
            || aborted && self.stderr.contains("memory allocation of ")
        {
            (Verdict::MemoryLimit, format!("needed more than {memory_mib} MiB of memory"))
        } else if self.cost.cpu > Duration::from_millis(time_ms) {
            (Verdict::TimeLimit, format!("used more than {time_ms} ms of CPU time"))
        } else if self.is_stuck() {
            (Verdict::TimeLimit, format!("slept or waited for {} ms", self.blocked.as_millis()))
        } else {
            return None;
        })
    }

    /// What went wrong with this run, whatever it printed.
    pub fn failure(&self) -> Option<Failure> {
        let (verdict, message) = self.broken_limit().or_else(|| {
            let ending = match (self.status.code(), self.status.signal()) {
                (Some(0), _) => return None,
                _ if self.cut_off => return None,
                (Some(code), _) => format!("ended with exit status {code}"),
                (None, signal) => {
                    let name = signal.and_then(signal_hook::low_level::signal_name);
                    format!("was killed by {}", name.unwrap_or("a signal"))
                }
            };
            Some((Verdict::RuntimeError, ending))
        })?;
        Some(Failure::new(verdict, message).with("stderr", &self.stderr))
    }

    /// A helper's fault is the problem's, never the solution's.
    pub fn blame_helper(&self, file: &str) -> Result<(), Failure> {
        let Some(failure) = self.failure() else {
            return Ok(());
        };
        let message = format!("{file} {}", failure.message);
        Err(Failure { verdict: Verdict::Error, message, ..failure })
    }

    pub(super) fn to_json(&self) -> Value {
        let [cpu, wall, blocked] =
            [self.cost.cpu, self.cost.wall, self.blocked].map(|time| time.as_micros() as u64);
        json!([
            self.status.into_raw(),
            cpu,
            wall,
            self.cost.memory_kib,
            blocked,
            self.output_bytes,
            self.cut_off,
            self.stderr
        ])
    }

    pub(super) fn from_json(fields: &Value, limits: Limits) -> Self {
        let number = |index: usize| fields[index].as_u64().unwrap_or_default();
        let time = |index| Duration::from_micros(number(index));
        Self {
            limits,
            status: ExitStatus::from_raw(number(0) as i32),
            cost: Cost { cpu: time(1), wall: time(2), memory_kib: number(3) },
            blocked: time(4),
            output_bytes: number(5),
            cut_off: fields[6] == true,
            stderr: fields[7].as_str().unwrap_or_default().into(),
        }
    }
}
