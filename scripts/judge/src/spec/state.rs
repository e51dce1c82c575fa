//! The values so far of an input that is being read or generated.

use super::resolved::{Expr, Key, Op, Order, Slot, Spec};
use std::collections::HashSet;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

pub struct State<'a> {
    pub spec: &'a Spec,
    pub values: Vec<i128>,
    /// The number of rounds of each block, by its position.
    pub counts: Vec<i128>,
    pub totals: Vec<i128>,
    /// The value in each round so far, of the variables that are indexed.
    pub items: Vec<Option<Vec<i128>>>,
    /// The tokens of the rounds that must be distinct or sorted, as bytes that sort as they do.
    pub trace: Vec<u8>,
    /// How many such rounds are open.
    pub tracing: usize,
    /// Of the words in such rounds.
    word_hashes: Vec<i128>,
}

/// What is needed to take back the values since some moment.
pub struct Moment {
    totals: Vec<i128>,
    trace_length: usize,
    tracing: usize,
}

impl<'a> State<'a> {
    pub fn new(spec: &'a Spec) -> Self {
        let zeroes = vec![0; spec.variables.len()];
        Self {
            spec,
            values: zeroes.clone(),
            word_hashes: zeroes.clone(),
            counts: zeroes,
            totals: vec![0; spec.sums.len()],
            items: (0..spec.variables.len())
                .map(|it| spec.indexed.contains(&it).then(Vec::new))
                .collect(),
            trace: Vec::new(),
            tracing: 0,
        }
    }

    #[inline]
    pub fn evaluate(&self, expr: &Expr) -> Option<i128> {
        match expr {
            Expr::Number(number) => Some(*number),
            Expr::Variable(slot) => Some(self.values[*slot]),
            compound => self.evaluate_compound(compound),
        }
    }

    fn evaluate_compound(&self, expr: &Expr) -> Option<i128> {
        match expr {
            Expr::Sum { sum, .. } => Some(self.totals[*sum]),
            Expr::Item(slot, index) => self.item(*slot, self.evaluate(index)?),
            Expr::Abs(inner) => self.evaluate(inner)?.checked_abs(),
            Expr::Binary(op, sides) => match (op, self.evaluate(&sides[0])?) {
                (Op::And, 0) => Some(0),
                (Op::Or, 1) => Some(1),
                (_, left) => op.exactly(left, self.evaluate(&sides[1])?),
            },
            simple => self.evaluate(simple),
        }
    }

    /// The number of a grid's cell from 0, by rows, if it lies inside.
    pub fn cell(&self, [row, column]: &[Expr; 2], [height, width]: [usize; 2]) -> Option<usize> {
        let index = |expr, count| {
            usize::try_from(self.evaluate(expr)?)
                .ok()?
                .checked_sub(1)
                .filter(|&it| it < count)
        };
        Some(index(row, height)? * width + index(column, width)?)
    }

    pub fn item(&self, slot: Slot, round: i128) -> Option<i128> {
        match usize::try_from(round).ok()? {
            0 => Some(0),
            round => self.items[slot].as_ref()?.get(round - 1).copied(),
        }
    }

    #[inline]
    pub fn bounds(&self, slot: Slot) -> Option<(i128, i128)> {
        let [least, greatest] = &self.spec.variables[slot].bounds;
        Some((self.evaluate(least)?, self.evaluate(greatest)?))
    }

    #[inline]
    pub fn set(&mut self, slot: Slot, value: i128) {
        self.values[slot] = value;
        if let Some(items) = &mut self.items[slot] {
            let position = self.spec.variables[slot]
                .blocks
                .last()
                .expect("it stands in a block");
            items.resize((self.values[*position] as usize).saturating_sub(1), 0);
            items.push(value);
        }
        for &sum in &self.spec.variables[slot].feeds {
            let term = self
                .evaluate(&self.spec.sums[sum].term)
                .unwrap_or(i128::MAX);
            self.totals[sum] = self.totals[sum].saturating_add(term);
        }
    }

    /// Enters a block, and returns its number of rounds unless that is no count.
    pub fn enter(&mut self, position: Slot) -> Option<i128> {
        for (total, sum) in self.totals.iter_mut().zip(&self.spec.sums) {
            if sum.restarts_with == Some(position) {
                *total = 0;
            }
        }
        self.counts[position] = self
            .evaluate(self.spec.count(position))
            .filter(|&count| count >= 0)?;
        Some(self.counts[position])
    }

    #[inline]
    pub fn trace_number(&mut self, number: i128) {
        if self.tracing > 0 {
            self.trace.extend((number ^ i128::MIN).to_be_bytes());
        }
    }

    pub fn trace_word(&mut self, slot: Slot, word: &[u8]) {
        if self.tracing > 0 {
            self.word_hashes[slot] = xxh3_64(word).into();
            self.trace.extend(word.iter().chain(&[0]));
        }
    }

    /// Starts a round that must keep an order, and returns where its trace starts.
    pub fn start_tracing(&mut self) -> usize {
        self.tracing += 1;
        self.trace.len()
    }

    /// Ends that round. Its trace stays only as a part of an outer one.
    pub fn end_tracing(&mut self, start: usize) {
        self.tracing -= 1;
        if self.tracing == 0 {
            self.trace.truncate(start);
        }
    }

    /// Whether the round whose trace begins at `start` differs as it must from those `seen`.
    pub fn is_new_round(&self, order: &Order, start: usize, seen: &mut HashSet<u64>) -> bool {
        if !order.is_distinct {
            return true;
        } else if order.keys.is_empty() {
            return seen.insert(xxh3_64(&self.trace[start..]));
        }
        let with_part = |hash, part: &Key| {
            let value = match part {
                Key::Number(expr) => self.evaluate(expr)?,
                Key::Word(slot) => self.word_hashes[*slot],
            };
            Some(xxh3_64_with_seed(&value.to_le_bytes(), hash))
        };
        let hashes = || {
            (0..)
                .zip(&order.keys)
                .map(|(seed, key)| key.iter().try_fold(seed, with_part))
        };
        let is_new = hashes().all(|hash| hash.is_some_and(|it| !seen.contains(&it)));
        seen.extend(hashes().flatten().filter(|_| is_new));
        is_new
    }

    pub fn moment(&self) -> Moment {
        Moment {
            totals: self.totals.clone(),
            trace_length: self.trace.len(),
            tracing: self.tracing,
        }
    }

    pub fn go_back(&mut self, moment: &Moment) {
        self.totals.copy_from_slice(&moment.totals);
        self.trace.truncate(moment.trace_length);
        self.tracing = moment.tracing;
    }
}
