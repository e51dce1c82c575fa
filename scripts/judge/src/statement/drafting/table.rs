//! A layout with its values and its blocks numbered, so that claims can point at them.

use super::layout::{Cell, RoundCount, Row, Value};
use super::term::{Mention, Term};
use crate::spec::syntax::Operator;

#[derive(Default)]
pub struct Table {
    /// In the order of the input.
    pub variables: Vec<Variable>,
    pub blocks: Vec<Repetition>,
    pub entries: Vec<Entry>,
}

pub struct Variable {
    pub value: Value,
    /// The blocks around it, the outermost first.
    pub blocks: Vec<usize>,
}

pub struct Repetition {
    pub kind: RepetitionKind,
    /// With variables in the place of its mentions, as far as they are known.
    pub rounds: RoundCount,
}

#[derive(Clone, Copy, PartialEq)]
pub enum RepetitionKind {
    Tests,
    Lines,
    Array,
    /// The characters of a word.
    Glued,
    /// One form of a line, with the number that it starts with.
    Form(Option<i128>),
}

pub enum Entry {
    /// Variables and literals.
    Line(Vec<Term>),
    Repeat(usize, Vec<Entry>),
    Either(Vec<(usize, Vec<Term>)>),
    Unclear(String),
}

impl Table {
    pub fn of(rows: &[Row]) -> Self {
        let mut table = Self::default();
        table.entries = table.add_rows(rows, &[]);
        table
    }

    fn add_rows(&mut self, rows: &[Row], around: &[usize]) -> Vec<Entry> {
        let mut entries = Vec::new();
        for row in rows {
            entries.push(match row {
                Row::Line(cells) => Entry::Line(self.add_cells(cells, around)),
                Row::Repeat {
                    rounds,
                    rows,
                    is_tests,
                } => {
                    let kind = if *is_tests {
                        RepetitionKind::Tests
                    } else {
                        RepetitionKind::Lines
                    };
                    let inside = self.add_block(kind, rounds, around);
                    Entry::Repeat(self.blocks.len() - 1, self.add_rows(rows, &inside))
                }
                Row::Either(forms) => {
                    Entry::Either(forms.iter().map(|it| self.add_form(it, around)).collect())
                }
                Row::Unclear(reason) => Entry::Unclear(reason.clone()),
            });
        }
        entries
    }

    fn add_form(&mut self, cells: &[Cell], around: &[usize]) -> (usize, Vec<Term>) {
        let tag = if let [Cell::Literal(Term::Number(tag)), ..] = cells {
            Some(*tag)
        } else {
            None
        };
        let inside = self.add_block(
            RepetitionKind::Form(tag),
            &RoundCount::of(Term::Number(1)),
            around,
        );
        (self.blocks.len() - 1, self.add_cells(cells, &inside))
    }

    fn add_cells(&mut self, cells: &[Cell], around: &[usize]) -> Vec<Term> {
        let add = |cell: &Cell| {
            let (value, blocks) = match cell {
                Cell::Literal(literal) => return literal.clone(),
                Cell::One(value) => (value, around.to_vec()),
                Cell::Many {
                    value,
                    rounds,
                    is_glued,
                } => {
                    let kind = if *is_glued {
                        RepetitionKind::Glued
                    } else {
                        RepetitionKind::Array
                    };
                    (value, self.add_block(kind, rounds, around))
                }
            };
            self.variables.push(Variable {
                value: value.clone(),
                blocks,
            });
            Term::Variable(self.variables.len() - 1)
        };
        cells.iter().map(add).collect()
    }

    /// Returns the blocks around what is inside it.
    fn add_block(
        &mut self,
        kind: RepetitionKind,
        rounds: &RoundCount,
        around: &[usize],
    ) -> Vec<usize> {
        let find = |term: &Term| {
            let mention = term.as_mention()?;
            let fits = |variable: &Variable| {
                let mut indices = variable.value.indices.iter().zip(&mention.indices);
                (variable.value.base == mention.base || variable.value.is_called(&mention.base))
                    && around.starts_with(&variable.blocks)
                    && indices.all(|(own, given)| own.as_ref().is_none_or(|own| own == given))
            };
            self.variables.iter().rposition(fits).map(Term::Variable)
        };
        let count = self
            .with_names_parted(&rounds.count.replace(&find))
            .replace(&find);
        self.blocks.push(Repetition {
            kind,
            rounds: RoundCount {
                count,
                first: rounds.first,
            },
        });
        [around, &[self.blocks.len() - 1]].concat()
    }

    pub fn has_name(&self, name: &str) -> bool {
        self.variables
            .iter()
            .any(|variable| variable.value.is_called(name))
    }

    /// With `NM` as a product, where that is no name and its letters are.
    pub fn with_names_parted(&self, term: &Term) -> Term {
        let parted = |term: &Term, exponent: Option<&Term>| {
            let Mention { base, indices } = term.as_mention()?;
            let letters: Vec<String> = base.chars().map(String::from).collect();
            let is_product = letters.len() > 1
                && !self.has_name(base)
                && letters.iter().all(|it| self.has_name(it));
            let (last, others) = letters.split_last().filter(|_| is_product)?;
            let mut last = Term::Mention(Mention {
                base: last.clone(),
                indices: indices.clone(),
            });
            if let Some(exponent) = exponent {
                last = last.apply(Operator::Power, exponent.clone());
            }
            others
                .iter()
                .map(|it| Term::name(it))
                .chain([last])
                .reduce(|a, b| a.apply(Operator::Multiply, b))
        };
        term.replace(&|part| match part {
            Term::Binary(Operator::Power, sides) => parted(&sides[0], Some(&sides[1])),
            _ => parted(part, None),
        })
    }

    /// The blocks through whose rounds a variable's indices run.
    pub fn running_blocks(&self, id: usize) -> Vec<usize> {
        let runs = |&block: &usize| {
            !matches!(
                self.blocks[block].kind,
                RepetitionKind::Form(_) | RepetitionKind::Tests
            )
        };
        self.variables[id]
            .blocks
            .iter()
            .copied()
            .filter(runs)
            .collect()
    }

    pub fn innermost(&self, id: usize) -> Option<RepetitionKind> {
        self.variables[id]
            .blocks
            .last()
            .map(|&block| self.blocks[block].kind)
    }

    /// Whether `earlier` has one value wherever `later` stands.
    pub fn is_in_sight(&self, earlier: usize, later: usize) -> bool {
        earlier <= later
            && self.variables[later]
                .blocks
                .starts_with(&self.variables[earlier].blocks)
    }
}
