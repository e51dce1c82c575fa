//! Reads an input against a spec, token by token.

use super::edges::{has_cycle, is_connected};
use super::misfit::{Fault, Misfit};
use super::numbers::{parse_decimal, parse_integer};
use super::resolved::{Expr, Graph, Grid, Line, Order, Part, Slot, Spec, Value};
use super::state::State;
use super::tape::Tape;
use super::transcript::Transcript;
use super::words;
use crate::model::Failure;
use std::collections::HashSet;
use std::ops::Range;

/// How many rounds may pass without a token, before the spec is taken to loop for nothing.
const MOST_EMPTY_ROUNDS: u64 = 1 << 26;

struct InputReader<'a> {
    state: State<'a>,
    text: &'a [u8],
    /// The last token.
    token: Range<usize>,
    /// The choices that are marked `some`, and have come.
    came: Vec<bool>,
    empty_rounds: u64,
    notes: Notes<'a>,
}

/// Each is kept only where it is asked for.
#[derive(Default)]
struct Notes<'a> {
    places: Option<Vec<TokenPlace<'a>>>,
    transcript: Option<Transcript>,
}

/// Where a value of an input stands.
pub struct TokenPlace<'a> {
    /// Of its field, or else empty.
    pub name: &'a str,
    pub bytes: Range<usize>,
    /// The round of the outermost block around it, from 1, or else 0.
    pub round: usize,
}

type Read<T = ()> = Result<T, Misfit>;

pub fn validate(spec: &Spec, text: &[u8]) -> Result<(), Failure> {
    read(spec, text, Notes::default()).map(drop)
}

/// The place of each token of a valid input.
pub fn places<'a>(spec: &'a Spec, text: &'a [u8]) -> Result<Vec<TokenPlace<'a>>, Failure> {
    let notes = Notes {
        places: Some(Vec::new()),
        ..Notes::default()
    };
    Ok(read(spec, text, notes)?.places.unwrap_or_default())
}

/// The choices that generate a valid input.
pub fn tape_of(spec: &Spec, text: &[u8]) -> Option<Tape> {
    let notes = Notes {
        transcript: Some(Transcript::default()),
        ..Notes::default()
    };
    Some(read(spec, text, notes).ok()?.transcript?.0)
}

fn read<'a>(spec: &'a Spec, text: &'a [u8], notes: Notes<'a>) -> Result<Notes<'a>, Failure> {
    let came = vec![false; spec.variables.len()];
    let state = State::new(spec);
    let mut reader = InputReader {
        state,
        text,
        token: 0..0,
        came,
        empty_rounds: 0,
        notes,
    };
    let read = reader
        .lines(&spec.lines)
        .and_then(|()| match reader.next_token() {
            [] => Ok(()),
            _ => Err(reader.misfit_at(
                spec.text.trim_end().len(),
                Fault::Token("but the spec has ended"),
            )),
        });
    read.map_err(|misfit| spec.failure(misfit.at, &misfit.explain(spec, text)))?;
    Ok(reader.notes)
}

impl<'a> InputReader<'a> {
    fn lines(&mut self, lines: &[Line]) -> Read {
        lines.iter().try_for_each(|line| match line {
            Line::Fields(values) => values.iter().try_for_each(|value| self.value(value)),
            Line::Repeat {
                position,
                order,
                body,
                wanted,
            } => {
                wanted.iter().for_each(|&choice| self.came[choice] = false);
                self.rounds(*position, order, &mut |reader| reader.lines(body))?;
                match wanted.iter().find(|&&choice| !self.came[choice]) {
                    Some(&choice) => Err(self.misfit(
                        choice,
                        Fault::Whole("a line that is marked `some` has not come"),
                    )),
                    None => Ok(()),
                }
            }
            Line::Either { pick, choices } => {
                let index =
                    self.first_that_fits(choices, &|reader, choice| reader.lines(&choice.lines))?;
                self.came[choices[index].position] = true;
                self.transcribe(|to, state| to.value(state, *pick, index as i128));
                Ok(())
            }
            Line::Graph(graph) => self.graph(graph),
            Line::Grid(grid) => self.grid(grid),
            Line::Require(number) => self.require(*number),
        })
    }

    fn require(&self, number: usize) -> Read {
        let condition = &self.state.spec.conditions[number];
        match self.state.evaluate(&condition.test) {
            Some(1) => Ok(()),
            _ => Err(self.misfit_at(condition.at, Fault::Whole("this condition does not hold"))),
        }
    }

    fn value(&mut self, value: &Value) -> Read {
        match value {
            Value::Integer(slot) => {
                let number = self.integer(*slot)?;
                self.number(*slot, number, 0, false)
            }
            Value::Decimal {
                slot,
                digits,
                excludes_end,
            } => {
                let number = parse_decimal(self.needed_token(*slot)?, *digits);
                let (units, has_more) = number
                    .ok_or_else(|| self.misfit(*slot, Fault::Token("not a decimal number")))?;
                self.number(*slot, units, *digits, has_more && !excludes_end)
            }
            Value::Word { length, parts } => self.word(*length, parts),
            Value::OneOf { choices, result } => {
                let read =
                    self.first_that_fits(choices, &|reader, (_, choice)| reader.value(choice));
                let index = read.map_err(|misfit| match misfit.fault {
                    Fault::Ended => misfit,
                    _ => Misfit {
                        token: misfit.token,
                        ..self.misfit(*result, Fault::Token("none of these"))
                    },
                })?;
                self.state
                    .set(*result, self.state.values[choices[index].1.slot()]);
                self.transcribe(|to, state| to.value(state, *result, index as i128));
                Ok(())
            }
            Value::Array {
                position,
                item,
                order,
            } => match self.state.spec.plain_item(*position, item) {
                Some(slot)
                    if !order.is_distinct
                        && !order.is_sorted
                        && self.notes.transcript.is_none() =>
                {
                    self.free_integers(*position, slot)
                }
                _ => self.rounds(*position, order, &mut |reader| reader.value(item)),
            },
        }
    }

    /// The bulk of most large inputs, so their range is worked out once.
    fn free_integers(&mut self, position: Slot, slot: Slot) -> Read {
        let count = self
            .state
            .enter(position)
            .ok_or_else(|| self.no_value(position))?;
        let bounds = self.state.bounds(slot);
        for _ in 0..count {
            let number = self.integer(slot)?;
            let (least, greatest) = bounds.ok_or_else(|| self.no_value(slot))?;
            if number < least || number > greatest {
                return Err(self.misfit(
                    slot,
                    Fault::OutOfRange {
                        least,
                        greatest,
                        digits: 0,
                    },
                ));
            }
            self.state.trace_number(number);
        }
        Ok(())
    }

    #[inline]
    fn integer(&mut self, slot: Slot) -> Read<i128> {
        let number = parse_integer(self.needed_token(slot)?);
        number.ok_or_else(|| self.misfit(slot, Fault::Token("not an integer")))
    }

    /// `is_a_little_more` says that the true value lies between `units` and the next.
    #[inline]
    fn number(&mut self, slot: Slot, units: i128, digits: u32, is_a_little_more: bool) -> Read {
        let (least, greatest) = self.state.bounds(slot).ok_or_else(|| self.no_value(slot))?;
        if units < least || units > greatest || (units == greatest && is_a_little_more) {
            return Err(self.misfit(
                slot,
                Fault::OutOfRange {
                    least,
                    greatest,
                    digits,
                },
            ));
        }
        self.state.set(slot, units);
        self.state.trace_number(units);
        self.transcribe(|to, state| to.value(state, slot, units));
        Ok(())
    }

    fn word(&mut self, length: Slot, parts: &[Part]) -> Read {
        let (_, longest) = self
            .state
            .bounds(length)
            .ok_or_else(|| self.no_value(length))?;
        let token = if longest == 0 {
            &[]
        } else {
            self.needed_token(length)?
        };
        if !words::fits(&self.state, parts, token) {
            return Err(self.misfit(length, Fault::Token("not a word of this form and length")));
        }
        self.state.set(length, token.len() as i128);
        self.state.trace_word(length, token);
        self.transcribe(|to, state| to.word(state, parts, token));
        Ok(())
    }

    #[inline]
    fn transcribe(&mut self, note: impl FnOnce(&mut Transcript, &State)) {
        if let Some(transcript) = &mut self.notes.transcript {
            note(transcript, &self.state);
        }
    }

    /// Its index. If none fits, the misfit is that of the one that got farthest.
    fn first_that_fits<T>(
        &mut self,
        choices: &[T],
        read: &dyn Fn(&mut Self, &T) -> Read,
    ) -> Read<usize> {
        let moment = self.state.moment();
        let token = self.token.clone();
        let mut farthest: Option<Misfit> = None;
        for (index, choice) in choices.iter().enumerate() {
            let Err(misfit) = read(self, choice) else {
                return Ok(index);
            };
            farthest = Some(
                farthest
                    .filter(|known| known.token.end >= misfit.token.end)
                    .unwrap_or(misfit),
            );
            self.state.go_back(&moment);
            self.token = token.clone();
        }
        Err(farthest.expect("there is a choice"))
    }

    fn rounds(
        &mut self,
        position: Slot,
        order: &Order,
        round: &mut dyn FnMut(&mut Self) -> Read,
    ) -> Read {
        let count = self
            .state
            .enter(position)
            .ok_or_else(|| self.no_value(position))?;
        let mut seen = HashSet::new();
        let mut previous = Vec::new();
        for index in 1..=count {
            self.state.set(position, index);
            let before = self.token.end;
            if !order.is_distinct && !order.is_sorted {
                round(self)?;
            } else {
                let start = self.state.start_tracing();
                round(self)?;
                if !self.state.is_new_round(order, start, &mut seen) {
                    return Err(self.misfit(position, Fault::Token("which repeats an earlier one")));
                } else if order.is_sorted && self.state.trace[start..] < previous[..] {
                    return Err(self.misfit(position, Fault::Token("which is out of order")));
                }
                self.state.trace[start..].clone_into(&mut previous);
                self.state.end_tracing(start);
            }
            self.empty_rounds += u64::from(self.token.end == before);
            if self.empty_rounds > MOST_EMPTY_ROUNDS {
                return Err(self.misfit(
                    position,
                    Fault::Whole("this block has too many rounds that read nothing"),
                ));
            }
        }
        Ok(())
    }

    fn graph(&mut self, graph: &Graph) -> Read {
        let flags = graph.flags;
        let vertices = self
            .state
            .enter(graph.vertices)
            .ok_or_else(|| self.no_value(graph.vertices))?;
        let mut edges = Vec::new();
        let mut seen = HashSet::new();
        self.rounds(graph.edges, &Order::default(), &mut |reader| {
            graph
                .ends
                .iter()
                .try_for_each(|&end| reader.value(&Value::Integer(end)))?;
            let edge = graph
                .ends
                .map(|end| (reader.state.values[end] - i128::from(!flags.is_from_zero)) as u64);
            let fault = match edge {
                [u, v] if flags.is_ascending && u >= v => Some("this edge is not ascending"),
                [u, v] if u == v && !flags.allows_loops() => Some("this edge is a loop"),
                _ if flags.is_simple && !seen.insert(flags.edge_key(edge)) => {
                    Some("this edge repeats an earlier one")
                }
                _ => None,
            };
            fault.map_or(Ok(()), |fault| {
                Err(reader.misfit(graph.edges, Fault::Whole(fault)))
            })?;
            edges.extend((flags.is_connected || flags.is_acyclic).then_some(edge));
            graph
                .fields
                .iter()
                .try_for_each(|value| reader.value(value))?;
            graph
                .requires
                .iter()
                .try_for_each(|&number| reader.require(number))
        })?;
        if flags.is_connected && !is_connected(vertices, &edges) {
            return Err(self.misfit(
                graph.edges,
                Fault::Whole("the edges do not connect all vertices"),
            ));
        } else if flags.is_acyclic && has_cycle(edges) {
            return Err(self.misfit(graph.edges, Fault::Whole("the edges form a cycle")));
        }
        Ok(())
    }

    fn grid(&mut self, grid: &Grid) -> Read {
        let width = self
            .state
            .enter(grid.columns)
            .ok_or_else(|| self.no_value(grid.columns))?;
        let is_in_set = words::membership(&grid.set);
        let mut missing: Vec<_> = grid.once.iter().map(|&(byte, _)| byte).collect();
        let mut lacks_some = grid.some.is_some();
        let mut rows = Vec::new();
        self.rounds(grid.rows, &Order::default(), &mut |reader| {
            let row = if width == 0 {
                &[]
            } else {
                reader.needed_token(grid.rows)?
            };
            reader.state.trace_word(grid.rows, row);
            reader.transcribe(|to, state| to.row(state, grid, row));
            rows.extend((!grid.cells.is_empty()).then_some(row));
            lacks_some = lacks_some && !grid.some.iter().flatten().any(|byte| row.contains(byte));
            if row.len() as i128 != width {
                return Err(reader.misfit(grid.rows, Fault::Token("a row of another width")));
            }
            for byte in row.iter().filter(|&&byte| !is_in_set[usize::from(byte)]) {
                let stranger = || {
                    reader.misfit(
                        grid.rows,
                        Fault::Token("with a character that may not stand there"),
                    )
                };
                missing.swap_remove(
                    missing
                        .iter()
                        .position(|once| once == byte)
                        .ok_or_else(stranger)?,
                );
            }
            Ok(())
        })?;
        let width = width as usize;
        let fits = |(place, allowed): &([Expr; 2], Vec<u8>)| {
            let cell = self.state.cell(place, [rows.len(), width]);
            cell.is_some_and(|cell| allowed.contains(&rows[cell / width][cell % width]))
        };
        let fault = if !grid.cells.iter().all(fits) {
            "a cell after `at` has another character"
        } else if !missing.is_empty() {
            "a character that must stand once is missing"
        } else if lacks_some {
            "the grid has none of the characters after `some`"
        } else {
            return Ok(());
        };
        Err(self.misfit(grid.rows, Fault::Whole(fault)))
    }

    #[inline]
    fn next_token(&mut self) -> &'a [u8] {
        let is_space = |byte: &&u8| matches!(byte, b' ' | b'\t'..=b'\r');
        let start = self.token.end
            + self.text[self.token.end..]
                .iter()
                .take_while(is_space)
                .count();
        self.token = start
            ..start
                + self.text[start..]
                    .iter()
                    .take_while(|byte| !is_space(byte))
                    .count();
        &self.text[self.token.clone()]
    }

    #[inline]
    fn needed_token(&mut self, slot: Slot) -> Read<&'a [u8]> {
        match self.next_token() {
            [] => Err(self.misfit(slot, Fault::Ended)),
            token => {
                if self.notes.places.is_some() {
                    self.note_place(slot);
                }
                Ok(token)
            }
        }
    }

    fn note_place(&mut self, slot: Slot) {
        let Some(places) = &mut self.notes.places else {
            return;
        };
        // A choice that did not fit has read these tokens before.
        while places
            .pop_if(|place| place.bytes.start >= self.token.start)
            .is_some()
        {}
        let variable = &self.state.spec.variables[slot];
        let round = variable
            .blocks
            .first()
            .map_or(0, |&it| self.state.values[it] as usize);
        places.push(TokenPlace {
            name: &variable.name,
            bytes: self.token.clone(),
            round,
        });
    }

    fn no_value(&self, slot: Slot) -> Misfit {
        self.misfit(
            slot,
            Fault::Whole("a bound or a count here is negative, overflows or divides by zero"),
        )
    }

    fn misfit(&self, slot: Slot, fault: Fault) -> Misfit {
        Misfit {
            slot: Some(slot),
            ..self.misfit_at(self.state.spec.variables[slot].at, fault)
        }
    }

    fn misfit_at(&self, at: usize, fault: Fault) -> Misfit {
        Misfit {
            token: self.token.clone(),
            at,
            slot: None,
            fault,
        }
    }
}
