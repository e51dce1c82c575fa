//! Generates lines, blocks and values.

use super::generator::{Generator, Made, Stop};
use super::pattern::Pattern;
use super::recipe::Mix;
use crate::spec::numbers::decimal_text;
use crate::spec::resolved::{BlockKind, Choice, Line, Part, Slot, Value};

const TRIES_OF_A_LINE: u32 = 20;
const TRIES_OF_A_ROUND: u32 = 4;

impl<'a> Generator<'a> {
    pub fn lines(&mut self, lines: &[Line]) -> Made {
        lines.iter().try_for_each(|line| match line {
            Line::Fields(values) => self.fields(values),
            Line::Repeat {
                position,
                order,
                body,
                wanted,
            } => {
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
        if self.state.evaluate(&condition.test) == Some(1) {
            Ok(())
        } else {
            Err(condition.into())
        }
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
        let first = forced.unwrap_or_else(|| match self.chooser.recipe.mix {
            Mix::Only(kind) => kind % choices.len(),
            Mix::Two(kinds, order) => kinds[self.pick(pick, 2, order)] % choices.len(),
            Mix::All(order) => self.pick(pick, choices.len(), order),
        });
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
            Value::Integer(slot) => self
                .draw(*slot, i128::MIN)
                .map(|number| self.print_integer(number)),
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
                let pattern = match self.chooser.patterns[*result] {
                    Pattern::Small(1..) => Pattern::Random,
                    pattern => pattern,
                };
                let first = self.pick(*result, choices.len(), pattern);
                let index = self.first_that_works(choices.len(), first, &mut |this, index| {
                    let (_, choice) = &choices[index];
                    this.value(choice)?;
                    this.derive(*result, this.state.values[choice.slot()])
                })?;
                self.record(*result, index as i128);
                Ok(())
            }
            Value::Array {
                position,
                item,
                order,
            } => match self.spec.plain_item(*position, item) {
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
                Part::Chars {
                    set,
                    some,
                    length,
                    position,
                } => {
                    // An empty word could not be read, unless it has to be empty.
                    let may_be_empty = parts.len() > 1 || self.range(*length, 0)?.1 == 0;
                    self.draw(*length, i128::from(!may_be_empty))?;
                    self.chars(*position, set, some.as_deref())?;
                }
            }
        }
        self.state.trace_word(length, &self.text[start..]);
        if !matches!(parts, [Part::Chars { .. }]) {
            self.derive(length, (self.text.len() - start) as i128)?;
        }
        if self.text.len() == start {
            self.text.truncate(unspaced);
        }
        Ok(())
    }

    pub fn chars(&mut self, position: Slot, set: &[u8], some: Option<&[u8]>) -> Made {
        let start = self.text.len();
        let count = self.count(position)?;
        let mut pattern = self.chooser.patterns[position];
        if let Pattern::ThueMorse { is_inverted } = &mut pattern {
            // So that two strings differ, and have one hash.
            *is_inverted = self.inverts_next_string;
            self.inverts_next_string ^= true;
        }
        self.each_round(position, count, &mut |this, _| {
            let index = this.pick(position, set.len(), pattern);
            this.text.push(set[index]);
            Ok(())
        })?;
        if let Some(some) = some
            .filter(|some| count > 0 && !self.text[start..].iter().any(|byte| some.contains(byte)))
        {
            let place = self.value_in((0, count as i128 - 1), pattern, position) as usize;
            self.text[start + place] = some[0];
        }
        Ok(())
    }
}
