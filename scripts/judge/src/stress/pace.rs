//! Keeps inputs from a spec small enough for the brute force, which is often exponential.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::time::Duration;

pub const LARGEST_SIZE: usize = 100;
/// A brute force is quick up to this, or up to a few times its best.
const QUICK_MS: u64 = 50;

pub struct Pace {
    /// The largest size so far known to be quick, with small values and with wide ones.
    ceilings: [AtomicUsize; 2],
    best_ms: AtomicU64,
}

impl Pace {
    pub fn new() -> Self {
        Self {
            ceilings: [LARGEST_SIZE; 2].map(AtomicUsize::new),
            best_ms: AtomicU64::new(u64::MAX),
        }
    }

    pub fn allows_wide_values(&self) -> bool {
        self.ceilings[1].load(Relaxed) > 0
    }

    /// Whether the brute force is too slow for all but the very smallest inputs.
    pub fn is_crawling(&self) -> bool {
        self.ceilings[0].load(Relaxed) < 3
    }

    /// Past the ceiling, sizes start again from 1.
    pub fn size(&self, wanted: usize, has_wide_values: bool) -> usize {
        1 + (wanted - 1)
            % self.ceilings[usize::from(has_wide_values)]
                .load(Relaxed)
                .max(1)
    }

    /// How long a brute force is waited for.
    pub fn patience_ms(&self) -> u64 {
        5 * self.quick_ms()
    }

    /// Takes note of how long the brute force took, if it ended at all.
    pub fn note(&self, size: usize, has_wide_values: bool, time: Option<Duration>) {
        let time_ms = time.map_or(u64::MAX, |time| time.as_millis() as u64);
        self.best_ms.fetch_min(time_ms, Relaxed);
        if time_ms > self.quick_ms() {
            self.ceilings[1].fetch_min(size * 3 / 4, Relaxed);
            if !has_wide_values {
                self.ceilings[0].fetch_min(size * 3 / 4, Relaxed);
            }
        }
    }

    fn quick_ms(&self) -> u64 {
        self.best_ms
            .load(Relaxed)
            .checked_mul(3)
            .map_or(QUICK_MS, |usual| usual.max(QUICK_MS))
    }
}
