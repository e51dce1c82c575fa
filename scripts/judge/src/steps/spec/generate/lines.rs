//! Generates lines, blocks and values.

use super::generator::{Generator, Made, Stop};
use super::plan::Values;
use crate::steps::spec::model::{BlockKind, Choice, Grid, Line, Order, Part, Slot, Value};
use crate::steps::spec::read::decimal_text;
use std::collections::HashSet;

const TRIES_OF_A_LINE: u32 = 20;
const TRIES_OF_A_ROUND: u32 = 4;

type Round<'r, 'a> = &'r mut dyn FnMut(&mut Generator<'a>) -> Made;

impl<'a> Generator<'a> {
    pub fn lines(&mut self, lines: &[Line]) -> Made {
        lines.iter().try_for_each(|line| match line {
            Line::Fields(values) => self.fields(values),
            Line::Repeat { position, order, body, wanted } => {
                wanted.iter().for_each(|&choice| self.came[choice] = false);
                self.block(*position, order, &mut |this| {
                    this.persist(TRIES_OF_A_ROUND, &mut |this| this.lines(body))
                })
            }
            Line::Either { pick, choices } => self.either(*pick, choices),
            Line::Graph(graph) => self.graph(graph),
            Line::Grid(grid) => self.grid(grid),
            Line::Require(number) => self.require(*number),
        })
    }

    /// The rest of a line.
    pub fn fields(&mut self, values: &[Value]) -> Made {
        self.persist(TRIES_OF_A_LINE, &mut |this| {
            values.iter().try_for_each(|value| this.value(value))
        })?;
        self.text.push(b'\n');
        Ok(())
    }

    pub fn require(&self, number: usize) -> Made {
        let condition = &self.spec.conditions[number];
        if self.state.evaluate(&condition.test) == Some(1) { Ok(()) } else { Err(condition.into()) }
    }

    fn either(&mut self, pick: Slot, choices: &[Choice]) -> Made {
        let is_due = |choice: &Choice| choice.is_wanted && !self.came[choice.position];
        let repeat = self
            .rounds
            .iter()
            .rfind(|(position, _)| self.spec.block_kind(*position) == Some(BlockKind::Repeat));
        let rounds_left =
            repeat.map_or(0, |&(position, round)| self.state.counts[position] - round);
        let is_urgent =
            choices.iter().filter(|choice| is_due(choice)).count() as i128 > rounds_left;
        let forced = choices.iter().position(is_due).filter(|_| is_urgent);
        let first = match (forced.or(self.plan.only_choice), self.plan.values) {
            (Some(index), _) => index % choices.len(),
            (None, order @ (Values::Rising | Values::Falling)) => {
                self.pick(pick, choices.len(), order)
            }
            (None, _) if self.recalled.is_some() => self.pick(pick, choices.len(), Values::Least),
            (None, _) => self.pick(pick, choices.len(), Values::Random),
        };
        let index = self.first_that_works(choices.len(), first, &mut |this, index| {
            this.lines(&choices[index].lines)
        })?;
        self.record(pick, index as i128);
        self.came[choices[index].position] = true;
        Ok(())
    }

    /// Tries `count` choices, from `first` on and around.
    fn first_that_works(
        &mut self,
        count: usize,
        first: usize,
        make: &mut dyn FnMut(&mut Self, usize) -> Made,
    ) -> Made<usize> {
        let mark = self.mark();
        let mut made = Ok(first);
        for index in (first..count).chain(0..first) {
            made = make(self, index).map(|()| index);
            if !matches!(made, Err(Stop::DeadEnd(..))) {
                break;
            }
            self.go_back(&mark, 1);
        }
        made
    }

    fn value(&mut self, value: &Value) -> Made {
        match value {
            Value::Integer(slot) => {
                self.draw(*slot, i128::MIN).map(|number| self.print_integer(number))
            }
            Value::Decimal { slot, digits, .. } => {
                let units = self.draw(*slot, i128::MIN)?;
                self.start_token();
                self.text.extend(decimal_text(units, *digits).bytes());
                self.state.trace_number(units);
                Ok(())
            }
            Value::Word { length, parts } => self.word(*length, parts),
            Value::OneOf { choices, result } => {
                // A window of small values would hide the later choices.
                let values = match self.values_for(*result) {
                    Values::Small(1..) => Values::Random,
                    values => values,
                };
                let first = self.pick(*result, choices.len(), values);
                let index = self.first_that_works(choices.len(), first, &mut |this, index| {
                    let (_, choice) = &choices[index];
                    this.value(choice)?;
                    this.derive(*result, this.state.values[choice.slot()])
                })?;
                self.record(*result, index as i128);
                Ok(())
            }
            Value::Array { position, item, order } => match self.spec.plain_item(*position, item) {
                Some(slot) if order.is_distinct => {
                    self.distinct_integers(*position, slot, order.is_sorted)
                }
                Some(slot)
                    if !order.is_sorted && self.spec.variables[slot].constraints.is_empty() =>
                {
                    self.free_integers(*position, slot)
                }
                _ => self.block(*position, order, &mut |this| this.value(item)),
            },
        }
    }

    fn word(&mut self, length: Slot, parts: &[Part]) -> Made {
        let unspaced = self.text.len();
        self.start_token();
        let start = self.text.len();
        for part in parts {
            match part {
                Part::Text(text) => self.text.extend(text.bytes()),
                Part::Chars { set, some, length, position } => {
                    // An empty word could not be read, unless it has to be empty.
                    let may_be_empty = parts.len() > 1 || self.range(*length, 0)?.1 == 0;
                    self.draw(*length, i128::from(!may_be_empty))?;
                    self.chars(*position, set, some.as_deref())?;
                }
            }
        }
        self.state.trace_word(&self.text[start..]);
        if !matches!(parts, [Part::Chars { .. }]) {
            self.derive(length, (self.text.len() - start) as i128)?;
        }
        if self.text.len() == start {
            self.text.truncate(unspaced);
        }
        Ok(())
    }

    fn chars(&mut self, position: Slot, set: &[u8], some: Option<&[u8]>) -> Made {
        let (start, count) = (self.text.len(), self.count(position)?);
        self.each_round(position, count, &mut |this, _| {
            let index = this.pick(position, set.len(), this.plan.values);
            this.text.push(set[index]);
            Ok(())
        })?;
        if let Some(some) = some
            .filter(|some| count > 0 && !self.text[start..].iter().any(|byte| some.contains(byte)))
        {
            let place = self.value_in((0, count as i128 - 1), self.plan.values, position) as usize;
            self.text[start + place] = some[0];
        }
        Ok(())
    }

    fn grid(&mut self, grid: &Grid) -> Made {
        let (start, height) = (self.text.len(), self.count(grid.rows)?);
        let mut width = 0;
        self.each_round(grid.rows, height, &mut |this, _| {
            let row = this.text.len();
            this.chars(grid.columns, &grid.set, None)?;
            this.state.trace_word(&this.text[row..]);
            width = this.text.len() - row;
            this.text.push(b'\n');
            Ok(())
        })?;
        let (cells, mut taken) = (height * width, Vec::new());
        if cells < grid.once.len() {
            return Err(self.dead_end(grid.rows, "have room for the characters after `once`"));
        }
        for (index, &(byte, slot)) in grid.once.iter().enumerate() {
            // Opposite corners make the longest way.
            let values = match self.plan.values {
                Values::Random | Values::Small(_) | Values::Edgy => Values::Random,
                _ if index % 2 == 0 => Values::Least,
                _ => Values::Greatest,
            };
            let wanted = self.pick(slot, cells, values);
            let cell = (wanted..cells)
                .chain(0..wanted)
                .find(|cell| !taken.contains(cell))
                .expect("there is room");
            taken.push(cell);
            self.text[start + cell + cell / width] = byte;
        }
        Ok(())
    }

    /// All rounds of a block, distinct or sorted if they must be.
    fn block(&mut self, position: Slot, order: &Order, round: Round<'_, 'a>) -> Made {
        let count = self.count(position)?;
        if !order.is_distinct && !order.is_sorted {
            return self.each_round(position, count, &mut |this, _| round(this));
        }
        let (text_start, mut seen) = (self.text.len(), HashSet::new());
        // Each round's trace, and its text.
        let mut sortable = Vec::new();
        self.each_round(position, count, &mut |this, _| {
            let start = this.state.start_tracing();
            let text = this.new_round(position, order, &mut seen, round)?;
            sortable.extend(
                order
                    .is_sorted
                    .then(|| (this.state.trace[start..].to_vec(), text..this.text.len())),
            );
            this.state.end_tracing(start);
            Ok(())
        })?;
        if order.is_sorted {
            sortable.sort_unstable_by(|a, b| (&a.0, a.1.start).cmp(&(&b.0, b.1.start)));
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
        let (mark, trace_start, unease) = (self.mark(), self.state.trace.len(), self.unease);
        // If few forms are left, finding one takes about as many tries as there are rounds.
        for _ in 0..100 + 20 * seen.len() {
            round(self)?;
            if self.state.is_new_round(order, trace_start, seen) {
                self.unease = unease;
                return Ok(mark.text_length);
            }
            self.go_back(&mark, 1);
            self.unease += 1;
            if self.is_out_of_patience() {
                break;
            }
        }
        Err(self.dead_end(position, "have this many distinct values"))
    }

    /// The bulk of most large inputs, so their range is worked out once.
    fn free_integers(&mut self, position: Slot, slot: Slot) -> Made {
        let count = self.count(position)?;
        if count == 0 {
            return Ok(());
        }
        let (range, values) = (self.range(slot, i128::MIN)?, self.values_for(slot));
        self.each_round(position, count, &mut |this, _| {
            let number =
                this.recall(slot, range).unwrap_or_else(|| this.value_in(range, values, slot));
            this.record(slot, number);
            this.print_integer(number);
            Ok(())
        })
    }

    /// Unlike other distinct rounds, these keep to the plan: a taken value gives way to the
    /// least or the greatest free one, so a permutation can rise and fall.
    fn distinct_integers(&mut self, position: Slot, slot: Slot, is_sorted: bool) -> Made {
        let count = self.count(position)?;
        if count == 0 {
            return Ok(());
        }
        let range = self.range(slot, i128::MIN)?;
        if range.1.abs_diff(range.0) < count as u128 - 1 {
            return Err(self.dead_end(position, "have this many distinct values"));
        }
        let (mut taken, mut untried, mut numbers) =
            (Taken::new(range, count), range.0..=range.1, Vec::new());
        let values = match self.values_for(slot) {
            Values::Small(width @ 1..) => Values::Small(width + count as i128),
            values => values,
        };
        let is_random = self.unease > 0 || matches!(values, Values::Random | Values::Small(1..));
        self.each_round(position, count, &mut |this, _| {
            let mut number =
                this.recall(slot, range).unwrap_or_else(|| this.value_in(range, values, slot));
            let falls =
                this.recalled.is_none() && number.abs_diff(range.1) < number.abs_diff(range.0);
            while !taken.insert(number) {
                number = match (is_random, falls) {
                    (true, _) => this.value_in(range, values, slot),
                    (false, true) => untried.next_back().expect("a value is free"),
                    (false, false) => untried.next().expect("a value is free"),
                };
            }
            this.settle(slot, number);
            match is_sorted {
                true => numbers.push(number),
                false => this.print_integer(number),
            }
            Ok(())
        })?;
        numbers.sort_unstable();
        numbers.into_iter().for_each(|number| self.print_integer(number));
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
            span if span < 16 * count as u128 => {
                Self::Dense { least, is_taken: vec![false; span as usize + 1] }
            }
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
