//! Collects the sentences of a statement that say something about its input, and reads each.

use super::claims::{Claim, GraphProperty, Property, Reading};
use super::graphs::Talk;
use super::layout::Cell;
use super::prose::{self, Part};
use super::readings::{as_restated, of_form, of_line, of_remark, of_story, strictly};
use super::sentences::{self, Meaning, limits};

use crate::statement::page::{Inlines, Paragraph, ParagraphKind, Statement, pattern};
use regex_lite::Regex;
use std::sync::LazyLock;

/// Words of a story that describe the input, and the words of a spec that state as much.
const STRUCTURES: [(&str, &[&str]); 9] = [
    (r"\bpermutation\b|順列", &[" distinct"]),
    (
        r"\b(distinct|pairwise different)\b",
        &[" distinct", "!=", " simple", "tree "],
    ),
    (r"\bconnected (\w+ ){0,2}graph", &[" connected", "tree "]),
    (r"\b(a|rooted) tree\b", &["tree ", "..=i"]),
    (r"\bacyclic\b", &[" acyclic", " ascending", "tree "]),
    (r"\bsimple (\w+ ){0,2}graph", &[" simple", "tree "]),
    (
        r"\b(sorted|non-?decreasing|increasing) (array|sequence|list)",
        &[" sorted"],
    ),
    (r"\bprime (number|integer)", &["prime("]),
    (
        r"\b(convex|(regular|balanced) bracket|cactus|bipartite|forest)\b",
        &[],
    ),
];

pub struct Said {
    /// As Markdown.
    pub quote: String,
    pub reading: Reading,
    /// It need not be quoted if the spec has one of these.
    pub stated_by: &'static [&'static str],
}

#[derive(Default)]
pub struct Sentences {
    /// Those of the input's section come first, one for each of its `parts`.
    pub said: Vec<Said>,
    pub parts: Vec<Part>,
    pub talk: Talk,
}

struct StoryPatterns {
    guarantee: Regex,
    theorem: Regex,
    given: Regex,
    task: Regex,

    such_a_query: Regex,
    graphs: Regex,
    trees: Regex,
    directions: Regex,
    structures: [Regex; 9],
}

static PATTERNS: LazyLock<StoryPatterns> = LazyLock::new(|| StoryPatterns {
    guarantee: pattern(
        r"guaranteed?s?( you)?,? (that|to (be|contain|have|exist))|(is|are) guaranteed\W*$|(you|we) (may|can) assume.*(<f>|input|given|exist|answer|possible|always)|it is known that (all|no|every|there)|constraints? on the input|保証|と仮定して",
    ),
    theorem: pattern(
        r"(under|within) (the |these )?(given )?(constraints|restrictions|conditions)|constraints (of this problem )?guarantee|can be (proved|proven|shown)|\b(whether|if) it is guaranteed|制約(下|の(下|もと)|から|より|によ)|証明",
    ),
    given: pattern(
        r"^(you('re| are| will be)( also)? given|given |you have an? |there (is|are) )|\b(gives|gave) you\b|^\w+ (has|had|found|got|received) an? ",
    ),
    task: pattern(r"your task|, (find|count|calculate|determine|compute)\b"),
    such_a_query: pattern(r"at least one such query|そのようなクエリが"),
    graphs: pattern(r"\b(graphs?|edges?|roads?|vertices|nodes|flights?|trees?)\b|グラフ|辺|道路"),
    trees: pattern(r"\btree\b|\bunique (route|path)|\b(route|path) between any|木"),
    directions: pattern(r"\b(directed|one-way|flights?|unidirectional)\b|有向|一方通行"),
    structures: STRUCTURES.map(|(source, _)| pattern(source)),
});

fn sentences_in(blocks: &[Paragraph]) -> Vec<(&str, bool)> {
    let prose = blocks.iter().filter(|block| !block.is_lines());
    let numbered = prose.flat_map(|block| {
        crate::statement::page::sentences(&block.text)
            .into_iter()
            .enumerate()
            .map(move |it| (block, it))
    });
    numbered
        .map(|(block, (number, text))| (text, number == 0 && block.kind == ParagraphKind::ListItem))
        .collect()
}

impl Sentences {
    pub fn of(statement: &Statement) -> Self {
        let inlines = &statement.inlines;
        let input = sentences_in(&statement.input);
        let shows_its_format =
            statement.input.iter().any(Paragraph::is_lines) && !statement.constraints.is_empty();
        let mut sources = Self::of_input(inlines, &input, shows_its_format);
        let constraints = sentences_in(&statement.constraints);
        for (at, (text, _)) in constraints.iter().enumerate() {
            let next = constraints
                .get(at + 1)
                .filter(|(_, starts_an_item)| !starts_an_item);
            let reading = as_restated(inlines, text, next.map_or("", |(next, _)| next));
            sources.add(inlines, text, reading, &[]);
        }
        let story = sentences_in(&statement.story);
        for &(text, _) in story.iter().chain(&sentences_in(&statement.output)) {
            sources.add_guarantee(inlines, text);
        }
        for (text, _) in story
            .iter()
            .filter(|(text, _)| PATTERNS.given.is_match(text))
        {
            sources.add_structures(inlines, text);
        }
        // "n — the length of the permutation" says something of a later line.
        let has_later_lines = sources.parts.iter().flat_map(Part::cells).any(|it| {
            matches!(it, Cell::Many { .. }) || it.value().is_some_and(|it| !it.indices.is_empty())
        });
        if let Some((text, _)) = input
            .iter()
            .find(|(text, _)| has_later_lines && PATTERNS.structures[0].is_match(text))
        {
            sources.add(inlines, text, Reading::default(), STRUCTURES[0].1);
        }
        for (text, _) in &story {
            let reading = of_story(inlines, text);
            if !reading.claims.is_empty() {
                sources.add(inlines, text, reading, &[""]);
            }
        }
        let sections = [&statement.story, &statement.input, &statement.constraints];
        sources.talk = talk_in(
            sections
                .into_iter()
                .flatten()
                .map(|block| block.text.as_str()),
        );
        sources
    }

    /// From the sentences that an unfinished spec has quoted.
    pub fn of_quotes(quotes: &[String]) -> Self {
        let mut inlines = Inlines::default();
        let texts: Vec<_> = quotes.iter().map(|quote| inlines.add_text(quote)).collect();
        let listed: Vec<_> = texts.iter().map(|text| (text.as_str(), false)).collect();
        let parts = prose::parts(&inlines, &listed);
        let mut sources = Self {
            talk: talk_in(texts.iter().map(String::as_str)),
            ..Self::default()
        };
        for (text, part) in texts.iter().zip(&parts) {
            let reading = match part {
                Part::Introduces(sentence) => of_line(&inlines, sentence),
                _ => strictly(&inlines, text),
            };
            sources.add(&inlines, text, reading, &[]);
        }
        Self { parts, ..sources }
    }

    /// Beside a block that `shows_its_format`, no sentence introduces values.
    fn of_input(inlines: &Inlines, sentences: &[(&str, bool)], shows_its_format: bool) -> Self {
        let parts = prose::parts(inlines, sentences);
        let mut sources = Self::default();
        for (&(text, _), part) in sentences.iter().zip(&parts) {
            let mut reading = match part {
                Part::Introduces(sentence) if !shows_its_format => of_line(inlines, sentence),
                Part::Forms(_) if !shows_its_format => of_form(inlines, text),
                _ => of_remark(inlines, text, PATTERNS.guarantee.is_match(text)),
            };
            let codes = text
                .chars()
                .filter_map(|mark| inlines.code(mark))
                .filter(|code| code.len() == 1);
            let mentioned: Vec<_> = codes
                .flat_map(str::bytes)
                .filter(u8::is_ascii_graphic)
                .collect();
            if !mentioned.is_empty() && !matches!(part, Part::Forms(_)) {
                reading
                    .claims
                    .push(Claim::About(Vec::new(), Property::Mentioned(mentioned)));
            }
            sources.add(inlines, text, reading, &[]);
        }
        Self { parts, ..sources }
    }

    fn add_guarantee(&mut self, inlines: &Inlines, text: &str) {
        if PATTERNS.guarantee.is_match(text) && !PATTERNS.theorem.is_match(text) {
            let reading = Some(strictly(inlines, text)).filter(|it| it.is_whole);
            let stated_by: &[_] = if PATTERNS.such_a_query.is_match(text) {
                &["some "]
            } else {
                &[]
            };
            self.add(inlines, text, reading.unwrap_or_default(), stated_by);
        }
    }

    /// What a story says that the user is given: a permutation, a tree, a convex polygon.
    fn add_structures(&mut self, inlines: &Inlines, text: &str) {
        let given = PATTERNS.task.split(text).next().unwrap_or_default();
        for (pattern, (_, stated_by)) in PATTERNS.structures.iter().zip(STRUCTURES) {
            let Some(found) = pattern.find(given) else {
                continue;
            };
            let is_stated = |meaning| {
                matches!(
                    meaning,
                    Meaning::Permutation
                        | Meaning::Prime
                        | Meaning::Graph(GraphProperty::Simple | GraphProperty::Connected)
                )
            };
            let (mut reading, rest) =
                sentences::read(inlines, &given[found.start()..], Some(&[]), &is_stated);
            let has_its_subject = |claim: &Claim| {
                matches!(claim, Claim::Graph(_))
                    || matches!(claim, Claim::About(named, _) if !named.is_empty())
            };
            let is_limited = limits(&given[..found.start()]) || limits(&rest);
            reading
                .claims
                .retain(|claim| has_its_subject(claim) && !is_limited);
            // The spec's text tells whether it came to be stated.
            reading.is_whole = false;
            self.add(inlines, text, reading, stated_by);
        }
    }

    fn add(
        &mut self,
        inlines: &Inlines,
        text: &str,
        reading: Reading,
        stated_by: &'static [&'static str],
    ) {
        self.said.push(Said {
            quote: inlines.quote(text),
            reading,
            stated_by,
        });
    }
}

fn talk_in<'a>(texts: impl Iterator<Item = &'a str>) -> Talk {
    let all = texts.collect::<Vec<_>>().join(" ");
    let patterns = &*PATTERNS;
    Talk {
        of_graphs: patterns.graphs.is_match(&all),
        of_trees: patterns.trees.is_match(&all),
        of_directions: patterns.directions.is_match(&all),
    }
}
