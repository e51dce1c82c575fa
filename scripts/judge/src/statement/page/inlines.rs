//! A statement's text has one private character in the place of each formula and piece of code.
//! A phrase can then be matched by a plain pattern, whatever its formulas are.

use super::formula::{Formula, Node};
use super::joining::{self, Bit};
use super::tex;
use regex_lite::Regex;
use std::sync::LazyLock;

const FIRST_FORMULA: u32 = 0xF_0000;
const FIRST_CODE: u32 = 0x10_0000;
const MOST_OF_EACH: usize = 0xFFFE;
const LONGEST_JOINED: usize = 200;

#[derive(Clone, Default)]
pub struct Inlines {
    formulas: Vec<Formula>,
    codes: Vec<String>,
}

/// A pattern that ignores case, where `<f>` is any formula and `<c>` any code.
/// `<not f>` is any character but a formula.
pub fn pattern(source: &str) -> Regex {
    let source = source
        .replace("<f>", r"[\x{F0000}-\x{FFFFD}]")
        .replace("<not f>", r"[^\x{F0000}-\x{FFFFD}]")
        .replace("<c>", r"[\x{100000}-\x{10FFFD}]");
    Regex::new(&format!("(?i){source}")).expect("the pattern is ours, and a test compiles it")
}

impl Inlines {
    /// Returns the character that stands for it.
    fn add_formula(&mut self, formula: Formula) -> char {
        match &formula.0[..] {
            [] => ' ',
            [Node::Code(code)] => self.add_code(code),
            [Node::Symbol(mark @ ('-' | '—' | '•'))] => *mark,
            _ => add(&mut self.formulas, FIRST_FORMULA, formula),
        }
    }

    pub fn add_tex(&mut self, text: &str) -> String {
        let pieces = joining::without_remarks(tex::parse(text)).into_iter();
        let mark = |piece| match piece {
            Bit::Formula(formula) => self.add_formula(formula),
            Bit::Text(character) => character,
        };
        pieces.map(mark).collect()
    }

    /// The text with one formula for each run of them that belongs together.
    pub fn join_formulas(&mut self, text: &str) -> String {
        let mut joined = String::new();
        // Where the last formula's mark starts and ends.
        let mut last: Option<(usize, usize)> = None;
        for mut mark in text.chars() {
            let as_formula = |code: &str| Formula(vec![Node::Code(code.into())]);
            let right = self
                .formula(mark)
                .cloned()
                .or(self.code(mark).map(as_formula));
            if let (Some((start, end)), Some(right)) = (last, &right)
                && let Some(left) = self.formulas_in(&joined[start..end]).last()
                && left.0.len() < LONGEST_JOINED
                && let Some(whole) = joining::joined(left, &joined[end..], right)
            {
                joined.truncate(start);
                mark = self.add_formula(whole);
            }
            if right.is_some() {
                last = Some((joined.len(), joined.len() + mark.len_utf8()));
            }
            joined.push(mark);
        }
        joined
    }

    /// Quotes around it are not a part of it.
    pub fn add_code(&mut self, code: &str) -> char {
        let code = code.trim();
        let inside = |quote| {
            code.strip_prefix(quote)?
                .strip_suffix(quote)
                .filter(|it: &&str| !it.is_empty())
        };
        add(
            &mut self.codes,
            FIRST_CODE,
            inside('\'').or(inside('"')).unwrap_or(code).into(),
        )
    }

    /// Takes in a page's text, with any formulas that it has as TeX between marks.
    pub fn add_text(&mut self, text: &str) -> String {
        static MARKED: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"(?s)\$+([^$]+)\$+|\\\((.+?)\\\)|`([^`]+)`"));
        let text = text.replace(|character| u32::from(character) >= FIRST_FORMULA, "?");
        if !text.contains(['$', '\\', '`']) {
            return text;
        }
        let replaced = MARKED.replace_all(&text, |found: &regex_lite::Captures| {
            match found.get(1).or(found.get(2)) {
                Some(formula) => self.add_tex(formula.as_str()),
                None => self.add_code(&found[3]).to_string(),
            }
        });
        replaced.into_owned()
    }

    pub fn formula(&self, mark: char) -> Option<&Formula> {
        self.formulas
            .get(u32::from(mark).checked_sub(FIRST_FORMULA)? as usize)
    }

    pub fn code(&self, mark: char) -> Option<&str> {
        Some(
            self.codes
                .get(u32::from(mark).checked_sub(FIRST_CODE)? as usize)?,
        )
    }

    pub fn formulas_in<'a>(&'a self, text: &'a str) -> impl Iterator<Item = &'a Formula> {
        text.chars().filter_map(|mark| self.formula(mark))
    }

    /// All of a text as one formula. Code is read as TeX too if `reads_code`.
    pub fn as_formula(&self, text: &str, reads_code: bool) -> Formula {
        let mut nodes = Vec::new();
        let is_mark = |character| u32::from(character) >= FIRST_FORMULA;
        for piece in text.split_inclusive(is_mark) {
            let plain = piece.trim_end_matches(is_mark);
            nodes.extend(
                plain
                    .starts_with(char::is_whitespace)
                    .then_some(Node::Space),
            );
            nodes.extend(tex::parse(plain).0);
            nodes.extend(plain.ends_with(char::is_whitespace).then_some(Node::Space));
            let Some(mark) = piece.chars().next_back() else {
                continue;
            };
            match (self.formula(mark), self.code(mark)) {
                (Some(formula), _) => nodes.extend(formula.0.iter().cloned()),
                (_, Some(code)) if reads_code => nodes.extend(tex::parse(code).0),
                (_, Some(code)) => nodes.push(Node::Code(code.into())),
                (None, None) => {}
            }
        }
        Formula(nodes)
    }

    /// The text as Markdown, which `add_text` reads again.
    pub fn quote(&self, text: &str) -> String {
        let piece = |mark| match (self.formula(mark), self.code(mark)) {
            (Some(formula), _) => format!("${formula}$"),
            (_, Some(code)) => format!("`{code}`"),
            (None, None) => mark.to_string(),
        };
        text.chars()
            .map(piece)
            .collect::<String>()
            .replace("$$", "")
    }
}

fn add<T>(list: &mut Vec<T>, first: u32, item: T) -> char {
    if list.len() == MOST_OF_EACH {
        return '?';
    }
    list.push(item);
    char::from_u32(first + list.len() as u32 - 1).expect("it is in a private plane")
}

/// A stop inside brackets ends no sentence.
pub fn sentences(paragraph: &str) -> Vec<&str> {
    let mut sentences = Vec::new();
    let mut start = 0;
    let mut depth = 0_usize;
    for (at, character) in paragraph.char_indices() {
        let end = at + character.len_utf8();
        let is_stop = match character {
            '(' | '（' => {
                depth += 1;
                false
            }
            ')' | '）' => {
                depth = depth.saturating_sub(1);
                false
            }
            '.' | '?' | '!' => {
                let next = paragraph[end..]
                    .strip_prefix(' ')
                    .and_then(|it| it.chars().next());
                let is_short_form = ["i.e", "e.g", "i. e", ".."]
                    .iter()
                    .any(|it| paragraph[..at].ends_with(it));
                next.is_some_and(|next| !next.is_lowercase()) && !is_short_form
            }
            other => matches!(other, '。' | '．'),
        };
        if is_stop && depth == 0 {
            sentences.push(paragraph[start..end].trim());
            start = end;
        }
    }
    sentences.push(paragraph[start..].trim());
    sentences.retain(|sentence| !sentence.is_empty());
    sentences
}
