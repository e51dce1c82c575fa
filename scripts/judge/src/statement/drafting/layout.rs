//! The order in which an input's values come, with nothing said yet about their bounds.

use super::term::{Mention, Term};
use crate::spec::syntax::Operator;

#[derive(Clone, Debug)]
pub enum Row {
    Line(Vec<Cell>),
    Repeat {
        rounds: RoundCount,
        rows: Vec<Row>,
        is_tests: bool,
    },
    /// The forms that a line may take.
    Either(Vec<Vec<Cell>>),
    /// Why nothing can be said.
    Unclear(String),
}

#[derive(Clone, Debug)]
pub enum Cell {
    One(Value),
    /// A number or a word that stands for itself. `Dots` if it is not known.
    Literal(Term),
    /// Glued items are the characters of one word.
    Many {
        value: Value,
        rounds: RoundCount,
        is_glued: bool,
    },
}

#[derive(Clone, Debug)]
pub struct RoundCount {
    pub count: Term,
    /// The index that the statement gives to the first.
    pub first: i128,
}

#[derive(Clone, Debug, Default)]
pub struct Value {
    /// Empty if it has no name, and starting with `#` if that was made up.
    pub base: String,
    /// `None` runs through the rounds of a block.
    pub indices: Vec<Option<Term>>,
    /// What the statement calls it, where `base` is the solution's name.
    pub alias: Option<String>,
    /// The number of the sentence that introduces it.
    pub sentence: Option<usize>,
    /// What the solution reads it as.
    pub read_as: Option<ReadAs>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReadAs {
    Integer,
    Word,
    Character,
}

impl RoundCount {
    pub fn of(count: Term) -> Self {
        Self { count, first: 1 }
    }

    /// Those from one index to another.
    pub fn between(first: &Term, last: &Term) -> Self {
        match first {
            Term::Number(first) => Self {
                count: last.plus(1_i128.saturating_sub(*first)),
                first: *first,
            },
            _ => Self::of(
                last.clone()
                    .apply(Operator::Subtract, first.clone())
                    .plus(1),
            ),
        }
    }
}

impl Value {
    pub fn named(mention: &Mention) -> Self {
        let indices = mention.indices.iter().cloned().map(Some).collect();
        Self {
            base: mention.base.clone(),
            indices,
            ..Self::default()
        }
    }

    pub fn is_called(&self, name: &str) -> bool {
        self.alias.as_ref().unwrap_or(&self.base) == name
    }
}

impl Cell {
    pub fn value(&self) -> Option<&Value> {
        match self {
            Self::One(value) | Self::Many { value, .. } => Some(value),
            Self::Literal(_) => None,
        }
    }

    pub fn value_mut(&mut self) -> Option<&mut Value> {
        match self {
            Self::One(value) | Self::Many { value, .. } => Some(value),
            Self::Literal(_) => None,
        }
    }
}

/// Every cell, in the order of the input.
pub fn cells_mut(rows: &mut [Row]) -> Vec<&mut Cell> {
    let mut cells = Vec::new();
    for row in rows {
        match row {
            Row::Line(line) => cells.extend(line),
            Row::Repeat { rows, .. } => cells.extend(cells_mut(rows)),
            Row::Either(forms) => cells.extend(forms.iter_mut().flatten()),
            Row::Unclear(_) => {}
        }
    }
    cells
}

/// Makes cells of terms, and one cell of each `A_1 A_2 … A_N`. With each term comes whether it
/// touches the one before it.
pub fn cells_of(terms: &[(Term, bool)]) -> Option<Vec<Cell>> {
    let Some(dots) = terms.iter().position(|(term, _)| *term == Term::Dots) else {
        return plain_cells(terms);
    };
    let before = terms[..dots].last()?.0.as_mention()?;
    let continues = |(term, _): &&(Term, bool), other: &Mention| {
        term.as_mention()
            .is_some_and(|it| it == other || it.varying_index(other).is_some())
    };
    let at = before.varying_index(terms.get(dots + 1)?.0.as_mention()?)?;
    let in_run = |item: &&(Term, bool)| {
        continues(item, before)
            && item
                .0
                .as_mention()
                .and_then(|it| it.varying_index(before))
                .is_none_or(|it| it == at)
    };
    let start = dots - terms[..dots].iter().rev().take_while(in_run).count();
    let end = dots + terms[dots + 1..].iter().take_while(in_run).count();
    let [first, last] = [start, end].map(|index| terms[index].0.as_mention());
    let mut value = Value::named(before);
    value.indices[at] = None;
    let rounds = RoundCount::between(&first?.indices[at], &last?.indices[at]);
    let many = Cell::Many {
        value,
        rounds,
        is_glued: terms[start + 1].1,
    };
    Some(
        [
            plain_cells(&terms[..start])?,
            vec![many],
            cells_of(&terms[end + 1..])?,
        ]
        .concat(),
    )
}

fn plain_cells(terms: &[(Term, bool)]) -> Option<Vec<Cell>> {
    let words = terms.chunk_by(|_, (_, touches)| *touches);
    words
        .map(|word| match word {
            [(Term::Mention(mention), _)] => Some(Cell::One(Value::named(mention))),
            [(literal @ (Term::Number(_) | Term::Word(_)), _)] => {
                Some(Cell::Literal(literal.clone()))
            }
            // `X_1X_2X_3X_4`
            [(Term::Mention(first), _), .., (Term::Mention(last), _)] => {
                let mut value = Value::named(first);
                value.indices[first.varying_index(last)?] = None;
                Some(Cell::Many {
                    value,
                    rounds: RoundCount::of(Term::Number(word.len() as i128)),
                    is_glued: true,
                })
            }
            _ => None,
        })
        .collect()
}
