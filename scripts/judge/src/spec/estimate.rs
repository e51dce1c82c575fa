//! Looks ahead: can the rest of the input still meet a condition, if a variable takes some value?
//!
//! What is not drawn yet counts as the interval of its bounds. So one test keeps back a budget
//! for later rounds, leaves room for later ranges, and derives the bounds that people leave out.

use super::interval::{self, Interval, hull, outermost};
use super::resolved::{BlockKind, Condition, Expr, Op, Purpose, Slot};
use super::state::State;

/// How many bounds deep an unknown variable is followed, before its fixed range is used.
const DEEPEST: u32 = 3;
const MOST_HALVINGS: u32 = 2000;

#[derive(Clone, Copy)]
pub struct Lookahead<'a> {
    pub state: &'a State<'a>,
    /// The variables before this one have their values.
    pub known: Slot,
    /// The variable in question, and the values that are tried for it.
    pub trial: (Slot, Interval),
    /// Whether later rounds are taken to use as much of a sum as this one.
    pub shares_evenly: bool,
    /// What the sizes that are not drawn yet are taken to reach, where their bounds allow.
    pub floor: i128,
}

impl<'a> Lookahead<'a> {
    /// For drawing `slot`.
    pub fn at(state: &'a State<'a>, slot: Slot) -> Self {
        let trial = (slot, interval::ANYTHING);
        Self {
            state,
            known: slot,
            trial,
            shares_evenly: false,
            floor: i128::MIN,
        }
    }

    fn trying(self, values: Interval) -> Self {
        Self {
            trial: (self.trial.0, values),
            ..self
        }
    }

    fn constraints(self) -> impl Iterator<Item = &'a Condition> {
        self.state.spec.variables[self.trial.0].constraints.iter()
    }

    /// A condition that none of these values can meet.
    pub fn obstacle(self, values: Interval) -> Option<&'a Condition> {
        self.constraints()
            .find(|condition| self.trying(values).estimate(&condition.test, 0).1 == 0)
    }

    /// Whether every sum holds, whatever is drawn after this value.
    pub fn is_within_any_budget(self, value: i128) -> bool {
        let mut budgets = self
            .constraints()
            .filter(|condition| condition.test.has_sum());
        budgets.all(|condition| self.trying((value, value)).estimate(&condition.test, 0).0 == 1)
    }

    /// The least, or the greatest, value of `range` that has no obstacle.
    pub fn outermost(self, range: Interval, from_end: bool) -> Option<i128> {
        let end = if from_end { range.1 } else { range.0 };
        if range.0 <= range.1 && self.obstacle((end, end)).is_none() {
            return Some(end);
        }
        outermost(range, from_end, &mut { MOST_HALVINGS }, &|values| {
            self.obstacle(values).is_none()
        })
    }

    pub fn narrow(self, range: Interval) -> Option<Interval> {
        let least = self.outermost(range, false)?;
        // A budget that is used up leaves one value, which is worth a test of its own.
        if least == range.1 || self.obstacle((least + 1, range.1)).is_some() {
            return Some((least, least));
        }
        Some((
            least,
            self.outermost((least, range.1), true).unwrap_or(least),
        ))
    }

    pub fn estimate(self, expr: &Expr, depth: u32) -> Interval {
        match expr {
            Expr::Number(number) => (*number, *number),
            Expr::Variable(slot) => self.variable(*slot, depth),
            Expr::Sum { sum, settled } => self.sum(*sum, *settled),
            Expr::Item(slot, index) => self.item(*slot, self.estimate(index, depth)),
            Expr::Abs(inner) => interval::abs(self.estimate(inner, depth)),
            Expr::Binary(op, sides) => op.roughly(
                self.estimate(&sides[0], depth),
                self.estimate(&sides[1], depth),
            ),
        }
    }

    fn variable(self, slot: Slot, depth: u32) -> Interval {
        let variable = &self.state.spec.variables[slot];
        if slot == self.trial.0 {
            return self.trial.1;
        } else if slot < self.known {
            return (self.state.values[slot], self.state.values[slot]);
        } else if depth == DEEPEST {
            return variable.range;
        }
        let least = self
            .estimate(&variable.bounds[0], depth + 1)
            .0
            .max(variable.range.0);
        let greatest = self
            .estimate(&variable.bounds[1], depth + 1)
            .1
            .min(variable.range.1);
        let floor = if variable.purpose == Purpose::Size {
            self.floor.min(greatest)
        } else {
            least
        };
        (least.max(floor), greatest.max(least))
    }

    fn item(self, slot: Slot, (first, last): Interval) -> Interval {
        let variable = &self.state.spec.variables[slot];
        let is_drawn = variable.blocks.last().is_some_and(|&position| {
            let is_earlier_round = position < self.known && last < self.state.values[position];
            slot < self.known || is_earlier_round
        });
        match self
            .state
            .item(slot, first)
            .filter(|_| first == last && is_drawn)
        {
            Some(value) => (value, value),
            None if first > 0 => variable.range,
            None => hull(variable.range, (0, 0)),
        }
    }

    /// What a sum will come to.
    fn sum(self, number: usize, settled: usize) -> Interval {
        let state = self.state;
        let sum = &self.state.spec.sums[number];
        let blocks = &state.spec.variables[sum.last].blocks;
        let is_open = |position: Slot| {
            position < self.known
                && state.spec.variables[position]
                    .block
                    .is_some_and(|block| self.known < block.end)
        };
        let open = blocks
            .iter()
            .take_while(|&&position| is_open(position))
            .count();
        let has_started = sum
            .restarts_with
            .is_none_or(|position| position < self.known);
        let so_far = if has_started { state.totals[number] } else { 0 };
        let this_round = if sum.last >= self.known {
            self.whole_pass(&sum.term, &blocks[open..], settled.saturating_sub(open))
        } else {
            (0, 0)
        };
        let mut total = Op::Add.roughly((so_far, so_far), this_round);
        for level in (settled..open)
            .filter(|&level| state.spec.block_kind(blocks[level]) != Some(BlockKind::Choice))
        {
            let position = blocks[level];
            let rounds_left = state.counts[position] - state.values[position];
            let later = Self {
                known: position,
                trial: (Slot::MAX, (0, 0)),
                ..self
            };
            let each = if self.shares_evenly && level + 1 == open && sum.last >= self.known {
                this_round
            } else {
                later.whole_pass(&sum.term, &blocks[level + 1..], 0)
            };
            total = Op::Add.roughly(
                total,
                Op::Multiply.roughly((rounds_left, rounds_left), each),
            );
        }
        total
    }

    /// What a term adds over all rounds of `blocks`. The first `settled` may be cut short.
    fn whole_pass(self, term: &Expr, blocks: &[Slot], settled: usize) -> Interval {
        let mut total = self.estimate(term, 0);
        for (level, &position) in blocks.iter().enumerate() {
            let rounds = match self.state.spec.block_kind(position) {
                Some(BlockKind::Choice) => (0, 1),
                _ => Op::Max.roughly(self.estimate(self.state.spec.count(position), 0), (0, 0)),
            };
            total = Op::Multiply.roughly(
                total,
                if level < settled {
                    hull(rounds, (1, 1))
                } else {
                    rounds
                },
            );
        }
        total
    }
}
