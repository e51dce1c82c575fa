//! Proposes numbers: by the tape that is being played, or else by the recipe.

use super::pattern::{Pattern, RoundPosition};
use super::recipe::Recipe;
use super::share::Share;
use super::special::Specials;
use crate::spec::interval::Interval;
use crate::spec::resolved::{Slot, Spec};
use crate::spec::tape::{Place, Tape};
use fastrand::Rng;

pub struct Chooser<'a> {
    pub recipe: &'a Recipe,
    pub random: Rng,
    /// The pattern of each variable.
    pub patterns: Vec<Pattern>,
    /// How many tries have failed around here. Shares and patterns are loosened by it.
    pub slack: u32,
    pub recorded: Tape,
    recalled: Option<&'a Tape>,
    specials: Specials,
}

impl<'a> Chooser<'a> {
    pub fn new(spec: &Spec, recipe: &'a Recipe, random: Rng, recalled: Option<&'a Tape>) -> Self {
        Self {
            recipe,
            random,
            patterns: (0..spec.variables.len())
                .map(|slot| recipe.pattern_of(spec, slot))
                .collect(),
            slack: 0,
            recorded: Tape::new(),
            recalled,
            specials: Specials::default(),
        }
    }

    pub fn is_replaying(&self) -> bool {
        self.recalled.is_some()
    }

    #[inline]
    pub fn value(&mut self, pattern: Pattern, range: Interval, spot: RoundPosition) -> i128 {
        let range = match self.recipe.widest_bits {
            Some(bits) => {
                let zero = 0.clamp(range.0, range.1);
                let [least, greatest] = [-1 << bits, 1 << bits].map(|it| zero.saturating_add(it));
                (range.0.max(least), range.1.min(greatest))
            }
            None => range,
        };
        pattern
            .loosened(self.slack)
            .value(range, spot, &mut self.random, &mut self.specials)
    }

    pub fn size(&mut self, share: Share, range: Interval) -> i128 {
        share.size(range, self.slack, &mut self.random)
    }

    /// What the tape has for this place. It is not asked again after a dead end.
    #[inline]
    pub fn recall(&self, rounds: &[(Slot, i128)], slot: Slot, range: Interval) -> Option<i128> {
        let tape = self.recalled.filter(|_| self.slack == 0)?;
        Some(
            *tape
                .get(&Place {
                    rounds: rounds.to_vec(),
                    slot,
                })?
                .clamp(&range.0, &range.1),
        )
    }

    #[inline]
    pub fn record(&mut self, rounds: &[(Slot, i128)], slot: Slot, value: i128) {
        if self.recipe.is_recorded {
            self.recorded.insert(
                Place {
                    rounds: rounds.to_vec(),
                    slot,
                },
                value,
            );
        }
    }
}
