//! The costliest recipes so far, and which one to try next.

use crate::model::Cost;
use crate::spec::Cookbook;
use fastrand::Rng;
use std::cmp::Reverse;
use std::time::Duration;

const MOST_KEPT: usize = 6;

#[derive(Default)]
pub struct Leaders {
    /// Recipes by their numbers, the slowest first.
    slowest: Vec<(Duration, u64)>,
    /// The memory of the one that needed most, and its number.
    hungriest: (u64, u64),
}

/// How a trial compares with those before it.
#[derive(PartialEq, PartialOrd)]
pub enum Rank {
    Behind,
    Close,
    Ahead,
}

impl Leaders {
    pub fn note(&mut self, number: u64, cost: Cost) -> Rank {
        let best = self
            .slowest
            .first()
            .map_or(Duration::ZERO, |(time, _)| *time);
        let standing = if cost.cpu > best * 5 / 4 || cost.memory_kib > self.hungriest.0 * 5 / 4 {
            Rank::Ahead
        } else if cost.cpu > best * 2 / 3 {
            Rank::Close
        } else {
            Rank::Behind
        };
        self.slowest.push((cost.cpu, number));
        self.slowest.sort_by_key(|(time, _)| Reverse(*time));
        self.slowest.truncate(MOST_KEPT);
        self.hungriest = self.hungriest.max((cost.memory_kib, number));
        standing
    }

    /// Half are new, since a slow input is often nothing like the nearly slow ones.
    pub fn next(&self, random: &mut Rng) -> u64 {
        match random.u8(..10) {
            _ if self.slowest.is_empty() => Cookbook::any(random),
            0..5 => Cookbook::any(random),
            5 => Cookbook::varied(self.hungriest.1, random),
            _ => {
                let place = random
                    .usize(..self.slowest.len())
                    .min(random.usize(..MOST_KEPT));
                Cookbook::varied(self.slowest[place].1, random)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cost(ms: u64, memory_kib: u64) -> Cost {
        Cost {
            cpu: Duration::from_millis(ms),
            memory_kib,
            ..Cost::default()
        }
    }

    #[test]
    fn a_trial_is_ahead_by_a_quarter_and_close_within_a_third() {
        for (trial, rank) in [
            (cost(151, 100), Rank::Ahead),
            (cost(150, 125), Rank::Close),
            (cost(81, 100), Rank::Close),
            (cost(80, 100), Rank::Behind),
            (cost(1, 126), Rank::Ahead),
        ] {
            let mut leaders = Leaders::default();
            leaders.note(1, cost(120, 100));
            assert!(leaders.note(2, trial) == rank, "{:?}", trial.cpu);
        }
    }

    #[test]
    fn about_half_of_the_next_recipes_are_kin_of_the_costliest() {
        let mut leaders = Leaders::default();
        for number in 1..=9 {
            leaders.note(number, cost(number, 100 - number));
        }
        let mut random = Rng::with_seed(1);
        let bases = Vec::from_iter((0..1000).map(|_| leaders.next(&mut random) % (1 << 16)));
        let [hungriest, dropped, sixth, slowest] =
            [1, 3, 4, 9].map(|base| bases.iter().filter(|it| **it == base).count());
        assert!(
            (70..130).contains(&hungriest) && dropped == 0 && (1..slowest / 3).contains(&sixth)
        );
        assert!((450..550).contains(&bases.iter().filter(|it| **it > 9).count()));
    }
}
