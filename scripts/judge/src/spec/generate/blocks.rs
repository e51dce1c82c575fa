//! Generates the rounds of arrays and repeats: free, distinct or sorted.

use super::generator::{Generator, Made};
use super::pattern::Pattern;
use crate::spec::resolved::{Expr, Key};
use crate::spec::resolved::{Order, Slot};
use std::collections::HashSet;

type Round<'r, 'a> = &'r mut dyn FnMut(&mut Generator<'a>) -> Made;

impl<'a> Generator<'a> {
    /// All rounds of a block, distinct or sorted if they must be.
    pub fn block(&mut self, position: Slot, order: &Order, round: Round<'_, 'a>) -> Made {
        let count = self.count(position)?;
        if !order.is_distinct && !order.is_sorted {
            return self.each_round(position, count, &mut |this, _| round(this));
        }
        let text_start = self.text.len();
        let mut seen = HashSet::new();
        // Each round's trace, and its text.
        let mut sortable = Vec::new();
        // Trying whole rounds until every key is new would take the square of their number.
        let is_one_of_several = |key: &Vec<Key>| match key[..] {
            [Key::Number(Expr::Variable(slot))] if order.keys.len() > 1 => Some(slot),
            _ => None,
        };
        let single_keys: Vec<_> = order.keys.iter().filter_map(is_one_of_several).collect();
        single_keys.iter().for_each(|&slot| self.used[slot].clear());
        self.each_round(position, count, &mut |this, _| {
            let start = this.state.start_tracing();
            let text = this.new_round(position, order, &mut seen, round)?;
            sortable.extend(
                order
                    .is_sorted
                    .then(|| (this.state.trace[start..].to_vec(), text..this.text.len())),
            );
            this.state.end_tracing(start);
            for &slot in &single_keys {
                this.used[slot].insert(this.state.values[slot]);
            }
            Ok(())
        })?;
        if order.is_sorted {
            sortable.sort_unstable_by(|a, b| (&a.0, a.1.start).cmp(&(&b.0, b.1.start)));
            // The items of a sorted array are asked for in their new order.
            let end = self.spec.variables[position]
                .block
                .map_or(position, |block| block.end);
            if let [Some(items)] = &mut self.state.items[position + 1..end] {
                items.sort_unstable();
            }
            let unsorted = self.text.split_off(text_start);
            for (_, text) in sortable {
                self.start_token();
                self.text.extend(
                    unsorted[text.start - text_start..text.end - text_start]
                        .iter()
                        .skip_while(|&&byte| byte == b' '),
                );
            }
        }
        Ok(())
    }

    /// Makes a round that has not been `seen`, and returns where its text starts.
    fn new_round(
        &mut self,
        position: Slot,
        order: &Order,
        seen: &mut HashSet<u64>,
        round: Round<'_, 'a>,
    ) -> Made<usize> {
        let mark = self.mark();
        let trace_start = self.state.trace.len();
        let slack = self.chooser.slack;
        // If few forms are left, finding one takes about as many tries as there are rounds.
        for _ in 0..100 + 20 * seen.len() {
            round(self)?;
            if self.state.is_new_round(order, trace_start, seen) {
                self.chooser.slack = slack;
                return Ok(mark.text_length);
            }
            self.go_back(&mark, 1);
            self.chooser.slack += 1;
            if self.effort.is_spent() {
                break;
            }
        }
        Err(self.dead_end(position, "have this many distinct values"))
    }

    /// The bulk of most large inputs, so their range is worked out once.
    pub fn free_integers(&mut self, position: Slot, slot: Slot) -> Made {
        let count = self.count(position)?;
        if count == 0 {
            return Ok(());
        }
        let range = self.range(slot, i128::MIN)?;
        let pattern = self.chooser.patterns[slot];
        self.each_round(position, count, &mut |this, _| {
            let number = this
                .recall(slot, range)
                .unwrap_or_else(|| this.value_in(range, pattern, slot));
            this.record(slot, number);
            this.print_integer(number);
            Ok(())
        })
    }

    /// Unlike other distinct rounds, these keep to the pattern: a taken value gives way to the
    /// least or the greatest free one, so a permutation can rise and fall.
    pub fn distinct_integers(&mut self, position: Slot, slot: Slot, is_sorted: bool) -> Made {
        let count = self.count(position)?;
        if count == 0 {
            return Ok(());
        }
        let range = self.range(slot, i128::MIN)?;
        if range.1.abs_diff(range.0) < count as u128 - 1 {
            return Err(self.dead_end(position, "have this many distinct values"));
        }
        let mut taken = Taken::new(range, count);
        let mut untried = range.0..=range.1;
        let mut numbers = Vec::new();
        let pattern = match self.chooser.patterns[slot] {
            Pattern::Small(width @ 1..) => Pattern::Small(width + count as i128),
            pattern => pattern,
        };
        let is_random = pattern.loosened(self.chooser.slack).is_random();
        self.each_round(position, count, &mut |this, _| {
            let mut number = this
                .recall(slot, range)
                .unwrap_or_else(|| this.value_in(range, pattern, slot));
            let falls =
                !this.chooser.is_replaying() && number.abs_diff(range.1) < number.abs_diff(range.0);
            while !taken.insert(number) {
                number = match (is_random, falls) {
                    (true, _) => this.value_in(range, pattern, slot),
                    (false, true) => untried.next_back().expect("a value is free"),
                    (false, false) => untried.next().expect("a value is free"),
                };
            }
            this.settle(slot, number);
            if is_sorted {
                numbers.push(number);
            } else {
                this.print_integer(number);
            }
            Ok(())
        })?;
        numbers.sort_unstable();
        numbers
            .into_iter()
            .for_each(|number| self.print_integer(number));
        Ok(())
    }
}

/// A set of the numbers of one range.
enum Taken {
    Dense { least: i128, is_taken: Vec<bool> },
    Sparse(HashSet<i128>),
}

impl Taken {
    fn new((least, greatest): (i128, i128), count: usize) -> Self {
        match greatest.abs_diff(least) {
            span if span < 16 * count as u128 => Self::Dense {
                least,
                is_taken: vec![false; span as usize + 1],
            },
            _ => Self::Sparse(HashSet::with_capacity(count)),
        }
    }

    fn insert(&mut self, number: i128) -> bool {
        match self {
            Self::Dense { least, is_taken } => {
                !std::mem::replace(&mut is_taken[(number - *least) as usize], true)
            }
            Self::Sparse(numbers) => numbers.insert(number),
        }
    }
}
