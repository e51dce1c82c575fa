//! Reads a layout from sentences, as Codeforces and CSES give it.

use super::format::{form_at_start, forms_in};
use super::layout::{Cell, RoundCount, Row};
use super::line_sentence::{LineSentence, mention_of};
use super::term::{Mention, Term};
use crate::statement::page::{Inlines, Node, Statement, pattern};
use regex_lite::Regex;
use std::sync::LazyLock;

/// What a sentence of the input's section does for the layout.
pub enum Part {
    Introduces(LineSentence),
    /// It shows forms of a query.
    Forms(Vec<Vec<Cell>>),
    Other,
}

impl Part {
    pub fn cells(&self) -> Vec<&Cell> {
        match self {
            Self::Introduces(sentence) => sentence.cells.iter().collect(),
            Self::Forms(forms) => forms.iter().flatten().collect(),
            Self::Other => Vec::new(),
        }
    }
}

/// Tells the part of each sentence. With each comes whether it starts an item of a list.
pub fn parts(inlines: &Inlines, sentences: &[(&str, bool)]) -> Vec<Part> {
    static QUOTED: LazyLock<Regex> = LazyLock::new(|| pattern(r#"["“«]([^"“”«»]+)["”»]|(<c>)"#));
    static EACH_TEST: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"\btest ?cases?\b|\beach (test|description|query|game)"));
    let mut declared: Vec<Mention> = Vec::new();
    let mut tests = None;
    let mut is_in_rounds = false;
    let mut parts = Vec::new();
    for (number, &(text, starts_an_item)) in sentences.iter().enumerate() {
        let quoted = QUOTED
            .find_iter(text)
            .filter_map(|it| form_at_start(it.as_str(), inlines));
        let mut forms: Vec<_> = quoted.filter(|cells| cells.len() > 1).collect();
        if starts_an_item && let Some(form) = form_at_start(text, inlines) {
            forms = vec![form];
        }
        let is_declared = |name: &Mention| is_among(&declared, name, true);
        if let Some(form) = form_after_a_condition(inlines, text, &is_declared)
            && (is_in_rounds || leave_to_the_forms(&mut parts))
        {
            is_in_rounds = true;
            forms = vec![form];
        }
        let is_declared = |name: &Mention| is_among(&declared, name, is_in_rounds);
        let mut part = match LineSentence::read(inlines, text, &is_declared) {
            _ if is_in_rounds && !forms.is_empty() => Part::Forms(forms),
            Some(sentence) => Part::Introduces(sentence),
            None => Part::Other,
        };
        if let Part::Introduces(sentence) = &mut part {
            let is_called_t = matches!(&sentence.cells[..], [Cell::One(value)] if value.base.eq_ignore_ascii_case("t"));
            let tests_follow = sentences[number..]
                .iter()
                .any(|(text, _)| EACH_TEST.is_match(text));
            sentence.counts_tests |= is_called_t && tests_follow;
            if sentence.counts_tests && declared.is_empty() && sentence.cells.len() == 1 {
                tests = sentence.cells[0]
                    .value()
                    .map(|value| Term::Mention(mention_of(value)));
            } else {
                sentence.counts_tests = false;
            }
            sentence.lines.take_if(|lines| {
                tests
                    .as_ref()
                    .is_some_and(|tests| lines.all().contains(&tests))
            });
            is_in_rounds |= sentence.lines.is_some();
            let is_line_of_rounds = is_in_rounds;
            sentence.is_in_rounds = is_in_rounds;
            mark(&mut sentence.cells, number, is_line_of_rounds);
            if !is_line_of_rounds {
                declared.extend(
                    sentence
                        .cells
                        .iter()
                        .filter_map(Cell::value)
                        .map(mention_of),
                );
            }
            is_in_rounds &= sentence.cells.is_empty();
        } else if let Part::Forms(forms) = &mut part {
            forms.iter_mut().for_each(|cells| mark(cells, number, true));
        }
        parts.push(part);
    }
    parts
}

fn is_among(declared: &[Mention], name: &Mention, is_in_rounds: bool) -> bool {
    let is_its_array = |it: &Mention| name.indices.is_empty() && it.base == name.base;
    declared
        .iter()
        .any(|it| it == name || (is_its_array(it) && !is_in_rounds))
}

/// "If t = 1, it is followed by two integers l and r."
fn form_after_a_condition(
    inlines: &Inlines,
    text: &str,
    is_declared: &dyn Fn(&Mention) -> bool,
) -> Option<Vec<Cell>> {
    static CONDITION: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"^if (?:(?:<f>|the (?:\w+ )?type) (?:is|equals) )?(<f>|\d),? (.*\b(?:follow\w*|next|rest)\b.*)",
        )
    });
    let found = CONDITION.captures(text)?;
    let condition = inlines.as_formula(&found[1], false).without_spaces();
    let ([Node::Number(tag)] | [.., Node::Symbol('='), Node::Number(tag)]) = &condition[..] else {
        return None;
    };
    let line = LineSentence::read(inlines, &format!("then {}", &found[2]), is_declared)?;
    Some(
        [
            vec![Cell::Literal(Term::Number(tag.parse().ok()?))],
            line.cells,
        ]
        .concat(),
    )
}

/// Takes back the type that the last lines were said to start with, since each form has its own.
fn leave_to_the_forms(parts: &mut [Part]) -> bool {
    let introduces = |part: &&mut Part| matches!(part, Part::Introduces(_));
    match parts.iter_mut().rfind(introduces) {
        Some(Part::Introduces(sentence)) if sentence.is_in_rounds && sentence.cells.len() == 1 => {
            sentence.cells.clear();
            true
        }
        _ => false,
    }
}

fn mark(cells: &mut [Cell], sentence: usize, is_in_rounds: bool) {
    for cell in cells {
        let runs = is_in_rounds || matches!(cell, Cell::Many { .. });
        let Some(value) = cell.value_mut() else {
            continue;
        };
        value.sentence = Some(sentence);
        if value.base.starts_with('#') {
            value.base += &sentence.to_string();
        }
        for index in value.indices.iter_mut().filter(|_| runs) {
            index.take_if(|index| matches!(index.as_name(), Some("i" | "j" | "k")));
        }
    }
}

pub fn layout(statement: &Statement, parts: &[Part]) -> Option<Vec<Row>> {
    let mut rows = Vec::new();
    let mut tests = None;
    // A count of lines whose content is still to come, and the forms that were shown for them.
    let mut open: Option<(Term, Vec<Vec<Cell>>)> = None;
    let close = |(count, forms): (Term, Vec<_>)| {
        let forms = if forms.is_empty() {
            forms_in(&statement.story, &statement.inlines)?
        } else {
            forms
        };
        Some(repeat(count, Row::Either(forms)))
    };
    for part in parts {
        match part {
            Part::Other => {}
            Part::Forms(forms) => open.as_mut()?.1.extend(forms.clone()),
            Part::Introduces(LineSentence {
                lines,
                cells,
                counts_tests,
                ..
            }) => {
                if let Some(ended) = open.take_if(|(count, forms)| {
                    !forms.is_empty() || lines.as_ref().is_some_and(|it| it != count)
                }) {
                    rows.push(close(ended)?);
                }
                let line = Row::Line(cells.clone());
                match lines.clone().or(open.take().map(|(count, _)| count)) {
                    Some(count) if cells.is_empty() => open = Some((count, Vec::new())),
                    Some(count) => {
                        open = None;
                        rows.push(repeat(count, line));
                    }
                    None if cells.is_empty() => {}
                    None => add_line(&mut rows, cells),
                }
                if *counts_tests {
                    tests = cells[0]
                        .value()
                        .map(|value| Term::Mention(mention_of(value)));
                }
            }
        }
    }
    rows.extend(open.map(close).map_or(Some(None), |row| row.map(Some))?);
    if let Some(count) = tests {
        let body = rows.split_off(1);
        (!body.is_empty()).then_some(())?;
        rows.push(Row::Repeat {
            rounds: RoundCount::of(count),
            rows: body,
            is_tests: true,
        });
    }
    (!rows.is_empty()).then_some(rows)
}

/// A sentence after one about many lines may still be about those.
fn add_line(rows: &mut Vec<Row>, cells: &[Cell]) {
    if let Some(Row::Repeat { rows: body, .. }) = rows.last_mut()
        && let [Row::Line(line)] = &mut body[..]
        && let [cell] = cells
        && let Some(mut value) = cell.value().cloned()
    {
        let is_in_a_table = value.indices.len() == 2;
        value.indices.fill(None);
        let is_counted_in_line = |count: &Term| {
            let mut values = line.iter().filter_map(Cell::value);
            values.any(|it| count.as_mention().is_some_and(|name| name.base == it.base))
        };
        if let Cell::Many { rounds, .. } = cell
            && is_counted_in_line(&rounds.count)
        {
            return line.push(cell.clone());
        } else if let [Cell::Many { value: unnamed, .. }] = &mut line[..]
            && is_in_a_table
            && unnamed.base.starts_with('#')
        {
            return *unnamed = value;
        }
    }
    rows.push(Row::Line(cells.to_vec()));
}

fn repeat(count: Term, row: Row) -> Row {
    Row::Repeat {
        rounds: RoundCount::of(count),
        rows: vec![row],
        is_tests: false,
    }
}
