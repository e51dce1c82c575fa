//! Reads a layout from a solution's `input!` calls. A sample shows where its lines end.

use super::layout::{Cell, ReadAs, RoundCount, Row, Value, cells_mut};
use super::term::{Mention, Term};
use crate::source::syntax::{Count, ReadType, Step};
use std::collections::HashMap;

/// What a sample shows of one value.
#[derive(Clone, Copy, Default)]
pub struct Seen {
    pub starts_a_line: bool,
    /// Whether an item that follows another stands on the same line.
    pub shares_its_line: Option<bool>,
}

/// Each cell has a line of its own.
pub fn layout(steps: &[Step]) -> Vec<Row> {
    let mut rows = Vec::new();
    for step in steps {
        match step {
            Step::Read(name, read) => rows.extend(rows_of(name, read)),
            Step::Repeat(count, body) => rows.push(repeat(term_of(count), layout(body))),
            Step::Either(branches) => {
                let is_tag = |row: &mut Row| matches!(row, Row::Line(cells) if matches!(cells[..], [Cell::One(_)]));
                let has_tag =
                    branches.iter().any(|(tag, _)| tag.is_some()) && rows.pop_if(is_tag).is_some();
                rows.push(either(branches, has_tag));
            }
            Step::Unclear(line) => {
                rows.push(Row::Unclear(format!(
                    "line {line} of the solution reads in a loop that is not plain"
                )));
            }
        }
    }
    if let [
        Row::Line(first),
        Row::Repeat {
            rounds, is_tests, ..
        },
    ] = &mut rows[..]
        && let [Cell::One(count)] = &first[..]
    {
        *is_tests = count.base == "t" && rounds.count == Term::name("t");
    }
    rows
}

fn rows_of(name: &str, read: &ReadType) -> Vec<Row> {
    let one = |read_as| {
        let base = if name.starts_with(char::is_alphabetic) {
            name
        } else {
            ""
        };
        Row::Line(vec![Cell::One(Value {
            base: base.into(),
            read_as: Some(read_as),
            ..Value::default()
        })])
    };
    match read {
        ReadType::Integer => vec![one(ReadAs::Integer)],
        ReadType::Word => vec![one(ReadAs::Word)],
        ReadType::Character => vec![one(ReadAs::Character)],
        ReadType::Unknown(kind) => {
            vec![Row::Unclear(format!(
                "{name} has the type {kind}, whose form is not known"
            ))]
        }
        ReadType::Parts(parts) => parts
            .iter()
            .flat_map(|(name, part)| rows_of(name, part))
            .collect(),
        ReadType::Array(item, None) => {
            let count = format!("{}_count", if name.is_empty() { "item" } else { name });
            let array = ReadType::Array(item.clone(), Some(Count::Name(count.clone())));
            [rows_of(&count, &ReadType::Integer), rows_of(name, &array)].concat()
        }
        ReadType::Array(item, Some(count)) => {
            let rows = rows_of(name, item);
            if let [Row::Line(cells)] = &rows[..]
                && let [Cell::One(value)] = &cells[..]
            {
                let rounds = RoundCount::of(term_of(count));
                return vec![Row::Line(vec![Cell::Many {
                    value: value.clone(),
                    rounds,
                    is_glued: false,
                }])];
            }
            vec![repeat(term_of(count), rows)]
        }
    }
}

fn repeat(count: Term, rows: Vec<Row>) -> Row {
    Row::Repeat {
        rounds: RoundCount::of(count),
        rows,
        is_tests: false,
    }
}

fn either(branches: &[(Option<String>, Vec<Step>)], has_tag: bool) -> Row {
    let form = |(tag, steps): &(Option<String>, Vec<Step>)| {
        let literal = tag.as_ref().map_or(Term::Dots, |it| {
            it.parse().map_or(Term::Word(it.clone()), Term::Number)
        });
        let mut cells = Vec::from_iter(has_tag.then_some(Cell::Literal(literal)));
        for row in layout(steps) {
            let Row::Line(more) = row else { return None };
            cells.extend(more);
        }
        (!cells.is_empty()).then_some(cells)
    };
    let unclear = || Row::Unclear("a branch of the solution does not read one plain line".into());
    branches
        .iter()
        .map(form)
        .collect::<Option<_>>()
        .map_or_else(unclear, Row::Either)
}

fn term_of(count: &Count) -> Term {
    match count {
        Count::Number(number) => Term::Number(*number),
        Count::Name(name) => Term::name(name),
        Count::Binary(operator, sides) => term_of(&sides[0]).apply(*operator, term_of(&sides[1])),
        Count::Unknown => Term::Dots,
    }
}

/// Joins and parts the lines as a sample has them. `seen` has the values in order.
pub fn with_line_ends(rows: Vec<Row>, seen: &mut dyn Iterator<Item = Option<Seen>>) -> Vec<Row> {
    let mut joined = Vec::new();
    for mut row in rows {
        match &mut row {
            Row::Line(cells) => {
                let cell = cells.remove(0);
                let seen = seen.next().flatten();
                let is_plain = |cell: &Cell| matches!(cell, Cell::One(value) if value.read_as != Some(ReadAs::Word));
                if let Cell::Many { value, rounds, .. } = &cell
                    && !seen
                        .and_then(|it| it.shares_its_line)
                        .unwrap_or(value.read_as != Some(ReadAs::Word))
                {
                    row = repeat(
                        rounds.count.clone(),
                        vec![Row::Line(vec![Cell::One(value.clone())])],
                    );
                } else if let Some(Row::Line(last)) = joined.last_mut()
                    && seen.map_or(is_plain(&cell) && last.iter().all(is_plain), |it| {
                        !it.starts_a_line
                    })
                {
                    last.push(cell);
                    continue;
                } else {
                    cells.push(cell);
                }
            }
            Row::Repeat { rows, .. } => *rows = with_line_ends(std::mem::take(rows), seen),
            Row::Either(forms) => seen
                .take(forms.iter().flatten().filter_map(Cell::value).count())
                .for_each(drop),
            Row::Unclear(_) => {}
        }
        joined.push(row);
    }
    joined
}

/// Gives the values the statement's names: the same name in any case, or else the one in the same
/// position among those that are left. `stated` are in the order of the input if `is_ordered`.
pub fn match_names(rows: &mut [Row], stated: &[Mention], is_ordered: bool) {
    let mut values: Vec<_> = cells_mut(rows)
        .into_iter()
        .filter_map(Cell::value_mut)
        .collect();
    let mut left_over = Vec::new();
    let mut spellings: HashMap<String, usize> = HashMap::new();
    stated
        .iter()
        .for_each(|name| *spellings.entry(plain_name(name)).or_default() += 1);
    for name in stated {
        let is_namesake = |value: &Value| {
            let is_ambiguous = spellings[&plain_name(name)] > 1;
            value.base == name.base
                || (!is_ambiguous && value.base.replace('_', "").to_lowercase() == plain_name(name))
        };
        let mut namesakes = values
            .iter_mut()
            .filter(|value| is_namesake(value))
            .peekable();
        left_over.extend(namesakes.peek().is_none().then_some(name));
        namesakes.for_each(|value| take_name(value, name));
    }
    values.retain(|value| value.alias.is_none());
    if is_ordered && values.len() == left_over.len() {
        values
            .iter_mut()
            .zip(left_over)
            .for_each(|(value, name)| take_name(value, name));
    }
}

/// `x1` for `X_1`, and `a` for `A_i`.
fn plain_name(name: &Mention) -> String {
    let numbers = name.indices.iter().filter_map(|it| {
        if let Term::Number(number) = it {
            Some(number.to_string())
        } else {
            None
        }
    });
    name.base.to_lowercase() + &numbers.collect::<String>()
}

fn take_name(value: &mut Value, name: &Mention) {
    value.alias = Some(name.base.clone());
    let fixed = |index: &Term| matches!(index, Term::Number(_)).then(|| index.clone());
    value.indices = name.indices.iter().map(fixed).collect();
}
