//! Chooses the rules that together understand the most of a sentence, whatever their order.
//!
//! In a pattern:
//!
//! - `<f>` is a formula, `<c>` code, `<n>` a number in any form, and `<names>` formulas in a row;
//! - `<of a word>` says which word is meant, and has the group `s`;
//! - `<members>` lists characters or words, and `<at most>` is any way to say that;
//! - the groups `a`, `b` and `else` are what the meaning needs, and `s` is the subject, where the phrase
//!   has its own.

use super::leftover::filler_in;
use super::meaning::{Meaning, Row};
use super::{english, japanese};
use crate::statement::page::pattern;
use regex_lite::{Captures, Regex};
use std::cmp::Reverse;
use std::ops::Range;
use std::sync::LazyLock;

pub struct Rule {
    pub meaning: Meaning,
    pub pattern: Regex,
}

/// A part of a sentence, and a rule that understands it.
pub struct Phrase<'a> {
    pub rule: &'a Rule,
    pub groups: Captures<'a>,
    pub place: Range<usize>,
}

const MEMBER: &str = concat!(
    r"(<c>|<f>|[01]\b|(zero|one)e?s\b|(an? )?((lower|upper|small|capital)[- ]?(case)?,? (and |or )?|english |latin )+(letter|alphabet|character)s?( of the \w+ alphabet)?",
    r"|(between )?\b[a-z] ?(-|–|\.\.\.|…| and ) ?z\b|(?-i:\b[A-Z]\b)|question marks?|underscores?|(decimal )?digits?|英大小文字|英?[大小]文字|数字)('?s\b)?( ?\([^()]*\))?",
);

const PARTS: [(&str, &str); 10] = [
    (
        "<of a word>",
        r"( (of|in) ((the |this |each )?(string|word|line)\b ?)?(?P<s><names>)?)",
    ),
    ("<numbers>", r"<n>((, <n>)*,? (and|or) <n>)?"),
    ("<relations>", r"<f>((,| or| and|, and) <f>)*"),
    (
        "<parallel>",
        r"(multi\w*|parallel|duplicate|repeated)[- ]?(edges|roads)",
    ),
    (
        "<members>",
        r"<member>( ?(,? and/or|,? and|,? or|,|、|，|と|および|及び|～|〜|または|か|-|–|through|to|from|から|の)? ?(the |an? )?(characters? )?<member>)*",
    ),
    ("<member>", MEMBER),
    ("<names>", r"<f>( ?(,? and|,|、|と|および) ?<f>)*"),
    (
        "<n>",
        r"(<f>|\b\d+\b|\b(one|two|three|four|five|six|first|second|third|fourth)\b)",
    ),
    (
        "<at most>",
        r"((is|are|will be) )?(guaranteed to )?((does|do|will|should|can)? ?(not|n't) exceed(ing|s)?|won't exceed|at most|up to|(not|no) (more|greater|larger) tha[nt]|(less|smaller) than or equal to)",
    ),
    (
        "<sum words>",
        r"([ ,]|\b(of|all|the|an?|and|sums?|values?|over|overall|by|throughout|across|for|in|among|on|one|single|each|tests?|cases?|testcases?|input|data|sets?|file|given|strings?|queries|from|inputs|both|also)\b)",
    ),
];

pub fn compile(rows: &[Row]) -> Vec<Rule> {
    let rule = |&(meaning, source, ..): &Row| {
        let whole = PARTS
            .iter()
            .fold(source.to_string(), |source, (name, part)| {
                source.replace(name, part)
            });
        Rule {
            meaning,
            pattern: pattern(&whole),
        }
    };
    rows.iter().map(rule).collect()
}

pub fn rules_for(sentence: &str) -> &'static [Rule] {
    static ENGLISH: LazyLock<Vec<Rule>> = LazyLock::new(|| compile(english::RULES));
    static JAPANESE: LazyLock<Vec<Rule>> = LazyLock::new(|| compile(japanese::RULES));
    if sentence.contains(|it| ('ぁ'..='鿿').contains(&it)) {
        &JAPANESE
    } else if sentence.contains(char::is_alphabetic) {
        &ENGLISH
    } else {
        &[]
    }
}

/// Every match of a rule, also those that overlap.
pub fn phrases_in<'a>(sentence: &'a str, rule: &'a Rule) -> Vec<Phrase<'a>> {
    let mut phrases = Vec::new();
    let mut from = 0;
    while let Some(groups) = rule.pattern.captures_at(sentence, from) {
        let place = groups.get(0).expect("there is a whole match").range();
        from = place.start
            + sentence[place.start..]
                .chars()
                .next()
                .map_or(1, char::len_utf8);
        phrases.push(Phrase {
            rule,
            groups,
            place,
        });
    }
    phrases
}

/// Those that don't overlap, and leave the fewest words. Of equal choices, it has the fewest phrases.
pub fn best_cover<'a>(sentence: &str, mut phrases: Vec<Phrase<'a>>) -> Vec<Phrase<'a>> {
    phrases.sort_by_key(|it| (it.place.end, it.place.start, it.rule.pattern.as_str()));
    let is_filler = filler_in(sentence);
    // For each number of phrases from the start: the best choice among them, and its worth.
    let mut best = vec![((0, Reverse(0), 0), Vec::new())];
    for (at, Phrase { place, .. }) in phrases.iter().enumerate() {
        let before = phrases.partition_point(|it| it.place.end <= place.start);
        let ((letters, Reverse(count), length), chosen) = &best[before];
        let own_letters = is_filler[place.clone()].iter().filter(|it| !**it).count();
        let worth = (
            letters + own_letters,
            Reverse(count + 1),
            length + place.len(),
        );
        let with_it = (worth, [&chosen[..], &[at]].concat());
        best.push(if worth > best[at].0 {
            with_it
        } else {
            best[at].clone()
        });
    }
    let (_, chosen) = &best[phrases.len()];
    let numbered = phrases.into_iter().enumerate();
    numbered
        .filter(|(at, _)| chosen.contains(at))
        .map(|(_, phrase)| phrase)
        .collect()
}

/// The characters that a word of a list stands for, such as "digits".
pub fn alphabet_in(text: &str) -> Vec<u8> {
    const NAMES: [(&str, u8, u8); 7] = [
        (r"underscore", b'_', b'_'),
        (r"lower|small|小文字|(?-i:\ba( and |\W+)z\b)", b'a', b'z'),
        (
            r"upper|capital|大小?文字|(?-i:\bA( and |\W+)Z\b)",
            b'A',
            b'Z',
        ),
        (r"question", b'?', b'?'),
        (r"digit|数字", b'0', b'9'),
        (r"\b0\b|zero", b'0', b'0'),
        (r"\b1\b|\bones", b'1', b'1'),
    ];
    static COMPILED: LazyLock<[Regex; 7]> = LazyLock::new(|| NAMES.map(|(name, ..)| pattern(name)));
    let named = NAMES
        .iter()
        .zip(&*COMPILED)
        .filter(|(_, pattern)| pattern.is_match(text));
    let mut bytes: Vec<_> = named
        .flat_map(|((_, first, last), _)| *first..=*last)
        .collect();
    if !bytes.contains(&b'Z') {
        let words = text.split([' ', ',']).map(str::as_bytes);
        bytes.extend(words.filter(|word| matches!(word, [b'A'..=b'Z'])).flatten());
    }
    bytes
}
