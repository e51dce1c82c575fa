//! Gives a variable the value nearest to the chooser's wish that the conditions allow.

use super::effort::COST_OF_A_SEARCH;
use super::generator::{Generator, Made, Stop};
use super::pattern::{Pattern, RoundPosition};
use crate::spec::estimate::Lookahead;
use crate::spec::interval::Interval;
use crate::spec::resolved::{Expr, Purpose, Slot};

impl Generator<'_> {
    /// Gives a variable its value.
    #[inline]
    pub fn draw(&mut self, slot: Slot, at_least: i128) -> Made<i128> {
        let mut range = self.range(slot, at_least)?;
        if self.state.items[slot].is_some() {
            range = self.with_room_to_go_on(slot, range);
        }
        let mut value = self.choose(slot, range)?;
        if !self.used[slot].is_empty() {
            value = self.unused(slot, range, value)?;
        }
        self.settle(slot, value);
        Ok(value)
    }

    /// The value, or in place of one that an earlier round has, another at random.
    fn unused(&mut self, slot: Slot, range: Interval, mut value: i128) -> Made<i128> {
        let slack = self.chooser.slack;
        for _ in 0..20 * self.used[slot].len() {
            if !self.used[slot].contains(&value) {
                break;
            }
            self.chooser.slack = self.chooser.slack.saturating_add(1);
            value = self.choose(slot, range)?;
        }
        self.chooser.slack = slack;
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
        match Lookahead::at(&self.state, slot).obstacle((value, value)) {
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
        let is_size = matches!(variable.purpose, Purpose::Size | Purpose::Rounds);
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
            None => self.constrained_value(slot, range, pattern)?,
        };
        let lookahead = Lookahead::at(&self.state, slot);
        let nearest = lookahead
            .outermost((wanted, range.1), false)
            .or_else(|| lookahead.outermost((range.0, wanted), true));
        let value = nearest.ok_or_else(|| self.obstacle(slot, range))?;
        if variable.purpose == Purpose::Size
            && self.largest_size.is_none_or(|(size, _)| size < value)
        {
            self.largest_size = Some((value, slot));
        }
        Ok(value)
    }

    /// Narrowing a range is slow, so that is done only if the first wish is ruled out.
    fn constrained_value(&mut self, slot: Slot, range: Interval, pattern: Pattern) -> Made<i128> {
        let range = self.within_share(slot, range, pattern);
        let value = self.value_in(range, pattern, slot);
        if Lookahead::at(&self.state, slot)
            .obstacle((value, value))
            .is_none()
        {
            return Ok(value);
        }
        let range = self.narrowed(slot, range)?;
        Ok(self.value_in(range, pattern, slot))
    }

    fn narrowed(&mut self, slot: Slot, range: Interval) -> Made<Interval> {
        Lookahead::at(&self.state, slot)
            .narrow(range)
            .ok_or_else(|| self.obstacle(slot, range))
    }

    fn obstacle(&mut self, slot: Slot, range: Interval) -> Stop {
        self.effort.wasted += COST_OF_A_SEARCH;
        let lookahead = Lookahead::at(&self.state, slot);
        let condition = lookahead
            .obstacle(range)
            .or_else(|| lookahead.obstacle((range.1, range.1)));
        condition.map_or(
            self.dead_end(slot, "have a value in this range"),
            Stop::from,
        )
    }

    #[inline]
    pub fn value_in(&mut self, range: Interval, pattern: Pattern, slot: Slot) -> i128 {
        let counted = |&(position, round): &(Slot, i128)| {
            (round as u128 - 1, self.state.counts[position] as u128)
        };
        let opens_a_range = self.spec.variables[slot].opens_a_range;
        let spot = RoundPosition {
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
