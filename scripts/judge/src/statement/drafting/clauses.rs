//! Cuts a sentence into clauses, and reads each as strictly as its place in the statement asks.

use super::claims::{Claim, Clause, Property};
use super::layout::Cell;
use super::line_sentence::{LineSentence, mention_of};
use super::sentences::{
    self, Meaning, claims_nothing, is_filler, limits, negates, only_explains, restricts,
    restricts_a_number,
};
use super::term::Term;
use crate::spec::syntax::{Function, Operator};
use crate::statement::page::{Formula, Inlines, pattern};
use regex_lite::Regex;
use std::sync::LazyLock;

const LEAD: &str = r"^(.{0,40}\b(guar[ae]nteed|note|known),? that,? |additional constraints?( on the input)?: )?((in|for) (each|every) test ?case, )?";
const JOINT: &str = r",? and (that |also )?|; |, ";
const VERB: &str = r"\b(is|are|has|have|do|does|doesn't|don't|contains?|consists?|forms?|can|may|might|will|connects?|appears?|exists?)\b";
/// After these, what follows a joint may hold only at times, or of something that was just named.
const SCOPE: &str = r"\b(if|when|whenever|such that|so that|for|where|which|either|exists?|before|after|query|queries|not guaranteed|i\.e|that is)\b";

/// A sentence of which every word must be understood.
pub fn of_constraint(inlines: &Inlines, text: &str) -> Vec<Clause> {
    let whole = strictly(inlines, text);
    let pieces = split(inlines, text);
    if whole.is_understood() || pieces.len() < 2 {
        return vec![whole];
    }
    let read = |piece: &String| Clause {
        spans_tests: whole.spans_tests,
        ..strictly(inlines, piece)
    };
    pieces.iter().map(read).collect()
}

fn strictly(inlines: &Inlines, text: &str) -> Clause {
    let (mut clause, rest) = sentences::read(inlines, text, None, &|it| it != Meaning::Explanation);
    clause.require(is_filler(&rest) && !limits(&rest));
    if !clause.is_understood() && claims_nothing(inlines, text) {
        keep_only_the_kind(&mut clause);
    } else if limits(&rest) {
        keep_only_the_kind(&mut clause);
        clause.require(false);
    }
    clause
}

/// Parts "the graph is connected and has no cycles" into two clauses, each with the subject.
fn split(inlines: &Inlines, text: &str) -> Vec<String> {
    static PATTERNS: LazyLock<[Regex; 4]> =
        LazyLock::new(|| [LEAD, JOINT, VERB, SCOPE].map(pattern));
    let [lead, joint, verb, scope] = &*PATTERNS;
    let is_a_clause =
        |it: &str| verb.is_match(it) || inlines.formulas_in(it).any(Formula::has_relation);
    let mut start = lead.find(text).map_or(0, |it| it.end());
    if scope.is_match(&text[..start].replace("or each test", "")) {
        return vec![text.into()];
    }
    let mut pieces = Vec::new();
    let mut subject = "";
    for found in joint.find_iter(text) {
        let Some(left) = text.get(start..found.start()) else {
            continue;
        };
        let right = &text[found.end()..];
        let next = &right[..joint.find(right).map_or(right.len(), |it| it.start())];
        let is_in_brackets = left.matches('(').count() > left.matches(')').count();
        let is_bound_on = scope.is_match(left)
            || next.starts_with("so ")
            || scope.find(next).is_some_and(|it| it.start() == 0);
        if is_in_brackets || is_bound_on || !is_a_clause(left) || !is_a_clause(next) {
            continue;
        }
        pieces.push(with_subject(left, &mut subject, verb));
        start = found.end();
    }
    pieces.push(with_subject(&text[start..], &mut subject, verb));
    pieces
}

/// A piece that starts with its verb gets the last `subject`. Any other one sets that.
fn with_subject<'a>(piece: &'a str, subject: &mut &'a str, verb: &Regex) -> String {
    match verb.find(piece) {
        Some(found) if found.start() == 0 => return format!("{subject}{piece}"),
        Some(found) => *subject = &piece[..found.start()],
        None => {}
    }
    piece.into()
}

/// Drops the claims but for what tells a word from a number, without which no sample could be read.
fn keep_only_the_kind(clause: &mut Clause) {
    let names_a_word = |claim: &Claim| {
        matches!(
            claim,
            Claim::About(_, Property::Word | Property::Alphabet(_))
        )
    };
    let is_of_a_length = |claim: &Claim| match claim {
        Claim::About(_, Property::Meets(test)) => test
            .all()
            .iter()
            .any(|it| matches!(it, Term::Call(Function::Len, _))),
        _ => false,
    };
    let is_a_word = clause.claims.iter().any(names_a_word);
    clause
        .claims
        .retain(|claim| is_a_word && (names_a_word(claim) || is_of_a_length(claim)));
}

/// A constraint, or else the `next` sentence if that says the same in other words.
pub fn of_restated(inlines: &Inlines, text: &str, next: &str) -> Vec<Clause> {
    static RESTATES: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"^(that is[,:]|in other words[,:]|(すなわち|つまり)[、，,:：]?(以下を満たす。?)?)\s*",
        )
    });
    let own = of_constraint(inlines, text);
    let Some(lead) = RESTATES
        .find(next)
        .filter(|_| !own.iter().all(Clause::is_understood))
    else {
        return own;
    };
    let rest = &next[lead.end()..];
    let restated = strictly(inlines, rest);
    // If nothing follows the lead, a list does, whose items are constraints themselves.
    if restated.is_understood() && (rest.is_empty() || !restated.claims.is_empty()) {
        vec![restated]
    } else {
        own
    }
}

/// Another sentence of the input's section: a constraint, or one that only explains the lines.
pub fn of_remark(inlines: &Inlines, text: &str) -> Vec<Clause> {
    let mut clauses = of_constraint(inlines, text);
    if clauses.iter().all(Clause::is_understood) {
        return clauses;
    }
    let is_idle = |it: Meaning| {
        matches!(
            it,
            Meaning::Nothing | Meaning::Explanation | Meaning::Alphabet | Meaning::Word
        )
    };
    let (_, rest) = sentences::read(inlines, text, Some(&[]), &is_idle);
    if only_explains(inlines, text, &rest) {
        for clause in &mut clauses {
            clause
                .claims
                .retain(|claim| matches!(claim, Claim::About(_, Property::Alphabet(_))));
        }
    }
    clauses
}

/// A form of a query with its bounds, and then what the query does, perhaps with a promise.
pub fn of_form(inlines: &Inlines, text: &str) -> Vec<Clause> {
    static PROMISE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(it('s| is) |you (may|can) )?(guarant|assume).*"));
    let (mut clause, _) = sentences::read(inlines, text, Some(&[]), &|_| false);
    drop_equations(&mut clause);
    if !inlines.formulas_in(text).any(Formula::has_bound) {
        clause.claims.retain(|claim| *claim != Claim::Unread);
    }
    let promise = PROMISE.find(text).map(|found| Clause {
        claims: vec![Claim::Unread],
        words: inlines.quote(found.as_str()),
        ..Clause::default()
    });
    [clause].into_iter().chain(promise).collect()
}

/// "Where a = 1 means…" claims nothing.
fn drop_equations(clause: &mut Clause) {
    clause
        .claims
        .retain(|claim| !matches!(claim, Claim::Condition(Term::Binary(Operator::Equal, _))));
}

/// A sentence that introduces values: its head, its description and each remark in brackets.
pub fn of_line(inlines: &Inlines, sentence: &LineSentence) -> Vec<Clause> {
    let is_array = |cell: &&Cell| matches!(cell, Cell::Many { .. });
    let has_array = sentence.cells.iter().any(|cell| is_array(&cell));
    let cells = sentence
        .cells
        .iter()
        .filter(|cell| !has_array || is_array(cell));
    let names = cells
        .filter_map(Cell::value)
        .map(|it| Term::name(&mention_of(it).base));
    let line = Line {
        inlines,
        sentence,
        has_array,
        subjects: names.collect(),
    };
    let remarks = sentence.remarks.iter().map(|text| line.remark(text));
    [line.head(), line.description()]
        .into_iter()
        .chain(remarks)
        .collect()
}

struct Line<'a> {
    inlines: &'a Inlines,
    sentence: &'a LineSentence,
    has_array: bool,
    /// The line's arrays, or else all its values.
    subjects: Vec<Term>,
}

impl Line<'_> {
    /// Whether a phrase of this meaning can be about the line's values.
    fn fits(&self, meaning: Meaning) -> bool {
        match meaning {
            Meaning::Graph(_) => self.sentence.cells.len() != 1,
            Meaning::IfThen | Meaning::Either | Meaning::OneOf => false,
            Meaning::Distinct => self.has_array || self.sentence.cells.len() > 1,
            _ if meaning.is_about_sequences() => self.has_array,
            _ => self.sentence.is_of_text || !meaning.is_about_text(),
        }
    }

    fn head(&self) -> Clause {
        let (mut clause, rest) = sentences::read(
            self.inlines,
            &self.sentence.head,
            Some(&self.subjects),
            &|it| self.fits(it),
        );
        if negates(&rest) {
            let relations = Vec::from_iter(
                clause
                    .claims
                    .extract_if(.., |it| matches!(it, Claim::Condition(_))),
            );
            keep_only_the_kind(&mut clause);
            clause.claims.extend(relations);
        }
        clause.require(!restricts(&rest) && !negates(&rest));
        clause
    }

    /// What follows the dash mostly says what the values mean.
    fn description(&self) -> Clause {
        static LENGTH: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\W*(the )?(length|size) of"));
        let LineSentence {
            description: text,
            is_of_text,
            is_in_rounds,
            ..
        } = self.sentence;
        let describes = |meaning: Meaning| match meaning {
            Meaning::Nothing | Meaning::Explanation => true,
            Meaning::Word => false,
            Meaning::Distinct | Meaning::Least(_) => self.has_array,
            _ if meaning.is_about_sequences() => self.has_array,
            _ => *is_of_text && meaning.is_about_text(),
        };
        let (mut clause, rest) =
            sentences::read(self.inlines, text, Some(&self.subjects), &describes);
        self.settle(&mut clause, text, &rest);
        let are_single = !self.has_array && !is_of_text && !is_in_rounds;
        clause.require(!if are_single {
            restricts_a_number(&rest)
        } else {
            restricts(&rest)
        });
        drop_equations(&mut clause);
        if LENGTH.is_match(text) {
            let first = self.subjects.iter().take(1).cloned().collect();
            clause
                .claims
                .push(Claim::About(first, Property::NamesALength));
        }
        clause.words = self.about_its_values(&clause.words);
        clause
    }

    /// What stands in brackets is about the line's values, unless it names others.
    fn remark(&self, text: &str) -> Clause {
        let allows = |it| {
            self.fits(it)
                || matches!(
                    it,
                    Meaning::Either | Meaning::IfThen | Meaning::OneOf | Meaning::Distinct
                )
        };
        let (mut clause, rest) = sentences::read(self.inlines, text, None, &allows);
        for claim in &mut clause.claims {
            if let Claim::About(named, _) = claim
                && named.is_empty()
            {
                named.clone_from(&self.subjects);
            }
        }
        if !self.inlines.formulas_in(text).any(Formula::has_relation) {
            clause.claims.retain(|claim| *claim != Claim::Unread);
            clause.words = self.about_its_values(&clause.words);
        }
        self.settle(&mut clause, text, &rest);
        clause.require(!restricts(&rest));
        clause
    }

    /// Beside an "if" or a "not" that no rule has read, a phrase may mean its opposite.
    fn settle(&self, clause: &mut Clause, text: &str, rest: &str) {
        static CONDITION: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"\b(if|when|otherwise|or|not|unless)\b"));
        let has_relation = self.inlines.formulas_in(rest).any(Formula::has_relation);
        if !CONDITION.is_match(rest) || (!has_relation && clause.claims.is_empty()) {
            return;
        }
        let is_an_explanation = only_explains(self.inlines, text, rest);
        // The first formula in brackets is a plain bound, whatever follows it.
        let first = text.chars().nth(1).filter(|&it| {
            text.starts_with('(') && self.inlines.formula(it).is_some_and(Formula::has_bound)
        });
        let had_claims = clause
            .claims
            .iter()
            .any(|it| !matches!(it, Claim::About(_, property) if property.is_hint()));
        keep_only_the_kind(clause);
        clause.claims.extend(
            first
                .into_iter()
                .flat_map(|it| strictly(self.inlines, &it.to_string()).claims),
        );
        clause.require(is_an_explanation || !had_claims);
    }

    fn about_its_values(&self, words: &str) -> String {
        let names = self
            .subjects
            .iter()
            .filter_map(Term::as_name)
            .map(|it| format!("${}$", it.trim_start_matches('#')));
        let words = words.trim_start_matches([',', ' ', '—', '–', '-', ':']);
        format!("{}: {words}", Vec::from_iter(names).join(", "))
    }
}
