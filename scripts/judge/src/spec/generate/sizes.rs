//! Chooses sizes and numbers of tests, as the recipe wants them.

use super::generator::Generator;
use super::recipe::Rounds;
use super::share::Share;
use crate::spec::estimate::Lookahead;
use crate::spec::interval::Interval;
use crate::spec::resolved::{Purpose, Slot};

/// Sizes up to this cost little to generate, and are never divided for a trial.
const SMALL_SIZE: i128 = 100;

impl Generator<'_> {
    pub fn size_in(&mut self, range @ (least, mut greatest): Interval, slot: Slot) -> i128 {
        let recipe = self.chooser.recipe;
        let variable = &self.spec.variables[slot];
        let share = if variable.purpose == Purpose::Rounds {
            self.share_of_rounds(slot, range)
        } else {
            if !matches!(recipe.rounds, Rounds::Full | Rounds::Fewest) {
                greatest = self.share(slot, range);
            }
            recipe.share_of(slot)
        };
        if share == Share::Equal {
            greatest = self.equal_share(slot, (least, greatest));
        }
        let size = self.chooser.size(share, (least, greatest));
        // A size that rests on another has shrunk with that.
        let is_independent = variable.bounds[1].variables().is_empty();
        let whole = if is_independent {
            size
        } else {
            variable.range.1
        };
        size.min((whole / recipe.divisor).max(SMALL_SIZE))
            .clamp(least, greatest)
    }

    fn share_of_rounds(&self, slot: Slot, range: Interval) -> Share {
        let recipe = self.chooser.recipe;
        match (recipe.rounds, recipe.share_of(slot)) {
            (Rounds::Exactly(count), _) => Share::Exactly(count),
            (_, Share::Within(width)) => Share::Within(1 + width / 20),
            (_, Share::Least) => Share::Least,
            (Rounds::Fewest, _) => Share::Exactly(1),
            (Rounds::Middling, _) => Share::Root,
            (Rounds::Most, _) => Share::Greatest,
            (Rounds::Full, _) => {
                let lookahead = Lookahead::at(&self.state, slot);
                Share::Exactly(
                    last_where(range, |rounds| lookahead.is_within_any_budget(rounds)).max(1),
                )
            }
        }
    }

    /// The greatest value that the later sizes can have too.
    fn equal_share(&self, slot: Slot, range: Interval) -> i128 {
        let fits = |size| {
            Lookahead {
                floor: size,
                ..Lookahead::at(&self.state, slot)
            }
            .obstacle((size, size))
            .is_none()
        };
        // Under a condition such as `m < n`, no value is shared, and none needs to be.
        let share = last_where(range, fits);
        if share <= range.0.saturating_add(1) {
            range.1
        } else {
            share
        }
    }
}

/// The last number of a range for which a test holds, by halving; or else the first number.
fn last_where((mut least, mut greatest): Interval, holds: impl Fn(i128) -> bool) -> i128 {
    if holds(greatest) {
        return greatest;
    }
    while least < greatest {
        let middle = greatest - (greatest.abs_diff(least) / 2) as i128;
        if holds(middle) {
            least = middle;
        } else {
            greatest = middle - 1;
        }
    }
    least
}
