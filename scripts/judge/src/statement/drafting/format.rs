//! Reads a layout from blocks that show it, as AtCoder's do:
//!
//! ```text
//! N M
//! A_1 A_2 … A_N
//! u_1 v_1
//! ⋮
//! u_M v_M
//! ```

use super::layout::{Cell, RoundCount, Row, Value, cells_mut, cells_of};
use super::term::Term;
use super::term_parser::Parser;
use crate::spec::syntax::Operator;
use crate::statement::page::{
    Formula, Inlines, Node, Paragraph, ParagraphKind, Statement, pattern,
};
use regex_lite::Regex;
use std::collections::VecDeque;
use std::sync::LazyLock;

const MOST_LINES: usize = 60;
const LONGEST_PERIOD: usize = 4;

/// A line's cells. A line of dots has none.
type Line = Vec<Cell>;

/// With `parts_indices`, `S_{1W}` has two indices.
pub fn layout(statement: &Statement, parts_indices: bool) -> Option<Vec<Row>> {
    let blocks = statement.input.iter().filter(|block| block.is_lines());
    let mut formats: VecDeque<_> = blocks
        .map(|block| lines(&statement.inlines, block, parts_indices))
        .collect();
    let mut rows = folded(formats.pop_front()??)?;
    // A lone count, and then the block that shows each test.
    if let [Row::Line(line)] = &rows[..]
        && let [Cell::One(count)] = &line[..]
        && count.base == "T"
        && formats.len() == 1
    {
        rows.push(Row::Repeat {
            rounds: RoundCount::of(Term::name("T")),
            rows: folded(formats.pop_front()??)?,
            is_tests: true,
        });
    }
    fill_in(&mut rows, &mut formats, statement)?;
    // A block of numbers alone is a sample.
    let has_names = cells_mut(&mut rows)
        .iter()
        .any(|cell| cell.value().is_some());
    (formats.is_empty() && has_names).then_some(rows)
}

fn lines(inlines: &Inlines, block: &Paragraph, parts_indices: bool) -> Option<Vec<Line>> {
    let texts: Vec<_> = block
        .text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .collect();
    (texts.len() <= MOST_LINES).then_some(())?;
    texts
        .into_iter()
        .map(|text| {
            let mut formula = inlines.as_formula(text, false);
            formula
                .0
                .iter_mut()
                .filter(|_| parts_indices)
                .for_each(part_indices);
            line(&formula)
        })
        .collect()
}

fn part_indices(node: &mut Node) {
    let Node::Sub(Formula(nodes)) = node else {
        return;
    };
    let index = |text: &str| match text.parse::<u32>() {
        Ok(_) => Node::Number(text.into()),
        Err(_) => Node::Name(text.into()),
    };
    match &nodes[..] {
        [Node::Name(both) | Node::Number(both), ..] if both.len() == 2 && both.is_ascii() => {
            let parted = [index(&both[..1]), Node::Symbol(','), index(&both[1..])];
            nodes.splice(..1, parted);
        }
        [
            Node::Name(_) | Node::Number(_),
            Node::Name(_) | Node::Number(_),
            ..,
        ] => nodes.insert(1, Node::Symbol(',')),
        _ => {}
    }
}

pub fn line(formula: &Formula) -> Option<Line> {
    if formula
        .0
        .iter()
        .all(|node| matches!(node, Node::Space | Node::Symbol('…' | ':' | '.')))
    {
        return Some(Vec::new());
    }
    let mut terms = Vec::new();
    for word in formula.0.split(|node| *node == Node::Space) {
        let mut parser = Parser::new(word);
        while !parser.rest.is_empty() {
            let touches = parser.rest.len() < word.len();
            terms.push((parser.primary()?, touches));
        }
    }
    // TeX drops the space after a command, so dots touch what follows them in any case.
    for index in 1..terms.len() {
        terms[index].1 &= terms[index - 1].0 != Term::Dots;
    }
    cells_of(&terms)
}

/// Makes a repeat of each run of lines with dots in it.
fn folded(mut lines: Vec<Line>) -> Option<Vec<Row>> {
    lines.dedup_by(|a, b| a.is_empty() && b.is_empty());
    let Some(dots) = lines.iter().position(Vec::is_empty) else {
        return Some(lines.into_iter().map(Row::Line).collect());
    };
    let before = &lines[..dots];
    let after = &lines[dots + 1..];
    if let Some(rows) = with_a_triangle(before, after) {
        return Some(rows);
    }
    let is_like = |a: &[Line], b: &[Line]| a.iter().zip(b).all(|(a, b)| same_names(a, b));
    let period = (1..=LONGEST_PERIOD.min(before.len()).min(after.len()))
        .find(|&period| is_like(&before[dots - period..], &after[..period]))?;
    let body = &after[..period];
    let rounds_before = before
        .rchunks_exact(period)
        .take_while(|round| is_like(round, body))
        .count();
    let rounds_after = after
        .chunks_exact(period)
        .take_while(|round| is_like(round, body))
        .count();
    let start = dots - rounds_before * period;
    let last = &after[(rounds_after - 1) * period..][..period];
    let repeat = repeat_of(&before[start..][..period], last)?;
    let rest = folded(after[rounds_after * period..].to_vec())?;
    Some(
        before[..start]
            .iter()
            .cloned()
            .map(Row::Line)
            .chain([repeat])
            .chain(rest)
            .collect(),
    )
}

/// Rows of a table that each have one item fewer than the last, down to one, or one more, from one.
fn with_a_triangle(before: &[Line], after: &[Line]) -> Option<Vec<Row>> {
    let name = after
        .first()?
        .first()?
        .value()
        .filter(|it| it.indices.len() == 2)?;
    let is_a_row = |line: &&Line| {
        !line.is_empty()
            && line
                .iter()
                .all(|cell| cell.value().is_some_and(|it| it.base == name.base))
    };
    let start = before.len() - before.iter().rev().take_while(is_a_row).count();
    let end = after.iter().take_while(is_a_row).count();
    let (first, last) = (before.get(start)?, &after[end.checked_sub(1)?]);
    let (length, is_falling) = match (&first[..], &last[..]) {
        ([Cell::Many { rounds, .. }], [Cell::One(_)]) => (rounds.count.clone(), true),
        ([Cell::One(_)], [Cell::Many { rounds, .. }]) => (rounds.count.clone(), false),
        _ => return None,
    };
    let count = if is_falling {
        length.plus(1).apply(Operator::Subtract, Term::Round)
    } else {
        Term::Round
    };
    let value = Value {
        base: name.base.clone(),
        indices: vec![None; 2],
        ..Value::default()
    };
    let row = Row::Line(vec![Cell::Many {
        value,
        rounds: RoundCount::of(count),
        is_glued: false,
    }]);
    let triangle = Row::Repeat {
        rounds: RoundCount::of(length),
        rows: vec![row],
        is_tests: false,
    };
    Some(
        [
            folded(before[..start].to_vec())?,
            vec![triangle],
            folded(after[end..].to_vec())?,
        ]
        .concat(),
    )
}

fn same_names(a: &Line, b: &Line) -> bool {
    let name = |cell: &Cell| {
        cell.value()
            .map(|value| (value.base.clone(), value.indices.len()))
    };
    a.iter().map(name).eq(b.iter().map(name))
}

/// The index in which the first round differs from the last is the one that runs.
fn repeat_of(first: &[Line], last: &[Line]) -> Option<Row> {
    let mut body = first.to_vec();
    let mut rounds = None;
    for (cell, other) in body.iter_mut().flatten().zip(last.iter().flatten()) {
        if let (Cell::Many { rounds: own, .. }, Cell::Many { rounds: others, .. }) = (&*cell, other)
        {
            let is_its_own = own.count.mentions().iter().any(|it| !it.indices.is_empty());
            (is_its_own || own.count == others.count).then_some(())?;
        }
        let (Some(value), Some(other)) = (cell.value_mut(), other.value()) else {
            continue;
        };
        let mut pairs = value.indices.iter_mut().zip(&other.indices);
        let (index, end) = pairs.find(|(a, b)| a != b)?;
        rounds.get_or_insert(RoundCount::between(index.as_ref()?, end.as_ref()?));
        *index = None;
    }
    Some(Row::Repeat {
        rounds: rounds?,
        rows: body.into_iter().map(Row::Line).collect(),
        is_tests: false,
    })
}

/// Puts the later blocks in the place of `case_i` or `query_i`.
fn fill_in(
    rows: &mut [Row],
    formats: &mut VecDeque<Option<Vec<Line>>>,
    statement: &Statement,
) -> Option<()> {
    static TEST: LazyLock<Regex> = LazyLock::new(|| pattern("case|test|ケース"));
    for row in rows {
        let Row::Repeat {
            rows: body,
            is_tests,
            ..
        } = row
        else {
            continue;
        };
        let [Row::Line(line)] = &body[..] else {
            continue;
        };
        let [Cell::One(value)] = &line[..] else {
            continue;
        };
        if value.base.chars().count() < 3 {
            continue;
        } else if TEST.is_match(&value.base) {
            *is_tests = true;
            *body = folded(formats.pop_front()??)?;
            fill_in(body, formats, statement)?;
        } else if formats.len() == 1 {
            let lines = formats.pop_front()??;
            let are_forms = lines.len() > 1
                && lines
                    .iter()
                    .all(|it| matches!(it[..], [Cell::Literal(_), ..]));
            *body = if are_forms {
                vec![Row::Either(lines)]
            } else {
                folded(lines)?
            };
        } else if formats.len() > 1 {
            let forms = formats.drain(..).map(|lines| Some(lines?.concat()));
            *body = vec![Row::Either(forms.collect::<Option<_>>()?)];
        } else if value.base.chars().count() > 4 || !value.base.is_ascii() {
            let listed = forms_in(&statement.input, &statement.inlines);
            *body =
                vec![Row::Either(listed.or_else(|| {
                    forms_in(&statement.story, &statement.inlines)
                })?)];
        }
    }
    Some(())
}

/// The forms of a query, where a list shows them: `1 x y`: do this; `2 x`: do that.
pub fn forms_in(blocks: &[Paragraph], inlines: &Inlines) -> Option<Vec<Line>> {
    let items = blocks
        .iter()
        .filter(|block| block.kind == ParagraphKind::ListItem);
    let forms: Vec<_> = items
        .filter_map(|item| form_at_start(&item.text, inlines))
        .collect();
    (forms.len() > 1).then_some(forms)
}

pub fn form_at_start(text: &str, inlines: &Inlines) -> Option<Line> {
    static START: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r#"^(?:(?:type|query|タイプ|クエリ) ?(?:<f>|\d)? ?[:：.(]? ?)?["'«“]?((?:(?:<f>|<c>|\d|[+?!-]) ?)+)"#,
        )
    });
    let mut formula = inlines.as_formula(&START.captures(text)?[1], true);
    formula
        .0
        .pop_if(|last| matches!(last, Node::Space | Node::Symbol('-')));
    if let Some(first) = formula.0.first_mut()
        && let Node::Symbol(sign @ ('+' | '-' | '?' | '!')) = first
    {
        *first = Node::Code(sign.to_string());
    }
    line(&formula).filter(|cells| matches!(cells[..], [Cell::Literal(_), ..]))
}
