//! Reads a sentence as strictly as its place asks. What is not whole is then quoted.

use super::claims::{Claim, Property, Reading};
use super::layout::Cell;
use super::line_sentence::{LineSentence, mention_of};
use super::sentences::{self, Meaning, is_filler, limits, negates, only_names, only_names_numbers};
use super::term::Term;
use crate::spec::syntax::{Function, Operator};
use crate::statement::page::{Formula, Inlines, pattern};
use regex_lite::Regex;
use std::sync::LazyLock;

/// A constraint, of which every word must be understood.
pub fn strictly(inlines: &Inlines, text: &str) -> Reading {
    let (mut reading, rest) =
        sentences::read(inlines, text, None, &|it| it != Meaning::Explanation);
    reading.is_whole &= is_filler(&rest);
    if limits(&rest) {
        reading.is_whole = false;
        cancel(&mut reading);
    }
    reading
}

/// A constraint, or else the `next` sentence if that says the same in other words.
pub fn as_restated(inlines: &Inlines, text: &str, next: &str) -> Reading {
    static LEAD: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"^(that is[,:]|in other words[,:]|(すなわち|つまり)[、，,:：]?(以下を満たす。?)?)\s*",
        )
    });
    let own = strictly(inlines, text);
    let Some(lead) = LEAD.find(next).filter(|_| !own.is_whole) else {
        return own;
    };
    let rest = &next[lead.end()..];
    let restated = strictly(inlines, rest);
    // If nothing follows the lead, a list does, whose items are constraints themselves.
    if restated.is_whole && (rest.is_empty() || !restated.claims.is_empty()) {
        restated
    } else {
        own
    }
}

/// What a story says of a word's characters and length. It serves where nothing else does.
pub fn of_story(inlines: &Inlines, text: &str) -> Reading {
    let (reading, _) = sentences::read(inlines, text, None, &|it| {
        matches!(
            it,
            Meaning::Alphabet | Meaning::Binary | Meaning::Length(Operator::Equal)
        )
    });
    let is_of_a_word = text.contains("string") || text.contains("文字列");
    let claims = reading.claims.into_iter().filter_map(|claim| match claim {
        Claim::About(named, Property::Alphabet(bytes)) => {
            Some(Claim::About(named, Property::Mentioned(bytes)))
        }
        Claim::About(_, Property::Meets(test)) if is_of_a_word => {
            let length = test.parts().last().filter(|it| it.as_name().is_some())?;
            Some(Claim::About(vec![length.clone()], Property::NamesALength))
        }
        _ => None,
    });
    Reading {
        claims: claims.collect(),
        is_whole: true,
        ..Reading::default()
    }
}

/// A sentence about a word still tells its kind, without which no sample could be read.
fn cancel(reading: &mut Reading) {
    let names_a_word = |claim: &Claim| {
        matches!(
            claim,
            Claim::About(_, Property::Word | Property::Alphabet(_))
        )
    };
    let is_of_a_length = |claim: &Claim| matches!(claim, Claim::About(_, Property::Meets(test)) if test.all().iter().any(|it| matches!(it, Term::Call(Function::Len, _))));
    let is_a_word = reading.claims.iter().any(names_a_word);
    reading
        .claims
        .retain(|claim| is_a_word && (names_a_word(claim) || is_of_a_length(claim)));
}

/// A sentence that introduces values.
pub fn of_line(inlines: &Inlines, line: &LineSentence) -> Reading {
    static LENGTH: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\W*(the )?(length|size) of"));
    let is_array = |cell: &&Cell| matches!(cell, Cell::Many { .. });
    let has_array = line.cells.iter().any(|cell| is_array(&cell));
    let cells = line
        .cells
        .iter()
        .filter(|cell| !has_array || is_array(cell));
    let subjects: Vec<_> = cells
        .filter_map(Cell::value)
        .map(|value| Term::name(&mention_of(value).base))
        .collect();
    let allows = |meaning| match meaning {
        Meaning::Graph(_) => line.cells.len() != 1,
        Meaning::IfThen | Meaning::Either | Meaning::OneOf => false,
        Meaning::Distinct => has_array || line.cells.len() > 1,
        Meaning::Prime => true,
        _ if meaning.is_about_sequences() => has_array,
        _ => line.is_of_text || !meaning.is_about_text(),
    };
    let describes = |meaning: Meaning| {
        (line.is_of_text && meaning.is_about_text() && meaning != Meaning::Word)
            || (has_array
                && (meaning.is_about_sequences()
                    || matches!(meaning, Meaning::Distinct | Meaning::Least(_))))
    };
    let mut reading = naming(inlines, &line.head, &subjects, &allows, only_names);
    let are_single = !has_array && !line.is_of_text && !line.is_in_rounds;
    let mut parts = vec![description(
        inlines,
        &line.description,
        &subjects,
        &describes,
        if are_single {
            only_names_numbers
        } else {
            only_names
        },
    )];
    parts.extend(
        line.remarks
            .iter()
            .map(|it| bracketed(inlines, it, &subjects, &allows)),
    );
    for part in parts {
        reading.claims.extend(part.claims);
        reading.is_whole &= part.is_whole;
    }
    if LENGTH.is_match(&line.description) {
        reading.claims.extend(
            subjects
                .first()
                .map(|it| Claim::About(vec![it.clone()], Property::NamesALength)),
        );
    }
    reading
}

/// Words that may name the values, beside what the rules understand.
fn naming(
    inlines: &Inlines,
    text: &str,
    subjects: &[Term],
    allows: &dyn Fn(Meaning) -> bool,
    is_harmless: fn(&str) -> bool,
) -> Reading {
    let (mut reading, rest) = sentences::read(inlines, text, Some(subjects), allows);
    reading.is_whole &= is_harmless(&rest);
    if negates(&rest) {
        let conditions = reading
            .claims
            .iter()
            .filter(|it| matches!(it, Claim::Condition(_)));
        let conditions: Vec<_> = conditions.cloned().collect();
        cancel(&mut reading);
        reading.claims.extend(conditions);
    }
    reading
}

/// Of its relations only inequalities count, since "where a = 1 means…" claims nothing.
fn description(
    inlines: &Inlines,
    text: &str,
    subjects: &[Term],
    allows: &dyn Fn(Meaning) -> bool,
    is_harmless: fn(&str) -> bool,
) -> Reading {
    let allows =
        |meaning| allows(meaning) || matches!(meaning, Meaning::Nothing | Meaning::Explanation);
    let mut reading = naming(inlines, text, subjects, &allows, is_harmless);
    reading
        .claims
        .retain(|claim| !matches!(claim, Claim::Condition(Term::Binary(Operator::Equal, _))));
    reading
}

/// What stands in brackets is about the line's values, unless it names others.
fn bracketed(
    inlines: &Inlines,
    text: &str,
    subjects: &[Term],
    allows: &dyn Fn(Meaning) -> bool,
) -> Reading {
    let allows = |it| {
        allows(it)
            || matches!(
                it,
                Meaning::Either | Meaning::IfThen | Meaning::OneOf | Meaning::Distinct
            )
    };
    let (mut reading, rest) = sentences::read(inlines, text, None, &allows);
    for claim in &mut reading.claims {
        if let Claim::About(named, _) = claim
            && named.is_empty()
        {
            *named = subjects.to_vec();
        }
    }
    let has_relation = inlines.formulas_in(text).any(Formula::has_relation);
    reading.is_whole =
        (reading.is_whole || !has_relation) && (is_filler(&rest) || only_names(&rest));
    reading
}

/// A form of a query with its bounds, and then what the query does.
pub fn of_form(inlines: &Inlines, text: &str) -> Reading {
    static PROMISE: LazyLock<Regex> = LazyLock::new(|| pattern("guarant|assume"));
    let (mut reading, _) = sentences::read(inlines, text, Some(&[]), &|_| false);
    reading
        .claims
        .retain(|claim| !matches!(claim, Claim::Condition(Term::Binary(Operator::Equal, _))));
    let has_bound = inlines.formulas_in(text).any(Formula::has_bound);
    reading.is_whole = (reading.is_whole || !has_bound) && !PROMISE.is_match(text);
    reading
}

/// Another sentence of the input's section: a constraint, or one that only explains the lines.
pub fn of_remark(inlines: &Inlines, text: &str, is_a_guarantee: bool) -> Reading {
    static OF_LINES: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"^(here,? |where |the |character )*(<f>|<c>)|^(it|they) (is|are) the |\b(lines?|rows?|follows?|format|forms?|descri\w+|test ?cases?|tests|input)\b",
        )
    });
    let reading = strictly(inlines, text);
    if reading.is_whole || is_a_guarantee {
        return reading;
    }
    let is_idle = |meaning| matches!(meaning, Meaning::Nothing | Meaning::Explanation);
    let (_, rest) = sentences::read(inlines, text, Some(&[]), &is_idle);
    let is_explained = rest != text;
    let has_bound = inlines.formulas_in(&rest).any(Formula::has_bound);
    let has_relation = inlines.formulas_in(&rest).any(Formula::has_relation);
    let only_explains = !has_bound
        && (is_explained || (!has_relation && OF_LINES.is_match(text)))
        && (is_filler(&rest) || only_names(&rest));
    if !only_explains {
        return reading;
    }
    let mut claims = reading.claims;
    claims.retain(|claim| matches!(claim, Claim::About(_, Property::Alphabet(_))));
    Reading {
        claims,
        is_whole: true,
        ..Reading::default()
    }
}
