//! Reads a sentence that says what a line holds: "Each of the next m lines contains two
//! integers u and v (1 ≤ u, v ≤ n) — the ends of an edge."

use super::claims::Claim;
use super::layout::{Cell, RoundCount, Value, cells_of};
use super::sentences::{Operands, relations};
use super::term::{Mention, Term};
use super::{format, term_parser};
use crate::statement::page::{Formula, Inlines, Node, pattern};
use regex_lite::Regex;
use std::sync::LazyLock;

#[derive(Clone)]
pub struct LineSentence {
    /// The part that introduces values.
    pub head: String,
    /// What stands in brackets, anywhere in it.
    pub remarks: Vec<String>,
    /// The part that says what they mean.
    pub description: String,
    /// How many such lines there are, if it says so.
    pub lines: Option<Term>,
    pub cells: Vec<Cell>,
    /// It introduces words or characters.
    pub is_of_text: bool,
    pub counts_tests: bool,
    /// It is about each of many lines.
    pub is_in_rounds: bool,
}

struct LinePatterns {
    introduces: Regex,
    only_claims: Regex,
    description: Regex,
    remark: Regex,
    text_noun: Regex,
    text_after_a_dash: Regex,
    not_introduced: Regex,
    ordinal: Regex,
    lines: Regex,
    spelt_lines: Regex,
    goes_on: Regex,
    count: Regex,
    length: Regex,
    no_name: Regex,
    tests: Regex,
}

static PATTERNS: LazyLock<LinePatterns> = LazyLock::new(|| LinePatterns {
    introduces: pattern(
        r"\b(lines?|rows|follows?|followed|then|finally|contains?|(is|are) (given|(described|denoted|represented|characterized|specified|defined) (by|as|with))|cases? is|(input|case|testcase|test|query|description)s? (\w+ )?(consists?|begins|starts|has))\b",
    ),
    only_claims: pattern(
        r"guaranteed that|^(if|note|additional|the (string|grid|graph|array|sequence|tree|characters?)|each character|the <f>-th character)\b",
    ),
    description: pattern(
        r" ?— ?| –|– | -+ |: [a-z]|,? (where|which|that|denot\w+|represent\w+|describ\w+|indicat\w+|meaning|specifying|corresponding|signifying|standing for|<f> being|is (the )?(length|size) of)\b|, the ",
    ),
    remark: pattern(r"\([^()]*\)"),
    text_noun: pattern(
        r"\b(strings?|characters?|letters?|words?|symbols?|patterns?|(bracket|DNA) sequence)\b",
    ),
    text_after_a_dash: pattern(r"^( ?[—–-] ?|,? which is )an? ([\w-]+ )?string\b"),
    not_introduced: pattern(r"(number|length|size)s? of (the |an? )?(\w+ )?\w+"),
    ordinal: pattern(r"^ ?-? ?(th|st|nd|rd)\b"),
    lines: pattern(r"^ (\w+ )?(lines|rows)\b|^ line contains"),
    spelt_lines: pattern(
        r"(?:each of the (?:next |following )?(two|three|four) lines|\b(two|three|four) lines(?:,? each|[^.]*-th of them))",
    ),
    goes_on: pattern(r"\bfollowed (on the same line )?by "),
    count: pattern(
        r"^ (?:(?:space|single|prime|even|odd|pairwise|non|lower|upper|distinct|different|positive|negative|separated|integer|binary|latin|english|small|capital|natural|real|more|case)[\w-]*,? )*(inter?gers|numbers|values|elements|strings|words|(characters|letters|symbols|digits|bits))\b",
    ),
    length: pattern(r"(length|size)( of| exactly| equal to)? $"),
    no_name: pattern(
        r"\b(from|to|between|than|most|least|exceeding|numbered|or|by|modulo|in|between . and) $",
    ),
    tests: pattern(
        r"number (\w+ ){0,3}(test[ -]?cases|tests|(data ?)?sets|cases|scenarios)|<f> test ?cases",
    ),
});

impl LineSentence {
    /// `is_declared` tells the names that earlier sentences have introduced.
    pub fn read(
        inlines: &Inlines,
        text: &str,
        is_declared: &dyn Fn(&Mention) -> bool,
    ) -> Option<Self> {
        let patterns = &*PATTERNS;
        let text_without_remarks = patterns.remark.replace_all(text, "");
        if !patterns.introduces.is_match(&text_without_remarks)
            || patterns.only_claims.is_match(text)
        {
            return None;
        }
        let plain = &*text_without_remarks;
        let remarks: Vec<_> = patterns
            .remark
            .find_iter(text)
            .map(|it| it.as_str().to_string())
            .collect();
        // The first cut after which the head still introduces something.
        let cuts = patterns
            .description
            .find_iter(plain)
            .map(|cut| cut.start())
            .chain([plain.len()]);
        let mut sentences = cuts.map(|cut| {
            let nouns = patterns.not_introduced.replace_all(&plain[..cut], "");
            let mut sentence = Self {
                head: plain[..cut].into(),
                remarks: remarks.clone(),
                description: plain[cut..].into(),
                lines: None,
                cells: Vec::new(),
                is_of_text: patterns.text_noun.is_match(&nouns)
                    || patterns.text_after_a_dash.is_match(&plain[cut..]),
                counts_tests: patterns.tests.is_match(plain),
                is_in_rounds: false,
            };
            sentence.read_head(inlines, &plain[..cut], is_declared);
            sentence
        });
        let first = sentences
            .find(|it| it.lines.is_some() || !it.cells.is_empty() || it.head.contains("integer"))?;
        let says_how_many = first.lines.is_some() && !plain.contains("contain");
        let mut sentence = if !first.cells.is_empty() || says_how_many {
            first
        } else {
            sentences.find(|it| !it.cells.is_empty()).unwrap_or(first)
        };
        // "an integer k — the size of the set, followed by k integers".
        if let Some(link) = patterns.goes_on.find(&sentence.description) {
            let (own, rest) = sentence.description.split_at(link.start());
            let next = Self::read(inlines, rest, is_declared).filter(|it| it.lines.is_none());
            if let Some(next) = next {
                sentence.description = format!("{own}{}", next.description);
                sentence.head += &format!(" {}", next.head);
                sentence.cells.extend(next.cells);
            }
        }
        if let Some(found) = patterns
            .spelt_lines
            .captures(plain)
            .filter(|_| !sentence.cells.is_empty())
        {
            let count = found.get(1).or(found.get(2))?.as_str();
            sentence.lines = sentence.lines.or(Operands(inlines).number(count));
        }
        if sentence.cells.is_empty() && sentence.head.contains("integer") {
            sentence.cells = names_in_relations(inlines, text, is_declared);
        }
        sentence.name_by_relations(&names_in_relations(inlines, text, is_declared));
        (sentence.lines.is_some() || !sentence.cells.is_empty()).then_some(sentence)
    }

    fn read_head(&mut self, inlines: &Inlines, head: &str, is_declared: &dyn Fn(&Mention) -> bool) {
        let patterns = &*PATTERNS;
        // A count that waits for its name, and whether it counts characters.
        let mut count: Option<(Term, bool)> = None;
        for (at, mark) in head.char_indices() {
            let Some(formula) = &inlines.formula(mark).and_then(as_list) else {
                continue;
            };
            let before = &head[..at];
            let after = &head[at + mark.len_utf8()..];
            let single = term_parser::single(formula);
            if patterns.ordinal.is_match(after)
                || patterns.no_name.is_match(before) && !patterns.lines.is_match(after)
            {
                continue;
            } else if patterns.lines.is_match(after) {
                self.lines = self.lines.take().or(single);
            } else if let Some(noun) = patterns.count.captures(after) {
                // The length of a string may be a new name, which the phrases then define.
                let is_glued = noun.get(2).is_some();
                let is_known = |it: &Term| !is_glued || it.mentions().into_iter().all(is_declared);
                count = single.filter(is_known).map(|count| (count, is_glued));
            } else if patterns.length.is_match(before)
                && single
                    .as_ref()
                    .is_some_and(|it| is_a_length(it, self.is_of_text, is_declared))
            {
                count = count.or(single
                    .filter(|_| !self.is_of_text)
                    .map(|count| (count, false)));
            } else if let Some(list) = term_parser::list(&formula.without_spaces()) {
                let list = if let [Term::Tuple(all)] = &list[..] {
                    all.clone()
                } else {
                    list
                };
                let terms: Vec<_> = list.into_iter().map(|term| (term, false)).collect();
                let mut cells = cells_of(&terms)
                    .or_else(|| format::line(formula))
                    .unwrap_or_default();
                cells.retain(|cell| match cell {
                    // The count of tests often shares its name with a string.
                    Cell::One(value) => {
                        !is_declared(&mention_of(value))
                            || (value.base == "t" && before.ends_with("string "))
                    }
                    Cell::Many { .. } => true,
                    Cell::Literal(_) => false,
                });
                self.cells.extend(cells);
            }
        }
        // "an array a of n integers a_1, …, a_n" names it twice.
        let cells = self.cells.clone();
        let is_many = |base: &str| {
            cells
                .iter()
                .any(|it| matches!(it, Cell::Many { value, .. } if value.base == base))
        };
        self.cells
            .retain(|cell| !matches!(cell, Cell::One(value) if is_many(&value.base)));
        self.cells.dedup_by(|a, b| matches!((a, b), (Cell::One(a), Cell::One(b)) if a.base == b.base && a.indices == b.indices));
        self.apply_count(count);
    }

    /// In "n integers (1 ≤ a_i ≤ 9)", only the bounds tell the name.
    fn name_by_relations(&mut self, named: &[Cell]) {
        let names = || named.iter().filter_map(Cell::value);
        let is_new = |name: &&Value| {
            self.cells
                .iter()
                .filter_map(Cell::value)
                .all(|it| it.base != name.base)
        };
        let name = names()
            .find(|it| !it.indices.is_empty())
            .or(names().find(is_new));
        if let Some(Cell::Many { value, .. }) = self.cells.last_mut()
            && value.base.starts_with('#')
            && let Some(name) = name
        {
            value.base.clone_from(&name.base);
        }
    }

    fn apply_count(&mut self, count: Option<(Term, bool)>) {
        let unnamed = || Value {
            base: if self.is_of_text { "#s" } else { "#a" }.into(),
            ..Value::default()
        };
        let Some((count, is_glued)) = count else {
            if self.is_of_text && self.cells.is_empty() {
                self.cells.push(Cell::One(unnamed()));
            }
            return;
        };
        if count == Term::Number(self.cells.len() as i128) {
            return;
        }
        let is_the_count = |value: &Value| count.mentions().iter().any(|it| it.base == value.base);
        let value = match self.cells.last_mut() {
            Some(Cell::Many { is_glued: own, .. }) => return *own |= is_glued,
            Some(Cell::One(value)) if !is_the_count(value) => {
                let value = value.clone();
                self.cells.pop();
                value
            }
            _ => unnamed(),
        };
        self.cells.push(Cell::Many {
            value,
            rounds: RoundCount::of(count),
            is_glued,
        });
    }
}

/// A formula that lists values. `a_1 < … < a_n` does, and no other relation.
fn as_list(formula: &Formula) -> Option<Formula> {
    let is_a_run = formula.0.contains(&Node::Symbol('…'))
        && matches!(formula.0[..], [Node::Name(_), Node::Sub(_), ..]);
    let parted = |node: &Node| {
        if node.is_relation() {
            Node::Symbol(',')
        } else {
            node.clone()
        }
    };
    (is_a_run || !formula.has_relation()).then(|| Formula(formula.0.iter().map(parted).collect()))
}

/// In "the length n of the array", n is new. A string's length may have a name of its own.
fn is_a_length(term: &Term, is_of_text: bool, is_declared: &dyn Fn(&Mention) -> bool) -> bool {
    is_of_text || term.mentions().into_iter().all(is_declared)
}

pub fn mention_of(value: &Value) -> Mention {
    let index = |index: &Option<Term>| index.clone().unwrap_or(Term::name("i"));
    Mention {
        base: value.base.clone(),
        indices: value.indices.iter().map(index).collect(),
    }
}

/// For "two integers 1 ≤ l ≤ r ≤ n".
fn names_in_relations(
    inlines: &Inlines,
    text: &str,
    is_declared: &dyn Fn(&Mention) -> bool,
) -> Vec<Cell> {
    let mut claims = Vec::new();
    for formula in inlines.formulas_in(text).filter(|it| it.has_relation()) {
        relations::read(&formula.without_spaces(), &mut claims);
    }
    let mut names: Vec<&Mention> = Vec::new();
    for claim in &claims {
        let Claim::Condition(condition) = claim else {
            continue;
        };
        for name in condition.parts().iter().filter_map(Term::as_mention) {
            if !names.contains(&name)
                && !is_declared(name)
                && !["i", "j"].contains(&name.base.as_str())
            {
                names.push(name);
            }
        }
    }
    names
        .into_iter()
        .map(|name| Cell::One(Value::named(name)))
        .collect()
}
