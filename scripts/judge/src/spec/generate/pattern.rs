//! How the values of a variable follow each other.

use super::special::Specials;
use crate::spec::interval::Interval;
use fastrand::Rng;

#[derive(Clone, Copy, PartialEq)]
pub enum Pattern {
    Random,
    Least,
    Greatest,
    /// This much above the least.
    Above(i128),
    /// The square root of the range's width above the least.
    Root,
    /// This many thousandths of the way from the least to the greatest.
    Thousandths(u128),
    /// The least or the greatest, at random.
    Ends,
    /// The least and the greatest in turn.
    Alternating,
    Rising,
    Falling,
    /// Rising and then falling, so it reads the same from both ends.
    Peak,
    Valley,
    /// The least, and the greatest in the last round.
    LastDiffers,
    Steps(Steps),
    /// The least where a range starts, and the greatest where it ends.
    Widest,
    /// The same, but a range starts near its greatest.
    WidestAtTheTop,
    /// The greatest few primes.
    Primes,
    /// The number with the most divisors.
    Composite,
    /// Powers of two and their neighbours.
    PowersOfTwo,
    /// At random, and at most this far from zero or from the end that is nearest to it.
    Small(i128),
    /// At random, and often at an end or beside one.
    Edgy,
    /// At random, with each number of digits as likely as any other.
    AnyLength,
    /// The least, and now and then another.
    Mostly,
    /// The two least, as in abbabaab…, or with the two exchanged. Any 1024 of these that start at a
    /// multiple of 1024 have the same polynomial hash modulo 2^64, whatever its base.
    ThueMorse {
        is_inverted: bool,
    },
}

/// Round `i` is `(i / run) % period` steps away from one end of the range.
#[derive(Clone, Copy, PartialEq)]
pub struct Steps {
    pub run: Stretch,
    pub period: Stretch,
    pub starts_at_greatest: bool,
    /// The steps span the range, and are not of one each.
    pub is_spread: bool,
}

/// A number of rounds.
#[derive(Clone, Copy, PartialEq)]
pub enum Stretch {
    Of(u128),
    /// The square root of all.
    Root,
    Half,
    All,
}

/// Where a value stands.
#[derive(Clone, Copy)]
pub struct RoundPosition {
    /// Its round of the innermost block, from 0, and the number of rounds.
    pub round: Option<(u128, u128)>,
    pub opens_a_range: bool,
}

impl Pattern {
    /// After dead ends, values stray from their pattern.
    pub(super) fn loosened(self, slack: u32) -> Self {
        match self {
            _ if slack == 0 => self,
            Self::Small(width) => Self::Small(width.saturating_add((1 << slack.min(120)) - 1)),
            _ => Self::Random,
        }
    }

    pub(super) fn is_random(self) -> bool {
        matches!(self, Self::Random | Self::Small(1..))
    }

    #[inline]
    pub(super) fn value(
        self,
        range @ (least, greatest): Interval,
        spot: RoundPosition,
        random: &mut Rng,
        specials: &mut Specials,
    ) -> i128 {
        let span = greatest.abs_diff(least);
        let above = |distance: u128| least.wrapping_add(distance as i128);
        let below = |distance: u128| greatest.wrapping_sub(distance as i128);
        let either_end = |is_least| if is_least { least } else { greatest };
        let (round, count) = spot.round.unwrap_or((0, 1));
        let from_an_end = || ramp(span, round.min(count - 1 - round), count.div_ceil(2));
        match self {
            Self::Random => any_in(range, random),
            Self::Least => least,
            Self::Greatest => greatest,
            Self::Above(distance) => least.saturating_add(distance).min(greatest),
            Self::Root => above(span.isqrt()),
            Self::Thousandths(part) => above(fraction(span, part, 1000)),
            Self::Ends => either_end(random.bool()),
            Self::Alternating => either_end(spot.round.is_some() && round % 2 == 0),
            Self::Rising | Self::Falling if spot.round.is_none() => above(span / 2),
            Self::Rising => above(ramp(span, round, count)),
            Self::Falling => below(ramp(span, round, count)),
            Self::Peak => above(from_an_end()),
            Self::Valley => below(from_an_end()),
            Self::LastDiffers => either_end(round + 1 < count),
            Self::Steps(steps) if steps.starts_at_greatest => {
                below(steps.distance(span, round, count))
            }
            Self::Steps(steps) => above(steps.distance(span, round, count)),
            Self::Widest => either_end(spot.opens_a_range),
            Self::WidestAtTheTop if spot.opens_a_range => below(span / 100),
            Self::WidestAtTheTop => greatest,
            Self::Primes => specials.prime(greatest, round).clamp(least, greatest),
            Self::Composite => specials.composite(greatest).clamp(least, greatest),
            Self::PowersOfTwo => {
                let bits = greatest.max(1).ilog2();
                let exponent = if count == 1 {
                    bits
                } else {
                    random.u32(0..=bits)
                };
                ((1 << exponent) + i128::from(random.i8(-1..=1))).clamp(least, greatest)
            }
            Self::Small(width) => {
                let zero = 0.clamp(least, greatest);
                let first = zero.saturating_sub(width).max(least);
                any_in((first, zero.saturating_add(width).min(greatest)), random)
            }
            Self::AnyLength => {
                let width = i128::try_from(span).unwrap_or(i128::MAX).max(1);
                Self::Small(width >> random.u32(..=width.ilog2()))
                    .value(range, spot, random, specials)
            }
            Self::ThueMorse { is_inverted } => {
                above(u128::from((round.count_ones() % 2 == 1) != is_inverted).min(span))
            }
            Self::Mostly if random.u8(..5) > 0 => least,
            Self::Mostly => any_in((least, above(span.min(30))), random),
            Self::Edgy => match random.u8(..4) {
                0 => any_in((least, above(span.min(1))), random),
                1 => any_in(range, random),
                _ => any_in((below(span.min(1)), greatest), random),
            },
        }
    }
}

impl Steps {
    /// Each value is one more than the last.
    pub const CONSECUTIVE: Self = Self {
        run: Stretch::Of(1),
        period: Stretch::All,
        starts_at_greatest: false,
        is_spread: false,
    };

    fn distance(self, span: u128, round: u128, count: u128) -> u128 {
        let run = self.run.within(count);
        let levels = self.period.within(count).min(count.div_ceil(run));
        let level = round / run % levels;
        if self.is_spread {
            ramp(span, level, levels)
        } else {
            level % span.saturating_add(1)
        }
    }
}

impl Stretch {
    fn within(self, count: u128) -> u128 {
        match self {
            Self::Of(rounds) => rounds,
            Self::Root => count.isqrt(),
            Self::Half => count.div_ceil(2),
            Self::All => count,
        }
    }
}

#[inline]
fn any_in((least, greatest): Interval, random: &mut Rng) -> i128 {
    match u64::try_from(greatest.abs_diff(least)) {
        Ok(span) => least + i128::from(random.u64(0..=span)),
        Err(_) => random.i128(least..=greatest),
    }
}

/// From 0 in the first of `count` rounds to `span` in the last, in equal steps.
fn ramp(span: u128, round: u128, count: u128) -> u128 {
    if span < count {
        (span + 1) * round / count
    } else {
        fraction(span, round, (count - 1).max(1))
    }
}

/// `whole * part / parts`, where the product may not fit.
fn fraction(whole: u128, part: u128, parts: u128) -> u128 {
    whole / parts * part + whole % parts * part / parts
}
