//! A spec with its names resolved.

pub use super::syntax::GraphFlags;
use crate::model::{Failure, Label};

/// The number of a variable. Variables get their values in this order.
pub type Slot = usize;

#[derive(Default)]
pub struct Spec {
    pub(super) text: String,
    pub(super) lines: Vec<Line>,
    pub(super) variables: Vec<Variable>,
    pub(super) conditions: Vec<Condition>,
    pub(super) sums: Vec<Sum>,
    /// The variables whose earlier values some expression asks for.
    pub(super) indexed: Vec<Slot>,
    /// The guarantees that it does not state, and that a generated input may break.
    pub assumptions: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(i128),
    Variable(Slot),
    /// The sum with this number. The later rounds of its outermost `settled` blocks do not count.
    Sum {
        sum: usize,
        settled: usize,
    },
    /// A variable's value in a round of its block, from 1. In round 0 it is 0.
    Item(Slot, Box<Expr>),
    Abs(Box<Expr>),
    Binary(Op, Box<[Expr; 2]>),
}

/// A condition gives 1 or 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    Equal,
    Unequal,
    Less,
    AtMost,
    And,
    Or,
    /// Of its first side alone.
    Prime,
}

/// Every number of an input, every length, and the position in every block.
#[derive(Default)]
pub struct Variable {
    pub name: String,
    /// Its offset in the spec's text.
    pub at: usize,
    /// The least and the greatest value. Those of a position are 1 and the number of rounds.
    pub bounds: [Expr; 2],
    /// The positions of the blocks around it, the outermost first.
    pub blocks: Vec<Slot>,
    /// Set if it is the position in a block.
    pub block: Option<Block>,
    pub purpose: Purpose,
    /// Whether the widest ranges have it at its least.
    pub opens_a_range: bool,
    /// What it can be in any input.
    pub range: (i128, i128),
    /// The sums that grow when it gets a value.
    pub feeds: Vec<usize>,
    /// The conditions that its value can make impossible.
    pub constraints: Vec<Condition>,
}

#[derive(Clone, Copy)]
pub struct Block {
    pub kind: BlockKind,
    /// The first variable after it.
    pub end: Slot,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BlockKind {
    Repeat,
    /// The items of an array, or the edges of a graph.
    Items,
    /// The characters of a word, the rows of a grid, or the vertices of a graph.
    Plain,
    /// One of several choices, which comes once or not at all.
    Choice,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Purpose {
    /// The number of tests in one input.
    Rounds,
    /// It decides how long the input is.
    Size,
    /// It stands once in each test, such as a capacity or a modulus.
    Parameter,
    #[default]
    Item,
}

#[derive(Clone)]
pub struct Condition {
    pub test: Expr,
    pub at: usize,
    /// What it asks for, as the end of "no input can …".
    pub demand: &'static str,
    pub blocks: Vec<Slot>,
}

pub struct Sum {
    pub term: Expr,
    /// The term is added when this variable gets its value.
    pub last: Slot,
    /// For the sum of one array, the array's position: the sum starts again with it.
    pub restarts_with: Option<Slot>,
}

pub enum Line {
    Fields(Vec<Value>),
    Repeat {
        position: Slot,
        order: Order,
        body: Vec<Line>,
        wanted: Vec<Slot>,
    },
    Either {
        pick: Slot,
        choices: Vec<Choice>,
    },
    Graph(Graph),
    Grid(Grid),
    Require(usize),
}

pub struct Choice {
    pub position: Slot,
    /// It is marked `some`.
    pub is_wanted: bool,
    pub lines: Vec<Line>,
}

pub enum Value {
    Integer(Slot),
    /// Its variable counts in units of the last digit.
    Decimal {
        slot: Slot,
        digits: u32,
        excludes_end: bool,
    },
    Word {
        length: Slot,
        parts: Vec<Part>,
    },
    /// The variable `result` takes the value, or the length, of the chosen one.
    OneOf {
        choices: Vec<(Slot, Value)>,
        result: Slot,
    },
    Array {
        position: Slot,
        item: Box<Value>,
        order: Order,
    },
}

pub enum Part {
    Text(String),
    Chars {
        set: Vec<u8>,
        some: Option<Vec<u8>>,
        length: Slot,
        position: Slot,
    },
}

#[derive(Default)]
pub struct Order {
    pub is_distinct: bool,
    pub is_sorted: bool,
    /// In place of the whole round, each of these tuples must be distinct.
    pub keys: Vec<Vec<Key>>,
}

pub enum Key {
    Number(Expr),
    Word(Slot),
}

pub struct Graph {
    pub vertices: Slot,
    pub edges: Slot,
    pub ends: [Slot; 2],
    pub flags: GraphFlags,
    /// What follows the two ends on an edge's line.
    pub fields: Vec<Value>,
    pub requires: Vec<usize>,
}

pub struct Grid {
    pub rows: Slot,
    pub columns: Slot,
    pub set: Vec<u8>,
    /// Each character that stands once, and the variable of its place.
    pub once: Vec<(u8, Slot)>,
    /// One of these stands somewhere.
    pub some: Option<Vec<u8>>,
    /// The row and the column of a cell, from 1, and the characters that it may have.
    pub cells: Vec<([Expr; 2], Vec<u8>)>,
}

impl Spec {
    /// An array's item, if that is an integer with one range for all, which no sum counts.
    pub(super) fn plain_item(&self, position: Slot, item: &Value) -> Option<Slot> {
        let &Value::Integer(slot) = item else {
            return None;
        };
        let bounds = &self.variables[slot].bounds;
        let is_fixed = bounds.iter().all(|bound| !bound.mentions(position));
        let is_counted = [slot, position]
            .iter()
            .any(|&it| !self.variables[it].feeds.is_empty());
        (is_fixed && !is_counted && !self.indexed.contains(&slot)).then_some(slot)
    }

    pub(super) fn failure(&self, at: usize, message: &str) -> Failure {
        failure_at(&self.text, at, message)
    }

    /// The number of rounds of a block.
    pub(super) fn count(&self, position: Slot) -> &Expr {
        &self.variables[position].bounds[1]
    }

    pub(super) fn block_kind(&self, position: Slot) -> Option<BlockKind> {
        self.variables[position].block.map(|block| block.kind)
    }
}

impl Default for Expr {
    fn default() -> Self {
        Self::Number(0)
    }
}

impl Expr {
    pub fn mentions(&self, slot: Slot) -> bool {
        let mut is_found = false;
        self.walk(&mut |part| is_found |= *part == Self::Variable(slot));
        is_found
    }

    pub fn apply(self, op: Op, other: Self) -> Self {
        Self::Binary(op, Box::new([self, other]))
    }

    pub fn plus(self, number: i128) -> Self {
        self.apply(Op::Add, Self::Number(number))
    }

    pub fn is_condition(&self) -> bool {
        matches!(
            self,
            Self::Binary(
                Op::Equal | Op::Unequal | Op::Less | Op::AtMost | Op::And | Op::Or | Op::Prime,
                _
            )
        )
    }

    /// Calls `visit` on this and on every part of it.
    pub fn walk(&self, visit: &mut dyn FnMut(&Self)) {
        visit(self);
        match self {
            Self::Abs(inner) | Self::Item(_, inner) => inner.walk(visit),
            Self::Binary(_, sides) => sides.iter().for_each(|side| side.walk(visit)),
            _ => {}
        }
    }

    /// The variables that it names outside any `sum`.
    pub fn variables(&self) -> Vec<Slot> {
        let mut slots = Vec::new();
        self.walk(&mut |part| {
            if let Self::Variable(slot) = part {
                slots.push(*slot);
            }
        });
        slots
    }

    pub fn has_sum(&self) -> bool {
        let mut found = false;
        self.walk(&mut |part| found |= matches!(part, Self::Sum { .. }));
        found
    }
}

impl Value {
    /// The variable that holds its value, or its length. For an array, that of its items.
    pub fn slot(&self) -> Slot {
        match self {
            Self::Integer(slot) | Self::Decimal { slot, .. } => *slot,
            Self::Word { length, .. } => *length,
            Self::OneOf { result, .. } => *result,
            Self::Array { item, .. } => item.slot(),
        }
    }

    pub fn is_integer(&self) -> bool {
        match self {
            Self::OneOf { choices, .. } => choices.iter().all(|(_, choice)| choice.is_integer()),
            other => matches!(other, Self::Integer(_)),
        }
    }
}

impl GraphFlags {
    pub fn allows_loops(self) -> bool {
        !(self.is_simple || self.is_acyclic || self.is_ascending)
    }

    /// Equal for two edges that are parallel.
    pub fn edge_key(self, [u, v]: [u64; 2]) -> [u64; 2] {
        if self.is_directed {
            [u, v]
        } else {
            [u.min(v), u.max(v)]
        }
    }
}

/// An error about the place `at` of a spec's text, which is shown with a caret.
pub fn failure_at(text: &str, at: usize, message: &str) -> Failure {
    let start = text[..at].rfind('\n').map_or(0, |newline| newline + 1);
    let line = text[start..].lines().next().unwrap_or_default();
    let column = text[start..at].chars().count();
    // A long line is shown from a little before the place.
    let skipped = if column > 56 { column - 40 } else { 0 };
    let shown: String = line.chars().skip(skipped).take(66).collect();
    let excerpt = format!("{shown}\n{}^", " ".repeat(column - skipped));
    let message = format!("input.spec, line {}: {message}", line_at(text, at));
    Failure::error(message).with(Label::Spec, &excerpt)
}

/// From 1.
pub fn line_at(text: &str, at: usize) -> usize {
    text[..at].matches('\n').count() + 1
}
