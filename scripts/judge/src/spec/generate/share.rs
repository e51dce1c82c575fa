//! How much of its range a size takes.

use crate::spec::interval::Interval;
use fastrand::Rng;

#[derive(Clone, Copy, PartialEq)]
pub enum Share {
    Least,
    /// The square root of its greatest.
    Root,
    /// Its greatest, divided by this.
    Part(i128),
    /// As much of a budget as each of the later sizes can have too.
    Equal,
    /// All that is left.
    Greatest,
    Exactly(i128),
    /// At random, and less than this above the least.
    Within(i128),
}

impl Share {
    /// `slack` is how far the size may stray, after dead ends. For `Equal`, the range ends at
    /// the equal share.
    pub(super) fn size(self, (least, greatest): Interval, slack: u32, random: &mut Rng) -> i128 {
        let span = greatest.saturating_sub(least);
        let slack = i128::from(slack);
        match self {
            Self::Within(width) => {
                let top = span.min(width - 1 + slack);
                least
                    + if random.u8(..4) == 0 {
                        top
                    } else {
                        random.i128(0..=top)
                    }
            }
            Self::Least => least + random.i128(0..=span.min(slack)),
            Self::Root => greatest.max(0).isqrt() + slack,
            Self::Part(divisor) => greatest / divisor + slack,
            Self::Exactly(size) => size + slack,
            Self::Equal | Self::Greatest if slack == 0 => greatest,
            Self::Equal | Self::Greatest => {
                let halvings = random.i128(0..=(slack / 2).min(60));
                least + (span >> halvings) - random.i128(0..=slack)
            }
        }
    }
}
