//! Chooses one number: by the tape, or else by the plan, and always within the conditions.

use super::generator::{Generator, Made, Stop};
use super::plan::{Rounds, Sizes, Values};
use super::tape::Place;
use crate::steps::spec::estimate::Outlook;
use crate::steps::spec::interval::Interval;
use crate::steps::spec::resolved::{Expr, Role, Slot};

/// In a long block, the even share of a budget is worked out only this often.
const ROUNDS_PER_SHARE: i128 = 64;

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
        let Some(&(position, round)) = self.rounds.last() else { return (least, greatest) };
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
        let range =
            self.state.bounds(slot).map(|(least, greatest)| (least.max(at_least), greatest));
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
    pub fn pick(&mut self, slot: Slot, count: usize, values: Values) -> usize {
        let range = (0, count as i128 - 1);
        let value = self.recall(slot, range).unwrap_or_else(|| self.value_in(range, values, slot));
        self.record(slot, value);
        value as usize
    }

    #[inline]
    pub fn choose(&mut self, slot: Slot, range: Interval) -> Made<i128> {
        let variable = &self.spec.variables[slot];
        let is_size = matches!(variable.role, Role::Size | Role::Rounds);
        let values = self.values_for(slot);
        let wanted = match self.recall(slot, range) {
            Some(value) => value,
            None if is_size => {
                let range = self.narrowed(slot, range)?;
                self.size_in(range, slot)
            }
            None if variable.constraints.is_empty() => {
                return Ok(self.value_in(range, values, slot));
            }
            None => {
                let range = self.within_share(slot, range, values);
                let mut value = self.value_in(range, values, slot);
                if Outlook::at(&self.state, slot).obstacle((value, value)).is_some() {
                    let range = self.narrowed(slot, range)?;
                    value = self.value_in(range, values, slot);
                }
                value
            }
        };
        let outlook = Outlook::at(&self.state, slot);
        let nearest = outlook
            .outermost((wanted, range.1), false)
            .or_else(|| outlook.outermost((range.0, wanted), true));
        nearest.ok_or_else(|| self.obstacle(slot, range))
    }

    pub fn values_for(&self, slot: Slot) -> Values {
        if self.spec.variables[slot].role == Role::Parameter {
            self.plan.parameters
        } else {
            self.plan.values
        }
    }

    fn narrowed(&mut self, slot: Slot, range: Interval) -> Made<Interval> {
        Outlook::at(&self.state, slot).narrow(range).ok_or_else(|| self.obstacle(slot, range))
    }

    fn obstacle(&mut self, slot: Slot, range: Interval) -> Stop {
        // The search that has just failed may have been a long one.
        self.wasted += 5000;
        let outlook = Outlook::at(&self.state, slot);
        let condition = outlook.obstacle(range).or_else(|| outlook.obstacle((range.1, range.1)));
        condition.map_or(self.dead_end(slot, "have a value in this range"), Stop::from)
    }

    /// The greatest value that leaves each later round as much of a budget.
    fn share(&self, slot: Slot, range: Interval) -> i128 {
        let outlook = Outlook { shares_evenly: true, ..Outlook::at(&self.state, slot) };
        outlook.outermost(range, true).unwrap_or(range.1)
    }

    /// Keeps the first items of a block from taking a whole budget, unless they are meant to.
    fn within_share(&mut self, slot: Slot, range: Interval, values: Values) -> Interval {
        let Some(&(position, round)) = self.rounds.last() else { return range };
        if self.spec.variables[slot].feeds.is_empty()
            || matches!(values, Values::Greatest | Values::Least)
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

    fn size_in(&mut self, range @ (least, greatest): Interval, slot: Slot) -> i128 {
        let is_rounds = self.spec.variables[slot].role == Role::Rounds;
        let shares_evenly = matches!(self.plan.rounds, Rounds::Most | Rounds::Middling);
        let greatest = if shares_evenly && !is_rounds { self.share(slot, range) } else { greatest };
        let (span, unease) = (greatest.saturating_sub(least), i128::from(self.unease));
        let size = match (self.plan.sizes, self.plan.rounds) {
            (Sizes::Within(width), _) => {
                let width = if is_rounds { 1 + width / 20 } else { width };
                let top = span.min(width - 1 + unease);
                least + if self.random.u8(..4) == 0 { top } else { self.random.i128(0..=top) }
            }
            (Sizes::Least, _) => least + self.random.i128(0..=span.min(unease)),
            (Sizes::Starving(starved), _) if starved == slot => {
                least + self.random.i128(0..=span.min(unease))
            }
            (Sizes::Rooting(rooted), _) if rooted == slot => greatest.max(0).isqrt(),
            (Sizes::Fixing(fixed, value), _) if fixed == slot => value + unease,
            (_, Rounds::Fewest) if is_rounds => least.max(1),
            (_, Rounds::Middling) if is_rounds => greatest.max(0).isqrt(),
            (_, Rounds::Full) if is_rounds => self.full_rounds(slot, range).max(1),
            // After a dead end, each try gives up a little more.
            _ if unease > 0 => {
                least + span / (1 << self.random.i128(0..=(unease / 2).min(60)))
                    - self.random.i128(0..=unease)
            }
            _ => greatest,
        };
        size.clamp(least, greatest)
    }

    /// The most rounds that no sizes can push past a budget.
    fn full_rounds(&self, slot: Slot, (mut least, mut greatest): Interval) -> i128 {
        while least < greatest {
            let middle = greatest - (greatest.abs_diff(least) / 2) as i128;
            match Outlook::at(&self.state, slot).is_within_any_budget(middle) {
                true => least = middle,
                false => greatest = middle - 1,
            }
        }
        least
    }

    #[inline]
    pub fn value_in(
        &mut self,
        range @ (least, greatest): Interval,
        values: Values,
        slot: Slot,
    ) -> i128 {
        let either_end = |is_least| if is_least { least } else { greatest };
        match values {
            Values::Small(width) => {
                let width = width.saturating_add((1 << self.unease.min(120)) - 1);
                let zero = 0.clamp(least, greatest);
                self.any_in((
                    zero.saturating_sub(width).max(least),
                    zero.saturating_add(width).min(greatest),
                ))
            }
            _ if self.unease > 0 => self.any_in(range),
            Values::Random => self.any_in(range),
            Values::Least => least,
            Values::Greatest => greatest,
            Values::Ends => either_end(self.random.bool()),
            Values::Alternating => {
                either_end(self.rounds.last().is_some_and(|(_, round)| round % 2 == 1))
            }
            Values::Widest => either_end(self.spec.variables[slot].opens_a_range),
            Values::Rising => least.wrapping_add(self.progress(greatest.abs_diff(least)) as i128),
            Values::Falling => {
                greatest.wrapping_sub(self.progress(greatest.abs_diff(least)) as i128)
            }
            Values::Edgy => match self.random.u8(..4) {
                0 => self.any_in((least, least.saturating_add(1).min(greatest))),
                1 => self.any_in(range),
                _ => self.any_in((greatest.saturating_sub(1).max(least), greatest)),
            },
        }
    }

    #[inline]
    pub fn any_in(&mut self, (least, greatest): Interval) -> i128 {
        match u64::try_from(greatest.abs_diff(least)) {
            Ok(span) => least + i128::from(self.random.u64(0..=span)),
            Err(_) => self.random.i128(least..=greatest),
        }
    }

    /// From 0 in the innermost block's first round to `span` in its last, in equal steps.
    fn progress(&self, span: u128) -> u128 {
        let Some(&(position, round)) = self.rounds.last() else { return span / 2 };
        let (done, count) = (round as u128 - 1, self.state.counts[position] as u128);
        match span < count {
            true => (span + 1) * done / count,
            false => {
                span / (count - 1).max(1) * done
                    + span % (count - 1).max(1) * done / (count - 1).max(1)
            }
        }
    }

    #[inline]
    pub fn recall(&self, slot: Slot, (least, greatest): Interval) -> Option<i128> {
        let tape = self.recalled.filter(|_| self.unease == 0)?;
        Some(*tape.get(&Place { rounds: self.rounds.clone(), slot })?.clamp(&least, &greatest))
    }

    #[inline]
    pub fn record(&mut self, slot: Slot, value: i128) {
        if self.plan.is_recorded {
            self.recorded.insert(Place { rounds: self.rounds.clone(), slot }, value);
        }
    }
}
