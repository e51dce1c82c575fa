//! Keeps inputs from a spec small enough for the brute force, which is often exponential.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::time::Duration;

pub const LARGEST_SIZE: usize = 100;
/// A brute force is quick up to this, or up to a few times its best.
const QUICK_MS: u64 = 50;

/// Values of up to this many bits are small.
pub const NARROW_BITS: u32 = 9;
/// Up to this size, it is the values that make a brute force slow.
const TINY_SIZE: usize = 6;

pub struct Pace {
    /// The largest size so far known to be quick, with small values and with wide ones.
    ceilings: [AtomicUsize; 2],
    /// How many bits a value may have, once even the smallest input was slow for its values.
    widest_bits: AtomicU32,
    /// Longer samples, and their changes, are taken to be too much for the brute force.
    longest_sample_bytes: AtomicUsize,
    best_ms: AtomicU64,
}

impl Pace {
    pub fn new() -> Self {
        Self {
            ceilings: [LARGEST_SIZE; 2].map(AtomicUsize::new),
            widest_bits: AtomicU32::new(u32::MAX),
            longest_sample_bytes: AtomicUsize::new(usize::MAX),
            best_ms: AtomicU64::new(u64::MAX),
        }
    }

    pub fn widest_bits(&self) -> Option<u32> {
        Some(self.widest_bits.load(Relaxed)).filter(|&bits| bits != u32::MAX)
    }

    /// Whether the brute force has been quick on everything so far.
    pub fn is_brisk(&self) -> bool {
        self.ceilings[0].load(Relaxed) == LARGEST_SIZE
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

    /// Takes note of how long the brute force took, if it ended at all. `bits` are those of the
    /// input's largest value.
    pub fn note(&self, size: usize, bits: u32, time: Option<Duration>) {
        let time_ms = time.map_or(u64::MAX, |time| time.as_millis() as u64);
        self.best_ms.fetch_min(time_ms, Relaxed);
        if time_ms <= self.quick_ms() {
            return;
        }
        if bits > NARROW_BITS && size <= TINY_SIZE {
            self.widest_bits
                .fetch_min((bits * 2 / 3).max(NARROW_BITS), Relaxed);
            return;
        }
        self.ceilings[1].fetch_min(size * 3 / 4, Relaxed);
        if bits <= NARROW_BITS {
            self.ceilings[0].fetch_min(size * 3 / 4, Relaxed);
        }
    }

    /// The same for a changed sample. That one is slow says nothing of the generated inputs.
    pub fn note_sample(&self, bytes: usize, time: Option<Duration>) {
        if time.is_none_or(|time| time.as_millis() > self.quick_ms().into()) {
            self.longest_sample_bytes.fetch_min(bytes * 3 / 4, Relaxed);
        }
    }

    pub fn allows_sample(&self, bytes: usize) -> bool {
        bytes <= self.longest_sample_bytes.load(Relaxed)
    }

    fn quick_ms(&self) -> u64 {
        self.best_ms
            .load(Relaxed)
            .checked_mul(3)
            .map_or(QUICK_MS, |usual| usual.max(QUICK_MS))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SLOW: Option<Duration> = Some(Duration::from_millis(200));

    fn quick() -> Pace {
        let pace = Pace::new();
        pace.note(1, 1, Some(Duration::from_millis(1)));
        pace.note(90, 60, Some(Duration::from_millis(50)));
        assert!(pace.is_brisk() && pace.widest_bits().is_none());
        pace
    }

    #[test]
    fn a_slow_run_lowers_the_size_or_the_values_whichever_is_to_blame() {
        let pace = quick();
        pace.note(2, 60, None);
        assert_eq!((pace.widest_bits(), pace.size(100, true)), (Some(40), 100));
        pace.note(40, 60, SLOW);
        assert_eq!([pace.size(31, true), pace.size(31, false)], [1, 31]);
        assert!(pace.is_brisk());
        pace.note(20, 9, SLOW);
        assert_eq!([15, 16].map(|size| pace.size(size, false)), [15, 1]);
        assert!(!pace.is_brisk() && !pace.is_crawling());
        pace.note(3, 1, SLOW);
        assert!(pace.is_crawling());
    }

    #[test]
    fn a_slow_sample_rules_out_only_those_about_as_long() {
        let pace = quick();
        pace.note_sample(10, Some(Duration::from_millis(50)));
        pace.note_sample(40, SLOW);
        assert!(pace.allows_sample(30) && !pace.allows_sample(31) && pace.is_brisk());
    }

    #[test]
    fn a_brute_force_that_is_always_slow_is_waited_for() {
        let pace = Pace::new();
        pace.note(1, 1, SLOW);
        assert_eq!(
            (pace.is_brisk(), pace.patience_ms(), quick().patience_ms()),
            (true, 3000, 250)
        );
    }
}
