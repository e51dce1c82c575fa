//! Shares a limit on a sum among the rounds that add to it.

use super::generator::Generator;
use super::pattern::Pattern;
use crate::spec::estimate::Lookahead;
use crate::spec::interval::Interval;
use crate::spec::resolved::Slot;

/// In a long block, the even share of a budget is worked out only this often.
const ROUNDS_PER_SHARE: i128 = 64;

impl Generator<'_> {
    /// The greatest value that leaves each later round as much of a budget.
    pub fn share(&self, slot: Slot, range: Interval) -> i128 {
        let lookahead = Lookahead {
            shares_evenly: true,
            ..Lookahead::at(&self.state, slot)
        };
        lookahead.outermost(range, true).unwrap_or(range.1)
    }

    /// Keeps the first items of a block from taking a whole budget, unless they are meant to.
    pub fn within_share(&mut self, slot: Slot, range: Interval, pattern: Pattern) -> Interval {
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
}
