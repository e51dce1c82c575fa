//! Arithmetic on numbers, and on ranges of numbers that are not known yet.

use super::primes::is_prime;
use super::resolved::Op;

/// From the first to the second. A condition is `(0, 1)` while it may go either way.
pub type Interval = (i128, i128);

pub const ANYTHING: Interval = (i128::MIN, i128::MAX);

impl Op {
    /// Nothing if it overflows or divides by zero.
    pub fn exactly(self, a: i128, b: i128) -> Option<i128> {
        match self {
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Divide => a.checked_div(b),
            Self::Remainder => a.checked_rem(b),
            Self::Power => a.checked_pow(b.try_into().ok()?),
            Self::Min | Self::And => Some(a.min(b)),
            Self::Max | Self::Or => Some(a.max(b)),
            Self::Equal => Some((a == b).into()),
            Self::Unequal => Some((a != b).into()),
            Self::Less => Some((a < b).into()),
            Self::AtMost => Some((a <= b).into()),
            Self::Prime => Some((a > 1 && is_prime(a.try_into().ok()?)).into()),
        }
    }

    /// An interval that holds the result for any numbers of `a` and `b`.
    pub fn roughly(self, a: Interval, b: Interval) -> Interval {
        let corners = |apply: fn(i128, i128) -> i128| {
            let values = [
                apply(a.0, b.0),
                apply(a.0, b.1),
                apply(a.1, b.0),
                apply(a.1, b.1),
            ];
            values
                .into_iter()
                .fold((i128::MAX, i128::MIN), |so_far, value| {
                    hull(so_far, (value, value))
                })
        };
        let overlap = a.0 <= b.1 && b.0 <= a.1;
        let are_one_point = a.0 == b.1 && b.0 == a.1;
        match self {
            Self::Add => (a.0.saturating_add(b.0), a.1.saturating_add(b.1)),
            Self::Subtract => (a.0.saturating_sub(b.1), a.1.saturating_sub(b.0)),
            Self::Multiply => corners(i128::saturating_mul),
            Self::Divide if b.0 > 0 || b.1 < 0 => corners(i128::saturating_div),
            Self::Divide => ANYTHING,
            Self::Remainder => remainder(a, b),
            Self::Power => power(a, b),
            Self::Min | Self::And => (a.0.min(b.0), a.1.min(b.1)),
            Self::Max | Self::Or => (a.0.max(b.0), a.1.max(b.1)),
            Self::Equal => (are_one_point.into(), overlap.into()),
            Self::Unequal => ((!overlap).into(), (!are_one_point).into()),
            Self::Less => ((a.1 < b.0).into(), (a.0 < b.1).into()),
            Self::AtMost => ((a.1 <= b.0).into(), (a.0 <= b.1).into()),
            Self::Prime if a.0 == a.1 => {
                let holds = self.exactly(a.0, 0).unwrap_or(0);
                (holds, holds)
            }
            Self::Prime => (0, (a.1 > 1).into()),
        }
    }
}

pub fn hull(a: Interval, b: Interval) -> Interval {
    (a.0.min(b.0), a.1.max(b.1))
}

pub fn abs((least, greatest): Interval) -> Interval {
    let farthest = least.saturating_abs().max(greatest.saturating_abs());
    (
        0.clamp(least.min(greatest), greatest).saturating_abs(),
        farthest,
    )
}

fn remainder(a: Interval, b: Interval) -> Interval {
    let quotient = |number: i128| number.checked_div(b.0);
    if b.0 == b.1 && quotient(a.0).is_some() && quotient(a.0) == quotient(a.1) {
        return (a.0 % b.0, a.1 % b.0);
    }
    let largest = (abs(b).1 - 1).max(0);
    (a.0.clamp(-largest, 0), a.1.clamp(0, largest))
}

fn power(base: Interval, exponent: Interval) -> Interval {
    // Past 128, only the exponent's parity matters.
    let raise = |base: i128, exponent: i128| {
        base.saturating_pow(exponent.clamp(0, 128 + (exponent & 1)) as u32)
    };
    if base.0 == base.1 && exponent.0 == exponent.1 {
        return (raise(base.0, exponent.0), raise(base.0, exponent.0));
    }
    let greatest = raise(abs(base).1, exponent.1).max(1);
    match base.0 {
        1.. => (raise(base.0, exponent.0), greatest),
        0 => (0, greatest),
        _ => (-greatest, greatest),
    }
}

/// The number of `range` nearest to its start, or its end, that `is_possible` does not rule out.
/// `tries` is counted down, since halving cannot rule out every kind of condition quickly.
pub fn outermost(
    range: Interval,
    from_end: bool,
    tries: &mut u32,
    is_possible: &dyn Fn(Interval) -> bool,
) -> Option<i128> {
    *tries = tries.checked_sub(1)?;
    if range.0 > range.1 || !is_possible(range) {
        return None;
    }
    if range.0 == range.1 {
        return Some(range.0);
    }
    let middle = (range.0 >> 1) + (range.1 >> 1) + (range.0 & range.1 & 1);
    let lower = (range.0, middle);
    let upper = (middle + 1, range.1);
    let (near, far) = if from_end {
        (upper, lower)
    } else {
        (lower, upper)
    };
    outermost(near, from_end, tries, is_possible)
        .or_else(|| outermost(far, from_end, tries, is_possible))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rough_result_holds_every_exact_one_and_is_exact_for_points() {
        use Op::*;
        let intervals: Vec<_> = (-4..=5)
            .flat_map(|least| (least..=5).map(move |greatest| (least, greatest)))
            .collect();
        for op in [
            Add, Subtract, Multiply, Divide, Remainder, Power, Min, Max, Equal, Unequal, Less,
            AtMost, Prime,
        ] {
            for (&a, &b) in intervals
                .iter()
                .flat_map(|a| intervals.iter().map(move |b| (a, b)))
            {
                let rough = op.roughly(a, b);
                let pairs = (a.0..=a.1).flat_map(|x| (b.0..=b.1).map(move |y| (x, y)));
                for exact in pairs.filter_map(|(x, y)| op.exactly(x, y)) {
                    assert!((rough.0..=rough.1).contains(&exact), "{op:?} {a:?} {b:?}");
                    assert!(
                        a.0 != a.1 || b.0 != b.1 || rough == (exact, exact),
                        "{op:?} {a:?} {b:?}"
                    );
                }
            }
        }
        assert_eq!(
            [abs((-3, 2)), abs((-3, -2)), abs((1, 2))],
            [(0, 3), (2, 3), (1, 2)]
        );
    }

    #[test]
    fn a_rough_result_is_no_wider_than_it_must_be() {
        for (op, a, b, wanted) in [
            (Op::Remainder, (-50, 50), (7, 7), (-6, 6)),
            (Op::Remainder, (15, 17), (7, 7), (1, 3)),
            (Op::Divide, (10, 20), (2, 5), (2, 10)),
            (Op::Divide, (10, 20), (-5, -2), (-10, -2)),
            (Op::Power, (2, 3), (2, 3), (4, 27)),
            (Op::Power, (0, 3), (2, 3), (0, 27)),
            (Op::Power, (-1, -1), (1001, 1001), (-1, -1)),
            (Op::Power, (-1, -1), (1000, 1000), (1, 1)),
            (Op::Equal, (1, 2), (3, 4), (0, 0)),
            (Op::Prime, (0, 1), (0, 0), (0, 0)),
        ] {
            assert_eq!(op.roughly(a, b), wanted, "{op:?}");
        }
    }

    #[test]
    fn the_outermost_possible_number_is_found_from_either_end() {
        let meets = |(least, greatest): Interval| least <= 70 && greatest >= -13;
        let found = [false, true].map(|from_end| outermost((-101, 101), from_end, &mut 99, &meets));
        assert_eq!(found, [Some(-13), Some(70)]);
        assert_eq!(outermost((-101, 101), false, &mut 3, &meets), None);
    }
}
