//! Makes one input, and tries again where a choice leads nowhere.

use super::chooser::Chooser;
use super::effort::{COST_OF_A_TRY, Effort, LOCAL_PATIENCE, PATIENCE};
use super::pattern::Pattern;
use super::recipe::{Mix, Recipe};
use super::share::Share;
use crate::model::{Failure, Label};
use crate::spec::read::validate;
use crate::spec::resolved::{Condition, Line, Slot, Spec, Value};
use crate::spec::state::{Moment, State};
use crate::spec::tape::Tape;
use fastrand::Rng;
use std::collections::HashSet;

const LARGEST_MIB: usize = 64;

#[derive(Clone)]
pub struct Sample {
    pub text: Vec<u8>,
    /// The greatest value that any size took, and that size's name.
    pub largest_size: Option<(i128, String)>,
    pub(crate) tape: Tape,
}

impl Sample {
    /// How many bits its largest number has.
    pub fn widest_bits(&self) -> u32 {
        let largest = self.tape.values().map(|value| value.unsigned_abs()).max();
        u128::BITS - largest.unwrap_or(0).leading_zeros()
    }

    /// How many choices made it, or 0 if they were not kept.
    pub fn choices(&self) -> usize {
        self.tape.len()
    }
}

pub enum Unmade {
    TooLarge(Failure),
    /// No way was found to meet some condition.
    Impossible(Failure),
}

#[derive(Clone, Copy)]
pub(super) enum Stop {
    /// The place in the spec, and the end of "no input can …".
    DeadEnd(usize, &'static str),
    TooLarge(usize),
}

pub(super) type Made<T = ()> = Result<T, Stop>;

pub(super) struct Generator<'a> {
    pub spec: &'a Spec,
    pub state: State<'a>,
    pub chooser: Chooser<'a>,
    pub effort: Effort,
    pub text: Vec<u8>,
    /// The open blocks' positions, and their rounds.
    pub rounds: Vec<(Slot, i128)>,

    /// The choices that are marked `some`, and have come.
    pub came: Vec<bool>,
    /// For a variable that is a `distinct` key by itself, its values in the earlier rounds.
    pub used: Vec<HashSet<i128>>,
    /// The even share of a budget, as it was last worked out for each variable.
    pub shares: Vec<i128>,
    /// The greatest value that any size has taken, and that size.
    pub largest_size: Option<(i128, Slot)>,
    pub inverts_next_string: bool,
    rounds_started: usize,
}

pub(super) struct Mark {
    moment: Moment,
    pub text_length: usize,
    depth: usize,
}

pub fn generate(spec: &Spec, recipe: &Recipe) -> Result<Sample, Unmade> {
    make(spec, recipe, None, PATIENCE)
}

/// The input that an edited tape gives. Where the tape is silent, choices are the simplest.
pub fn replay(spec: &Spec, tape: &Tape) -> Option<Sample> {
    let simplest = Recipe {
        sizes: Share::Least,
        parameters: Pattern::Small(0),
        items: Pattern::Small(0),
        mix: Mix::All(Pattern::Least),
        is_recorded: true,
        ..Recipe::largest(0)
    };
    replay_over(spec, tape, &simplest)
}

/// The same, where the recipe makes the choices that the tape lacks.
pub fn replay_over(spec: &Spec, tape: &Tape, recipe: &Recipe) -> Option<Sample> {
    make(spec, recipe, Some(tape), 0).ok()
}

fn make(
    spec: &Spec,
    recipe: &Recipe,
    recalled: Option<&Tape>,
    patience: usize,
) -> Result<Sample, Unmade> {
    let mut random = Rng::with_seed(recipe.seed);
    let mut effort = Effort {
        wasted: 0,
        patience,
    };
    for slack in 0.. {
        let mut chooser = Chooser::new(spec, recipe, random.fork(), recalled);
        chooser.slack = slack;
        let mut generator = Generator::new(spec, chooser);
        let failure = match generator.lines(&spec.lines) {
            Ok(()) => match read_back(spec, &generator.text) {
                Ok(()) => return Ok(generator.into_sample()),
                Err(failure) => failure.with(
                    Label::Hint,
                    "what is generated from the spec does not read back by it",
                ),
            },
            Err(Stop::DeadEnd(at, demand)) => {
                spec.failure(at, &format!("no input was found that can {demand}"))
            }
            Err(Stop::TooLarge(at)) => {
                let failure = spec.failure(
                    at,
                    &format!("an input would be larger than the limit of {LARGEST_MIB} MiB"),
                );
                return Err(Unmade::TooLarge(failure.with(
                    Label::Hint,
                    "is a `require sum(n) <= …` of the statement missing?",
                )));
            }
        };
        effort.wasted += generator.effort.wasted + generator.text.len() + 20 * COST_OF_A_TRY;
        if effort.is_spent() {
            return Err(Unmade::Impossible(failure));
        }
    }
    unreachable!("patience runs out first")
}

/// Sorting, and choices or words that read alike, can still spoil an input.
fn read_back(spec: &Spec, text: &[u8]) -> Result<(), Failure> {
    if spec.indexed.is_empty() && spec.lines.iter().all(has_only_integers) {
        Ok(())
    } else {
        validate(spec, text)
    }
}

fn has_only_integers(line: &Line) -> bool {
    fn is_integers(value: &Value) -> bool {
        match value {
            Value::Array { item, order, .. } => !order.is_sorted && is_integers(item),
            other => matches!(other, Value::Integer(_)),
        }
    }
    match line {
        Line::Fields(values) => values.iter().all(is_integers),
        Line::Repeat { order, body, .. } => !order.is_sorted && body.iter().all(has_only_integers),
        other => matches!(other, Line::Require(_)),
    }
}

impl<'a> Generator<'a> {
    fn new(spec: &'a Spec, chooser: Chooser<'a>) -> Self {
        let patience = if chooser.is_replaying() {
            LOCAL_PATIENCE
        } else {
            PATIENCE
        };
        Self {
            spec,
            state: State::new(spec),
            chooser,
            effort: Effort {
                wasted: 0,
                patience,
            },
            text: Vec::new(),
            rounds: Vec::new(),
            came: vec![false; spec.variables.len()],
            used: vec![HashSet::new(); spec.variables.len()],
            shares: vec![0; spec.variables.len()],
            largest_size: None,
            inverts_next_string: false,
            rounds_started: 0,
        }
    }

    fn into_sample(self) -> Sample {
        let named = |(size, slot): (i128, Slot)| (size, self.spec.variables[slot].name.clone());
        Sample {
            largest_size: self.largest_size.map(named),
            text: self.text,
            tape: self.chooser.recorded,
        }
    }

    /// Calls `make` until it gets past its dead ends, at most `tries` times.
    pub fn persist(&mut self, tries: u32, make: &mut dyn FnMut(&mut Self) -> Made) -> Made {
        let mark = self.mark();
        let slack = self.chooser.slack;
        let wasted = self.effort.wasted;
        let mut made = make(self);
        for _ in 1..tries {
            if !matches!(made, Err(Stop::DeadEnd(..))) {
                break;
            }
            self.go_back(&mark, COST_OF_A_TRY);
            if self.effort.wasted - wasted > LOCAL_PATIENCE || self.effort.is_spent() {
                break;
            }
            self.chooser.slack += 1;
            made = make(self);
        }
        self.chooser.slack = slack;
        made
    }

    pub fn mark(&self) -> Mark {
        Mark {
            moment: self.state.moment(),
            text_length: self.text.len(),
            depth: self.rounds.len(),
        }
    }

    pub fn go_back(&mut self, mark: &Mark, cost: usize) {
        self.effort.wasted += (self.text.len() - mark.text_length) / 4 + cost;
        self.state.go_back(&mark.moment);
        self.text.truncate(mark.text_length);
        self.rounds.truncate(mark.depth);
    }

    /// Enters a block, and returns its number of rounds.
    pub fn count(&mut self, position: Slot) -> Made<usize> {
        let count = self
            .state
            .enter(position)
            .ok_or(self.dead_end(position, "have a count here that is not negative"))?;
        // Each round is at least a byte, or else it is time spent on nothing.
        self.rounds_started = self
            .rounds_started
            .saturating_add(count.try_into().unwrap_or(usize::MAX));
        if self.rounds_started / 2 > LARGEST_MIB << 20 || count > (LARGEST_MIB << 20) as i128 {
            return Err(Stop::TooLarge(self.spec.variables[position].at));
        }
        Ok(count as usize)
    }

    /// Calls `round` with each index below `count`, as a round of the block `position`.
    pub fn each_round(
        &mut self,
        position: Slot,
        count: usize,
        round: &mut dyn FnMut(&mut Self, usize) -> Made,
    ) -> Made {
        for index in 0..count {
            self.state.set(position, index as i128 + 1);
            self.rounds.push((position, index as i128 + 1));
            round(self, index)?;
            self.rounds.pop();
            if self.text.len() > LARGEST_MIB << 20 {
                return Err(Stop::TooLarge(self.spec.variables[position].at));
            }
        }
        Ok(())
    }

    pub fn dead_end(&self, slot: Slot, demand: &'static str) -> Stop {
        Stop::DeadEnd(self.spec.variables[slot].at, demand)
    }

    /// Parts the next token from the one before it on its line.
    #[inline]
    pub fn start_token(&mut self) {
        if self
            .text
            .last()
            .is_some_and(|byte| !byte.is_ascii_whitespace())
        {
            self.text.push(b' ');
        }
    }

    #[inline]
    pub fn print_integer(&mut self, number: i128) {
        self.start_token();
        let mut digits = itoa::Buffer::new();
        let text = match i64::try_from(number) {
            Ok(short) => digits.format(short),
            Err(_) => digits.format(number),
        };
        self.text.extend_from_slice(text.as_bytes());
        self.state.trace_number(number);
    }
}

impl From<&Condition> for Stop {
    fn from(condition: &Condition) -> Self {
        Self::DeadEnd(condition.at, condition.demand)
    }
}

impl From<Unmade> for Failure {
    fn from(unmade: Unmade) -> Self {
        match unmade {
            Unmade::TooLarge(failure) | Unmade::Impossible(failure) => failure,
        }
    }
}
