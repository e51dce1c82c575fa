//! Makes a spec that accepts every sample, or else one that waits for its layout.

use super::assemble::{Aim, Assembled, assemble};
use super::claims::{Claim, Clause, Property};
use super::format;
use super::knowledge::Knowledge;
use super::layout::{Cell, Row, cells_mut};
use super::line_sentence::mention_of;
use super::prose::{self, Part};
use super::solution::{self, Seen};
use super::sources::Sentences;
use super::table::Table;
use super::term::Mention;
use crate::model::Failure;
use crate::source::syntax::steps_of;
use crate::spec::syntax::{self, Expr, Line, Range, Value};
use crate::spec::{self, Unusable};
use crate::statement::page::Statement;

const FILL_IN: &str =
    "Fill in each question mark from the statement. For sums: require sum(n) <= 2e5";
const NO_LAYOUT: &str = "The order of the values is not known. Once the solution reads them, --helper spec fills it in.";
/// More sentences than this are not tried one by one for the fault.
const MOST_SUSPECTS: usize = 40;
const LONGEST_QUOTE: usize = 400;
/// Leaves room for the layout, within the limit of a spec.
const MOST_QUOTED_BYTES: usize = 12_000;

pub struct Draft {
    pub text: String,
    /// What the user should know about it.
    pub remark: Option<String>,
}

/// Where the page does not give the layout, the solution's `source` may.
pub fn from_statement(statement: &Statement, source: Option<&str>) -> Draft {
    let sources = Sentences::of(statement);
    let samples: Vec<_> = statement
        .samples
        .iter()
        .map(|[input, _]| input.as_bytes())
        .collect();
    let layouts = [
        format::layout(statement, false),
        format::layout(statement, true),
        prose::layout(statement, &sources.parts),
    ];
    let layouts = layouts
        .into_iter()
        .flatten()
        .flat_map(with_words_for_arrays);
    let of_solution =
        || Some(solution_layout(source?, &sources, &samples)).filter(|rows| !rows.is_empty());
    let stated = { layouts }.find_map(|rows| fitted(&rows, &sources, &samples));
    stated
        .or_else(|| fitted(&of_solution()?, &sources, &samples))
        .unwrap_or_else(|| waiting(&sources))
}

/// The layout, and then the same with one array as a word: `C_1 … C_W` may have no spaces.
fn with_words_for_arrays(rows: Vec<Row>) -> Vec<Vec<Row>> {
    let mut layouts = vec![rows.clone()];
    for at in 0..cells_mut(&mut rows.clone()).len().min(MOST_SUSPECTS) {
        let mut other = rows.clone();
        if let Cell::Many { is_glued, .. } = cells_mut(&mut other).swap_remove(at) {
            *is_glued ^= true;
            layouts.push(other);
        }
    }
    layouts
}

/// `waiting` is a spec that has a page's sentences and no layout yet, if there is one.
pub fn from_solution(source: &str, waiting: Option<&str>, samples: &[&[u8]]) -> Draft {
    let sources = Sentences::of_quotes(&waiting.and_then(quotes_of).unwrap_or_default());
    let mut rows = solution_layout(source, &sources, samples);
    if rows.is_empty() {
        rows.push(Row::Unclear("No `input!` call was found.".into()));
    }
    fitted(&rows, &sources, samples).unwrap_or_else(|| {
        let table = Table::of(&rows);
        let clauses = &sources.clauses;
        let mut lines = quoted(build(&table, &sources, clauses, Aim::Spec), &sources);
        let probe = build(&table, &sources, clauses, Aim::Probe);
        let remark = misfit(&probe.lines, samples).map(|failure| {
            let cause = failure
                .message
                .split_once(": ")
                .map_or(&*failure.message, |(_, cause)| cause);
            format!("a sample contradicts the draft: {cause}")
        });
        // A `?` keeps a draft that is known to be wrong from being used.
        lines.splice(
            0..0,
            remark
                .iter()
                .flat_map(|it| [Line::Comment(it.clone()), unknown_line()]),
        );
        lines.insert(0, Line::Comment(FILL_IN.into()));
        Draft {
            text: syntax::print(&lines),
            remark,
        }
    })
}

/// Whether a spec has only a page's sentences, so that nothing is lost by drafting it again.
pub fn is_waiting_for_a_layout(text: &str) -> bool {
    quotes_of(text).is_some()
}

fn quotes_of(text: &str) -> Option<Vec<String>> {
    let lines = syntax::parse(text).ok()?.lines;
    let quote = |line: &Line| {
        if let Line::Assume(quote) = line {
            Some(quote.clone())
        } else {
            None
        }
    };
    let quotes: Vec<_> = lines[1..].iter().map(quote).collect::<Option<_>>()?;
    (text == waiting_text(&quotes)).then_some(quotes)
}

fn waiting_text(quotes: &[String]) -> String {
    let mut lines = vec![Line::Comment(NO_LAYOUT.into()), unknown_line()];
    lines.extend(quotes.iter().cloned().map(Line::Assume));
    syntax::print(&lines)
}

fn waiting(sources: &Sentences) -> Draft {
    let is_telling = |clause: &&Clause| {
        let introduces = |number: usize| matches!(sources.parts[number], Part::Introduces(_));
        let is_a_claim = |claim: &Claim| !matches!(claim, Claim::About(_, Property::NamesALength));
        clause.claims.iter().any(is_a_claim) || clause.number.is_some_and(introduces)
    };
    let quotes = quotes(
        sources
            .clauses
            .iter()
            .filter(is_telling)
            .map(|it| &it.sentence),
    );
    let remark = "the page does not give the order of the values; write the solution, then draft it by --helper spec";
    Draft {
        text: waiting_text(&quotes),
        remark: Some(remark.into()),
    }
}

fn unknown_line() -> Line {
    let value = Value::Range(Range::exactly(Expr::Unknown));
    Line::Fields(vec![syntax::Field::unnamed(value)])
}

/// A clause that the samples contradict, as it was read, is only quoted.
fn fitted(rows: &[Row], sources: &Sentences, samples: &[&[u8]]) -> Option<Draft> {
    let table = Table::of(rows);
    let fits = |clauses: &Vec<Clause>| {
        let probe = build(&table, sources, clauses, Aim::Probe).lines;
        spec::parse(&syntax::print(&probe)).is_ok() && misfit(&probe, samples).is_none()
    };
    let clauses = readings(&sources.clauses).find(fits)?;
    let mut lines = quoted(build(&table, sources, &clauses, Aim::Spec), sources);
    let is_unfinished = match spec::parse(&syntax::print(&lines)) {
        Ok(_) => false,
        Err(Unusable::Unfinished { .. }) => true,
        Err(Unusable::Faulty(_)) => return None,
    };
    lines.splice(0..0, is_unfinished.then(|| Line::Comment(FILL_IN.into())));
    let remark = is_unfinished.then(|| "it is not used until each `?` is filled in".into());
    Some(Draft {
        text: syntax::print(&lines),
        remark,
    })
}

/// The clauses as they were read, and then with one of them given up, or one whole sentence.
fn readings(all: &[Clause]) -> impl Iterator<Item = Vec<Clause>> {
    let claiming = (0..all.len())
        .rev()
        .filter(|&at| !all[at].claims.is_empty());
    let mut suspects: Vec<Vec<usize>> = claiming.take(MOST_SUSPECTS).map(|at| vec![at]).collect();
    let of_sentence = |at: usize| {
        Vec::from_iter((0..all.len()).filter(|&it| all[it].sentence == all[at].sentence))
    };
    let mut sentences: Vec<_> = suspects
        .iter()
        .map(|it| of_sentence(it[0]))
        .filter(|it| it.len() > 1)
        .collect();
    sentences.dedup();
    suspects.extend(sentences);
    let without = move |suspect: &[usize], keeps_relations: bool| {
        let mut clauses = all.to_vec();
        let mut has_changed = false;
        for &at in suspect {
            let clause = &mut clauses[at];
            clause
                .claims
                .retain(|claim| keeps_relations && matches!(claim, Claim::Condition(_)));
            let is_whole = clause.claims.len() == all[at].claims.len();
            clause.require(is_whole);
            has_changed |= !is_whole;
        }
        has_changed.then_some(clauses)
    };
    // Plain relations are seldom misread, so they are given up last.
    let others = [true, false].into_iter().flat_map(move |keeps| {
        suspects
            .clone()
            .into_iter()
            .filter_map(move |it| without(&it, keeps))
    });
    [all.to_vec()].into_iter().chain(others)
}

fn build(table: &Table, sources: &Sentences, clauses: &[Clause], purpose: Aim) -> Assembled {
    assemble(
        table,
        Knowledge::of(table, clauses),
        sources.topics,
        purpose,
    )
}

/// The lines, and then an `assume` for each clause that is left over.
fn quoted(
    Assembled {
        mut lines,
        left_over,
    }: Assembled,
    sources: &Sentences,
) -> Vec<Line> {
    let words = left_over.iter().map(|&at| &sources.clauses[at].words);
    lines.extend(quotes(words).into_iter().map(Line::Assume));
    lines
}

fn quotes<'a>(sentences: impl Iterator<Item = &'a String>) -> Vec<String> {
    let mut quotes: Vec<String> = Vec::new();
    for sentence in sentences {
        let mut quote: String = sentence
            .replace(char::is_control, " ")
            .chars()
            .take(LONGEST_QUOTE)
            .collect();
        quote.extend((sentence.chars().count() > LONGEST_QUOTE).then_some('…'));
        if quotes.iter().map(String::len).sum::<usize>() > MOST_QUOTED_BYTES {
            quotes.push("The statement has more constraints.".into());
            break;
        } else if !quotes.iter().any(|earlier| repeats(&quote, earlier)) {
            quotes.push(quote);
        }
    }
    quotes
}

/// Whether a sentence says little that an earlier one has not: a story often repeats a constraint.
fn repeats(sentence: &str, earlier: &str) -> bool {
    const FRAME: &str = "it is guaranteed guarantees that here to the given input in";
    let words = |text: &str| -> Vec<String> {
        let words = text
            .split(|it: char| it.is_whitespace() || ",.、。".contains(it))
            .map(str::to_lowercase);
        words
            .filter(|word| !word.is_empty() && !FRAME.split(' ').any(|it| it == word))
            .collect()
    };
    let known = words(earlier);
    words(sentence).iter().all(|word| {
        known
            .iter()
            .any(|it| it.trim_end_matches('s') == word.trim_end_matches('s'))
    })
}

fn misfit(lines: &[Line], samples: &[&[u8]]) -> Option<Failure> {
    let spec = spec::parse(&syntax::print(lines)).ok()?;
    samples
        .iter()
        .find_map(|sample| spec::validate(&spec, sample).err())
}

fn solution_layout(source: &str, sources: &Sentences, samples: &[&[u8]]) -> Vec<Row> {
    let rows = solution::layout(&steps_of(source));
    let seen = seen_in(&rows, samples);
    let mut rows = solution::with_line_ends(rows, &mut seen.into_iter());
    let introduced = stated_names(sources, true);
    let is_ordered = !introduced.is_empty();
    let names = if is_ordered {
        [introduced, stated_names(sources, false)].concat()
    } else {
        stated_names(sources, false)
    };
    let mut unique: Vec<Mention> = Vec::new();
    for name in names {
        let is_fixed = |it: &Mention| {
            it.indices
                .iter()
                .any(|index| matches!(index, super::term::Term::Number(_)))
        };
        if !unique
            .iter()
            .any(|it| it.base == name.base && (*it == name || !is_fixed(it) || !is_fixed(&name)))
        {
            unique.push(name);
        }
    }
    solution::match_names(&mut rows, &unique, is_ordered);
    // A sentence's unsaid subjects are the values that it introduced.
    let introduced = sources
        .parts
        .iter()
        .flat_map(Part::cells)
        .filter_map(Cell::value);
    for stated in introduced {
        let values = cells_mut(&mut rows).into_iter().filter_map(Cell::value_mut);
        values
            .filter(|it| it.is_called(&stated.base))
            .for_each(|it| it.sentence = it.sentence.or(stated.sentence));
    }
    rows
}

/// The names that sentences introduce, or else those that their claims are about.
fn stated_names(sources: &Sentences, are_introduced: bool) -> Vec<Mention> {
    if are_introduced {
        return sources
            .parts
            .iter()
            .flat_map(Part::cells)
            .filter_map(Cell::value)
            .map(mention_of)
            .collect();
    }
    let terms = sources
        .clauses
        .iter()
        .flat_map(|clause| &clause.claims)
        .flat_map(|claim| match claim {
            Claim::Condition(test) => test.parts(),
            Claim::About(subjects, _) => subjects,
            _ => &[],
        });
    let names = terms
        .flat_map(|term| term.mentions())
        .filter(|it| !["i", "j"].contains(&it.base.as_str()));
    names.cloned().collect()
}

/// What the samples show of each value's place on its line.
fn seen_in(rows: &[Row], samples: &[&[u8]]) -> Vec<Option<Seen>> {
    let table = Table::of(rows);
    let mut seen: Vec<Option<Seen>> = vec![None; table.variables.len()];
    let probe = build(&table, &Sentences::default(), &[], Aim::NumberedProbe);
    let Ok(spec) = spec::parse(&syntax::print(&probe.lines)) else {
        return seen;
    };
    for sample in samples {
        let places = spec::places(&spec, sample).unwrap_or_default();
        for (at, place) in places.iter().enumerate() {
            let Some(id) = place
                .name
                .strip_prefix('v')
                .and_then(|id| id.parse::<usize>().ok())
            else {
                continue;
            };
            let previous = at.checked_sub(1).map(|at| &places[at]);
            let starts_a_line =
                previous.is_none_or(|it| sample[it.bytes.end..place.bytes.start].contains(&b'\n'));
            let own = seen[id].get_or_insert(Seen {
                starts_a_line,
                shares_its_line: None,
            });
            if previous.is_some_and(|it| it.name == place.name) && own.shares_its_line != Some(true)
            {
                own.shares_its_line = Some(!starts_a_line);
            }
        }
    }
    seen
}
