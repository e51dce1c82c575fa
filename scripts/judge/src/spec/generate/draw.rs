//! Gives a variable the value nearest to the chooser's wish that the conditions allow.

use super::effort::COST_OF_A_SEARCH;
use super::generator::{Generator, Made, Stop};
use super::pattern::{Pattern, Spot};
use super::recipe::Rounds;
use super::share::Share;
use crate::spec::estimate::Outlook;
use crate::spec::interval::Interval;
use crate::spec::resolved::{Expr, Purpose, Slot};

/// In a long block, the even share of a budget is worked out only this often.
const ROUNDS_PER_SHARE: i128 = 64;

/// Sizes up to this cost little to generate, and are never divided for a trial.
const SMALL_SIZE: i128 = 100;

impl Generator<'_> {
    /// Gives a variable its value.
    #[inline]
    pub fn draw(&mut self, slot: Slot, at_least: i128) -> Made<i128> {
        let mut range = self.range(slot, at_least)?;
        if self.state.items[slot].is_some() {
            range = self.with_room_to_go_on(slot, range);
        }
        let value = self.choose(slot, range)?;
        self.settle(slot, value);
        Ok(value)
    }

    /// An item that bounds the next one takes only its share of what is left.
    fn with_room_to_go_on(&self, slot: Slot, (least, greatest): Interval) -> Interval {
        let Some(&(position, round)) = self.rounds.last() else {
            return (least, greatest);
        };
        let share = greatest.saturating_sub(least) / (self.state.counts[position] - round + 1);
        let [rises, falls] = self.spec.variables[slot].bounds.each_ref().map(|bound| {
            let mut follows = false;
            bound.walk(&mut |part| follows |= matches!(part, Expr::Item(item, _) if *item == slot));
            follows
        });
        match (rises, falls) {
            (true, false) => (least, least + share),
            (false, true) => (greatest - share, greatest),
            _ => (least, greatest),
        }
    }

    #[inline]
    pub fn range(&self, slot: Slot, at_least: i128) -> Made<Interval> {
        let range = self
            .state
            .bounds(slot)
            .map(|(least, greatest)| (least.max(at_least), greatest));
        range
            .filter(|range| range.0 <= range.1)
            .ok_or_else(|| self.dead_end(slot, "have a value in this range"))
    }

    #[inline]
    pub fn settle(&mut self, slot: Slot, value: i128) {
        self.record(slot, value);
        self.state.set(slot, value);
    }

    /// Gives a variable a value that follows from others, unless a condition is against it.
    pub fn derive(&mut self, slot: Slot, value: i128) -> Made {
        match Outlook::at(&self.state, slot).obstacle((value, value)) {
            Some(condition) => Err(condition.into()),
            None => {
                self.state.set(slot, value);
                Ok(())
            }
        }
    }

    /// A choice that no condition is about: a character, or a place.
    #[inline]
    pub fn pick(&mut self, slot: Slot, count: usize, pattern: Pattern) -> usize {
        let range = (0, count as i128 - 1);
        let value = self
            .recall(slot, range)
            .unwrap_or_else(|| self.value_in(range, pattern, slot));
        self.record(slot, value);
        value as usize
    }

    #[inline]
    pub fn choose(&mut self, slot: Slot, range: Interval) -> Made<i128> {
        let variable = &self.spec.variables[slot];
        let is_size = matches!(variable.role, Purpose::Size | Purpose::Rounds);
        let pattern = self.chooser.patterns[slot];
        let wanted = match self.recall(slot, range) {
            Some(value) => value,
            None if is_size => {
                let range = self.narrowed(slot, range)?;
                self.size_in(range, slot)
            }
            None if variable.constraints.is_empty() => {
                return Ok(self.value_in(range, pattern, slot));
            }
            None => {
                let range = self.within_share(slot, range, pattern);
                let mut value = self.value_in(range, pattern, slot);
                if Outlook::at(&self.state, slot)
                    .obstacle((value, value))
                    .is_some()
                {
                    let range = self.narrowed(slot, range)?;
                    value = self.value_in(range, pattern, slot);
                }
                value
            }
        };
        let outlook = Outlook::at(&self.state, slot);
        let nearest = outlook
            .outermost((wanted, range.1), false)
            .or_else(|| outlook.outermost((range.0, wanted), true));
        let value = nearest.ok_or_else(|| self.obstacle(slot, range))?;
        if variable.role == Purpose::Size && self.largest_size.is_none_or(|(size, _)| size < value)
        {
            self.largest_size = Some((value, slot));
        }
        Ok(value)
    }

    fn narrowed(&mut self, slot: Slot, range: Interval) -> Made<Interval> {
        Outlook::at(&self.state, slot)
            .narrow(range)
            .ok_or_else(|| self.obstacle(slot, range))
    }

    fn obstacle(&mut self, slot: Slot, range: Interval) -> Stop {
        self.effort.wasted += COST_OF_A_SEARCH;
        let outlook = Outlook::at(&self.state, slot);
        let condition = outlook
            .obstacle(range)
            .or_else(|| outlook.obstacle((range.1, range.1)));
        condition.map_or(
            self.dead_end(slot, "have a value in this range"),
            Stop::from,
        )
    }

    /// The greatest value that leaves each later round as much of a budget.
    fn share(&self, slot: Slot, range: Interval) -> i128 {
        let outlook = Outlook {
            shares_evenly: true,
            ..Outlook::at(&self.state, slot)
        };
        outlook.outermost(range, true).unwrap_or(range.1)
    }

    /// Keeps the first items of a block from taking a whole budget, unless they are meant to.
    fn within_share(&mut self, slot: Slot, range: Interval, pattern: Pattern) -> Interval {
        let Some(&(position, round)) = self.rounds.last() else {
            return range;
        };
        if self.spec.variables[slot].feeds.is_empty()
            || matches!(pattern, Pattern::Greatest | Pattern::Least)
        {
            return range;
        }
        if round % ROUNDS_PER_SHARE == 1 || self.state.counts[position] - round < ROUNDS_PER_SHARE {
            self.shares[slot] = self.share(slot, range);
        }
        let twice_the_share =
            self.shares[slot].saturating_add(self.shares[slot].saturating_sub(range.0));
        (range.0, twice_the_share.clamp(range.0, range.1))
    }

    fn size_in(&mut self, range @ (least, mut greatest): Interval, slot: Slot) -> i128 {
        let recipe = self.chooser.recipe;
        let variable = &self.spec.variables[slot];
        let share = if variable.role == Purpose::Rounds {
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
                let outlook = Outlook::at(&self.state, slot);
                Share::Exactly(
                    last_where(range, |rounds| outlook.is_within_any_budget(rounds)).max(1),
                )
            }
        }
    }

    /// The greatest value that the later sizes can have too.
    fn equal_share(&self, slot: Slot, range: Interval) -> i128 {
        let fits = |size| {
            Outlook {
                floor: size,
                ..Outlook::at(&self.state, slot)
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

    #[inline]
    pub fn value_in(&mut self, range: Interval, pattern: Pattern, slot: Slot) -> i128 {
        let counted = |&(position, round): &(Slot, i128)| {
            (round as u128 - 1, self.state.counts[position] as u128)
        };
        let opens_a_range = self.spec.variables[slot].opens_a_range;
        let spot = Spot {
            round: self.rounds.last().map(counted),
            opens_a_range,
        };
        self.chooser.value(pattern, range, spot)
    }

    #[inline]
    pub fn recall(&self, slot: Slot, range: Interval) -> Option<i128> {
        self.chooser.recall(&self.rounds, slot, range)
    }

    #[inline]
    pub fn record(&mut self, slot: Slot, value: i128) {
        self.chooser.record(&self.rounds, slot, value);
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
