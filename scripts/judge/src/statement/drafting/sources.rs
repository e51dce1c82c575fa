//! Collects the sentences of a statement that say something about its input, and reads each.

use super::claims::{Claim, Clause, Property, Structure};
use super::clauses::{of_constraint, of_form, of_line, of_remark, of_restated};
use super::graphs::Topics;
use super::prose::{self, Part};
use super::sentences::{is_about_a_subtask, starts_a_subtask};
use super::{legend, story};
use crate::statement::page::{Inlines, Paragraph, ParagraphKind, Statement, pattern, sentences};
use regex_lite::Regex;
use std::sync::LazyLock;

const GRAPHS: &str = r"\b(graphs?|edges?|roads?|vertices|nodes|flights?|trees?)\b|グラフ|辺|道路";
const TREES: &str = r"\btree\b|\bunique (route|path)|\b(route|path) between any|木";
const DIRECTIONS: &str = r"\b(directed|one-way|flights?|unidirectional)\b|有向|一方通行";

const TWO_WAYS: &str = r"\b(undirected|bi-?directional|two-way)\b|無向|双方向";

#[derive(Default)]
pub struct Sentences {
    pub clauses: Vec<Clause>,
    /// One for each sentence of the input's section.
    pub parts: Vec<Part>,
    pub topics: Topics,
}

/// With each comes whether it starts an item of a list. Those about a subtask are left out.
fn sentences_in<'a>(inlines: &Inlines, blocks: &'a [Paragraph]) -> Vec<(&'a str, bool)> {
    let mut all = Vec::new();
    let mut is_in_a_subtask = false;
    for block in blocks.iter().filter(|block| !block.is_lines()) {
        let is_item = block.kind == ParagraphKind::ListItem;
        if is_item && is_in_a_subtask {
            continue;
        }
        is_in_a_subtask = !is_item && starts_a_subtask(inlines, &block.text);
        let own = sentences(&block.text).into_iter().enumerate();
        let general = own.filter(|(_, text)| !is_about_a_subtask(inlines, text));
        all.extend(general.map(|(number, text)| (text, number == 0 && is_item)));
    }
    all
}

impl Sentences {
    pub fn of(statement: &Statement) -> Self {
        let inlines = &statement.inlines;
        let [story, input, constraints, output] = [
            &statement.story,
            &statement.input,
            &statement.constraints,
            &statement.output,
        ]
        .map(|blocks| sentences_in(inlines, blocks));
        let page: Vec<_> = story
            .iter()
            .chain(&input)
            .chain(&constraints)
            .map(|(text, _)| *text)
            .collect();
        let spelt = |text: &str| legend::with_characters(inlines, text, &page);
        let mut sources = Self {
            parts: prose::parts(inlines, &input),
            topics: topics_in(&page),
            ..Self::default()
        };

        // Beside a block that shows the format, no sentence introduces values.
        let is_prose =
            !statement.input.iter().any(Paragraph::is_lines) || statement.constraints.is_empty();
        for (number, (text, _)) in input.iter().enumerate() {
            let mut clauses = match &sources.parts[number] {
                Part::Introduces(sentence) if is_prose => of_line(inlines, sentence),
                Part::Forms(_) if is_prose => of_form(inlines, text),
                _ => of_remark(inlines, &spelt(text)),
            };
            if !matches!(sources.parts[number], Part::Forms(_)) {
                clauses[0]
                    .claims
                    .extend(mentioned_characters(inlines, text));
            }
            // "n — the length of the permutation" says something of a later line.
            if text.contains(" of the permutation") {
                clauses.push(Clause {
                    claims: vec![Claim::Structure(Structure::Permutation, Vec::new())],
                    words: inlines.quote(text),
                    ..Clause::default()
                });
            }
            sources.add(inlines, text, Some(number), clauses);
        }
        for (at, (text, _)) in constraints.iter().enumerate() {
            let next = constraints
                .get(at + 1)
                .filter(|(_, starts_an_item)| !starts_an_item);
            let clauses = of_restated(inlines, &spelt(text), next.map_or("", |(next, _)| next));
            sources.add(inlines, text, None, clauses);
        }
        for (text, _) in story.iter().chain(&output) {
            sources.add(
                inlines,
                text,
                None,
                story::guarantees(inlines, &spelt(text)),
            );
        }
        for (text, _) in &story {
            sources.add(inlines, text, None, story::givens(inlines, text));
            sources.add(inlines, text, None, vec![story::hints(inlines, text)]);
        }
        sources
    }

    /// From the sentences that an unfinished spec has quoted.
    pub fn of_quotes(quotes: &[String]) -> Self {
        let mut inlines = Inlines::default();
        let texts: Vec<_> = quotes.iter().map(|quote| inlines.add_text(quote)).collect();
        let texts: Vec<_> = texts.iter().map(String::as_str).collect();
        let listed: Vec<_> = texts.iter().map(|&text| (text, false)).collect();
        let mut sources = Self {
            parts: prose::parts(&inlines, &listed),
            topics: topics_in(&texts),
            ..Self::default()
        };
        for (number, text) in texts.iter().enumerate() {
            let clauses = match &sources.parts[number] {
                Part::Introduces(sentence) => of_line(&inlines, sentence),
                _ => of_constraint(&inlines, text),
            };
            sources.add(&inlines, text, Some(number), clauses);
        }
        sources
    }

    fn add(
        &mut self,
        inlines: &Inlines,
        sentence: &str,
        number: Option<usize>,
        clauses: Vec<Clause>,
    ) {
        let sentence = inlines.quote(sentence);
        let placed = |clause| Clause {
            sentence: sentence.clone(),
            number,
            ..clause
        };
        self.clauses.extend(clauses.into_iter().map(placed));
    }
}

/// The single characters that a sentence quotes, which are likely those of its word.
fn mentioned_characters(inlines: &Inlines, text: &str) -> Option<Claim> {
    let codes = text
        .chars()
        .filter_map(|mark| inlines.code(mark))
        .filter(|code| code.len() == 1);
    let mentioned: Vec<_> = codes
        .flat_map(str::bytes)
        .filter(u8::is_ascii_graphic)
        .collect();
    (!mentioned.is_empty()).then(|| Claim::About(Vec::new(), Property::Mentioned(mentioned)))
}

fn topics_in(sentences: &[&str]) -> Topics {
    static PATTERNS: LazyLock<[Regex; 4]> =
        LazyLock::new(|| [GRAPHS, TREES, DIRECTIONS, TWO_WAYS].map(pattern));
    let all = sentences.join(" ");
    let [graphs, trees, directions, two_ways] = PATTERNS.each_ref().map(|it| it.is_match(&all));
    Topics {
        graphs,
        trees,
        directions,
        two_ways,
    }
}
