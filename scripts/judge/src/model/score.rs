//! A score, and which way is better.

use std::cmp::Ordering;
use std::fmt;

/// A score may have this many digits on either side of its point.
const DIGITS: usize = 30;
const ONE: i128 = 10_i128.pow(DIGITS as u32);

/// An exact decimal. Millions of them add up without overflow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    floor: i128,
    /// From 0 up to `ONE`.
    fraction: i128,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Max,
    Min,
}

impl Score {
    /// Reads `12`, `-0.5` or `1.5e9`.
    pub fn parse(text: &str) -> Option<Self> {
        let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let unsigned = number.strip_prefix(['-', '+']).unwrap_or(number);
        let (before, after) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let digits = format!("{before}{after}");
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let point = before.len() as i64 + i64::from(exponent.parse::<i32>().ok()?);
        let mut score = Self::default();
        for (place, digit) in (0..)
            .zip(digits.bytes())
            .filter(|(_, digit)| *digit != b'0')
        {
            let digit = i128::from(digit - b'0');
            match point - place - 1 {
                power if power >= DIGITS as i64 => return None,
                power @ 0.. => score.floor += digit * 10_i128.pow(power as u32),
                power if power >= -(DIGITS as i64) => {
                    score.fraction += digit * ONE / 10_i128.pow(-power as u32)
                }
                _ => {}
            }
        }
        Some(if number.starts_with('-') {
            score.negated()
        } else {
            score
        })
    }

    /// What follows the last `Score =` of a log, be it a number or not.
    pub fn last_claim(log: &str) -> Option<&str> {
        log.rmatch_indices("Score").find_map(|(start, word)| {
            let is_a_word =
                !log[..start].ends_with(|last: char| last.is_alphanumeric() || last == '_');
            let line = log[start + word.len()..].lines().next()?;
            let claim = line
                .trim_start()
                .strip_prefix('=')?
                .split_whitespace()
                .next();
            is_a_word.then(|| claim.unwrap_or_default().trim_end_matches([',', ';']))
        })
    }

    /// Nothing if a score is missing, since a sum without it could look better.
    pub fn total(scores: impl IntoIterator<Item = Option<Self>>) -> Option<Self> {
        scores
            .into_iter()
            .try_fold(Self::default(), |sum, score| Some(sum + score?))
    }

    fn negated(self) -> Self {
        if self.fraction == 0 {
            return Self {
                floor: -self.floor,
                fraction: 0,
            };
        }
        Self {
            floor: -self.floor - 1,
            fraction: ONE - self.fraction,
        }
    }

    fn roughly(self) -> f64 {
        self.floor as f64 + self.fraction as f64 / ONE as f64
    }
}

impl std::ops::Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let fractions = self.fraction + other.fraction;
        Self {
            floor: self.floor + other.floor + fractions / ONE,
            fraction: fractions % ONE,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.floor < 0 {
            return write!(out, "-{}", self.negated());
        }
        let decimals = format!(".{:0DIGITS$}", self.fraction);
        write!(
            out,
            "{}{}",
            self.floor,
            decimals.trim_end_matches(['0', '.'])
        )
    }
}

impl Goal {
    /// `Greater` if the first is better. Any score is better than none.
    pub fn compare(self, first: Option<Score>, second: Option<Score>) -> Ordering {
        match (self, first, second) {
            (Self::Min, Some(first), Some(second)) => second.cmp(&first),
            _ => first.cmp(&second),
        }
    }

    /// AtCoder's relative score, from 0 to 1. It has no meaning below zero, and is then 0.
    pub fn relative(self, own: Option<Score>, best: Option<Score>) -> f64 {
        let Some((own, best)) = own.zip(best) else {
            return 0.0;
        };
        if own == best {
            1.0
        } else if own.min(best) < Score::default() {
            0.0
        } else {
            own.min(best).roughly() / own.max(best).roughly()
        }
    }
}
