//! Each rule is tested by the two sentences that stand beside it.

use super::leftover::{is_filler, limits};
use super::meaning::{Meaning, Row};
use super::rules::{Rule, compile};
use super::{english, japanese, reader};
use crate::statement::page::Inlines;

/// The patterns that read a sentence, and the words that are left.
fn reading(sentence: &str, rules: &[Rule], row: &Row) -> (Vec<String>, String) {
    let mut inlines = Inlines::default();
    let text = inlines.add_text(sentence);
    let allows = |meaning| meaning != Meaning::Explanation || meaning == row.0;
    let phrases = reader::understood(&inlines, &text, rules, &allows);
    let patterns = phrases.iter().map(|it| it.rule.pattern.to_string());
    (patterns.collect(), reader::rest_of(&text, &phrases))
}

#[test]
fn each_rule_reads_its_sentence_and_not_the_other_wherever_it_stands() {
    let mut faults: Vec<&&str> = Vec::new();
    for rows in [english::RULES, japanese::RULES] {
        let rules = compile(rows);
        let mut backwards = compile(rows);
        backwards.reverse();
        for (rule, row @ (_, _, good, bad)) in rules.iter().zip(rows) {
            let own = rule.pattern.to_string();
            let (used, rest) = reading(good, &rules, row);
            let is_whole = is_filler(&rest) || row.0 == Meaning::Explanation;
            faults.extend((!used.contains(&own) || !is_whole).then_some(good));
            let (used, rest) = reading(bad, &rules, row);
            faults
                .extend((used.contains(&own) && is_filler(&rest) && !limits(&rest)).then_some(bad));
            for sentence in [good, bad] {
                assert_eq!(
                    reading(sentence, &rules, row),
                    reading(sentence, &backwards, row)
                );
            }
        }
    }
    assert_eq!(faults, [&""; 0]);
}

#[test]
fn both_languages_have_every_meaning() {
    for (rows, others) in [
        (english::RULES, japanese::RULES),
        (japanese::RULES, english::RULES),
    ] {
        for (meaning, ..) in rows {
            assert!(
                others.iter().any(|other| other.0 == *meaning),
                "{meaning:?}"
            );
        }
    }
}
