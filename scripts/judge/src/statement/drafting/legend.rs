//! Reads "at least one cell is black" by what the statement says that each character stands for.

use crate::statement::page::{Inlines, pattern};
use regex_lite::Regex;
use std::sync::LazyLock;

/// The group that matches has the word for a kind of cell.
const SOME_CELL: &str = r"(?:there (?:is|exists) |(?:the )?(?:given )?(?:grid|board|field) (?:has|contains) )?at least one (?:(?:cell|square)(?: is)?(?: painted)? (\w+)|(\w+) (?:cell|square))\b";
/// Each piece pairs one character with its meaning: "if it is `#`, it is black", "white if `.`".
const PIECE: &str = r"\bif [^,;]*<c>,[^,;.]*?(?:[,;.]|$| and | or )|.+?(?:[,;.]|$| and | or )";

/// The sentence with the character in the place of the word for it. `page` has all its sentences.
pub fn with_characters(inlines: &Inlines, text: &str, page: &[&str]) -> String {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| pattern(SOME_CELL));
    let rewritten = PATTERN.captures(text).and_then(|found| {
        let word = found.get(1).or(found.get(2))?.as_str();
        let character = character_for(inlines, word, page)?;
        Some(text.replacen(&found[0], &format!("there is at least one {character}"), 1))
    });
    rewritten.unwrap_or(text.into())
}

/// The mark of the one piece of code that is ever paired with the word.
fn character_for(inlines: &Inlines, word: &str, page: &[&str]) -> Option<char> {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| pattern(PIECE));
    let mut marks = Vec::new();
    for sentence in page.iter().filter(|it| !it.contains("respectively")) {
        for piece in PATTERN.find_iter(sentence).map(|it| it.as_str()) {
            let codes: Vec<_> = piece
                .chars()
                .filter(|&it| inlines.code(it).is_some())
                .collect();
            let has = |wanted: &str| {
                piece
                    .split(|it: char| !it.is_alphabetic())
                    .any(|it| it == wanted)
            };
            if let ([code], true) = (&codes[..], has(word) && !has("not") && !has("otherwise")) {
                marks.push(*code);
            }
        }
    }
    let first = *marks.first()?;
    marks
        .iter()
        .all(|&it| inlines.code(it) == inlines.code(first))
        .then_some(first)
}
