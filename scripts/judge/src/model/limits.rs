//! What a run may use, and what it used.

use nanoserde::{DeBin, SerBin};
use std::time::Duration;

#[derive(Clone, Copy, SerBin, DeBin)]
pub struct Limits {
    pub time_ms: u64,
    pub memory_mib: u64,
    pub output_mib: u64,
    /// The stack may grow to the memory limit, unless the judge has a smaller one.
    pub stack_mib: Option<u64>,
}

impl Limits {
    /// The most that one file of a case may hold, after unpacking.
    pub const FILE_MIB: u64 = 512;
    pub const HELPER: Self = Self {
        time_ms: 10_000,
        memory_mib: 2048,
        output_mib: Self::FILE_MIB,
        stack_mib: None,
    };

    /// For an unoptimised build, whose limits only stop a runaway. A backtrace needs memory.
    pub fn for_debugging(self) -> Self {
        Self {
            time_ms: (10 * self.time_ms).max(10_000),
            memory_mib: self.memory_mib + 256,
            stack_mib: None,
            ..self
        }
    }

    pub fn stack_bytes(self) -> u64 {
        self.stack_mib.unwrap_or(u64::MAX).min(self.memory_mib) << 20
    }

    pub fn time(self) -> Duration {
        Duration::from_millis(self.time_ms)
    }
}

#[derive(Clone, Copy, Default, SerBin, DeBin)]
pub struct Cost {
    #[nserde(proxy = "Microseconds")]
    pub cpu: Duration,
    #[nserde(proxy = "Microseconds")]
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

/// A time as it travels between processes.
#[derive(SerBin, DeBin)]
pub struct Microseconds(u64);

impl From<&Duration> for Microseconds {
    fn from(time: &Duration) -> Self {
        Self(time.as_micros() as u64)
    }
}

impl From<&Microseconds> for Duration {
    fn from(time: &Microseconds) -> Self {
        Self::from_micros(time.0)
    }
}
