//! The word that is printed, as a whole answer, where no answer exists.

use super::answer::Answer;
use crate::statement::page::{Inlines, pattern};
use regex_lite::Regex;
use std::sync::LazyLock;

/// The group that matches is the word: code, a number, or one of the usual ones in plain letters.
const PRINTS: &str = concat!(
    r"(?:print|output)s? (?:[\w ]*?(?:line|integer|number|word|string|containing|with|only|just):? )?",
    r"(?:`([^`]+)`|\W*?(-1|0|no|impossible|none|nie)(?:[^\w ]| if| when| instead| in (?:a|the)|$))",
    r"|(?:`([^`]+)`|(-1|no|impossible))\W* ?[をと]出力",
);
const IS_NOT_THERE: &str =
    r"\b(if|when|case)\b.*(\b(no|not|impossible|cannot|none)\b|n't)|otherwise|ない|なければ|不可能";
const IS_IMPOSSIBLE: &str = r"impossible|not possible|no (solution|answer|such|way)|not exist";
/// The word then stands for one part of an answer, such as one item or one step.
const PART: &str =
    r"\bfor (each|every) (?:of the )?(\w+)|\$-?th (number|integer|line|character|element)";
const WHOLE: [&str; 9] = [
    "test", "tests", "testcase", "case", "query", "set", "input", "dataset", "scenario",
];

/// Nothing unless all the sentences that name such a word agree.
pub fn word(inlines: &Inlines, answer: &Answer) -> Option<String> {
    static PATTERNS: LazyLock<[Regex; 4]> =
        LazyLock::new(|| [PRINTS, IS_NOT_THERE, IS_IMPOSSIBLE, PART].map(pattern));
    let [prints, is_not_there, is_impossible, part] = &*PATTERNS;
    let is_of_a_part = |text: &str| {
        part.captures_iter(text).any(|it| {
            it.get(2)
                .is_none_or(|noun| !WHOLE.contains(&&*noun.as_str().to_lowercase()))
        })
    };
    let mut words = Vec::new();
    for text in answer.sentences().map(|it| inlines.quote(it)) {
        let is_for_none = is_not_there.is_match(&prints.replace_all(&text, " "));
        for found in prints.captures_iter(&text).filter(|_| is_for_none) {
            let word = found.iter().skip(1).flatten().next()?.as_str();
            // A zero is more often a count that a right answer may exceed.
            if !word.eq_ignore_ascii_case("yes") && (word != "0" || is_impossible.is_match(&text)) {
                words.push((word.to_string(), is_of_a_part(&text)));
            }
        }
    }
    let (first, _) = words.first()?;
    let agree = words
        .iter()
        .all(|(word, is_a_part)| word.eq_ignore_ascii_case(first) && !is_a_part);
    (agree && is_a_whole_answer(first, &answer.lines)).then(|| first.clone())
}

/// A number may also be an item of an answer, as it is where it stands beside others.
fn is_a_whole_answer(word: &str, lines: &[&str]) -> bool {
    let is_an_item = |line: &&str| *line != word && line.split(' ').any(|it| it == word);
    word.parse::<i64>().is_err() || !lines.iter().any(is_an_item)
}
