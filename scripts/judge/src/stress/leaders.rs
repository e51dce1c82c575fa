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
