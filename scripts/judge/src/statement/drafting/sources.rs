//! Collects the sentences of a statement that say something about its input, and reads each.

use super::claims::{Claim, Property, Reading};
use super::graphs::Talk;
use super::layout::Cell;
use super::line_sentence::{LineSentence, mention_of};
use super::phrases::{Meaning, may_guarantee, without_filler};
use super::prose::{self, Part};
use super::sentence;
use super::term::Term;
use crate::spec::syntax::Operator;
use crate::statement::page::{Inlines, Paragraph, ParagraphKind, Statement, pattern, sentences};
use regex_lite::Regex;
use std::sync::LazyLock;

/// Words of a story that describe the input, and the words of a spec that state as much.
const STRUCTURES: [(&str, &[&str]); 7] = [
    (
        r"\b(permutation|distinct|pairwise different)\b",
        &["distinct", "!=", "simple", "tree "],
    ),
    (r"\bconnected (\w+ ){0,2}graph", &["connected", "tree "]),
    (r"\b(a|rooted) tree\b", &["tree ", "..=i"]),
    (r"\bacyclic\b", &["acyclic", "ascending", "tree "]),
    (r"\bsimple (\w+ ){0,2}graph", &["simple", "tree "]),
    (
        r"\b(sorted|non-?decreasing|increasing) (array|sequence|list)",
        &["sorted"],
    ),
    (
        r"\b(convex|polygon|(regular|balanced) bracket|cactus|bipartite|forest|prime number)\b",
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
pub struct Sources {
    /// Those of the input's section come first, one for each of its `parts`.
    pub said: Vec<Said>,
    pub parts: Vec<Part>,
    pub talk: Talk,
}

struct Patterns {
    guarantee: Regex,
    theorem: Regex,
    given: Regex,
    task: Regex,
    limiting: Regex,
    conditional: Regex,
    graphs: Regex,
    trees: Regex,
    directions: Regex,
    structures: [Regex; 7],
}

static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| Patterns {
    guarantee: pattern(
        r"guarantee|(you|we) (may|can) assume|it is known that (all|no|every|there)|additional constraint|保証|と仮定して",
    ),
    theorem: pattern(
        r"under the(se)? (given )?constraints|constraints (of this problem )?guarantee|can be (proved|proven|shown)|制約(下|の(下|もと)|から|より|によ)|証明",
    ),
    given: pattern(
        r"^(you('re| are| will be)( also)? given|given |you have an? |there (is|are) )|\b(gives|gave) you\b|^\w+ (has|had|found|got|received) an? ",
    ),
    task: pattern(r"your task|, (find|count|calculate|determine|compute)\b"),
    limiting: pattern(
        r"\b(no|not|none|at most|at least|exactly|any|every|possible|exists?|assume|same|can|unless|is (even|odd))\b",
    ),
    conditional: pattern(
        r"\b(if|or|not|no|unless|when|whenever|except|otherwise|some|exists?|least|most|sum|number of|answer)\b|なら|とき|または|ない|存在|個|答え",
    ),
    graphs: pattern(r"\b(graphs?|edges?|roads?|vertices|nodes|flights?|trees?)\b|グラフ|辺|道路"),
    trees: pattern(r"\btree\b|\bunique (route|path)|\b(route|path) between any|木"),
    directions: pattern(r"\b(directed|one-way|flights?|unidirectional)\b|有向|一方通行"),
    structures: STRUCTURES.map(|(source, _)| pattern(source)),
});

fn sentences_in(blocks: &[Paragraph]) -> Vec<(&str, bool)> {
    let prose = blocks.iter().filter(|block| !block.is_lines());
    let numbered = prose.flat_map(|block| {
        sentences(&block.text)
            .into_iter()
            .enumerate()
            .map(move |it| (block, it))
    });
    numbered
        .map(|(block, (number, text))| (text, number == 0 && block.kind == ParagraphKind::ListItem))
        .collect()
}

impl Sources {
    pub fn of(statement: &Statement) -> Self {
        let inlines = &statement.inlines;
        let patterns = &*PATTERNS;
        let shows_its_format =
            statement.input.iter().any(Paragraph::is_lines) && !statement.constraints.is_empty();
        let mut sources =
            Self::of_input(inlines, &sentences_in(&statement.input), shows_its_format);
        for (text, _) in sentences_in(&statement.constraints) {
            sources.add(inlines, text, strictly(inlines, text), &[]);
        }
        let story = sentences_in(&statement.story);
        for &(text, _) in story.iter().chain(&sentences_in(&statement.output)) {
            if patterns.guarantee.is_match(text) && !patterns.theorem.is_match(text) {
                let reading = Some(strictly(inlines, text)).filter(|it| it.is_whole);
                sources.add(inlines, text, reading.unwrap_or_default(), &[]);
            }
        }
        for (text, _) in story
            .iter()
            .filter(|(text, _)| patterns.given.is_match(text))
        {
            let given = patterns.task.split(text).next().unwrap_or_default();
            let found = patterns
                .structures
                .iter()
                .zip(STRUCTURES)
                .filter(|(pattern, _)| pattern.is_match(given));
            found.for_each(|(_, (_, stated_by))| {
                sources.add(inlines, text, Reading::default(), stated_by)
            });
        }
        for (text, _) in &story {
            let (reading, _) = sentence::read(inlines, text, None, &|it| {
                matches!(it, Meaning::Alphabet | Meaning::Binary)
            });
            let claims = reading.claims.into_iter().filter_map(|claim| match claim {
                Claim::About(named, Property::Alphabet(bytes)) => {
                    Some(Claim::About(named, Property::Mentioned(bytes)))
                }
                _ => None,
            });
            let reading = Reading {
                claims: claims.collect(),
                is_whole: true,
                ..Reading::default()
            };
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

    /// Beside a block that `shows_its_format`, sentences mostly explain that.
    fn of_input(inlines: &Inlines, sentences: &[(&str, bool)], shows_its_format: bool) -> Self {
        let parts = prose::parts(inlines, sentences);
        let mut sources = Self::default();
        for (&(text, _), part) in sentences.iter().zip(&parts) {
            let mut reading = match part {
                _ if shows_its_format && !PATTERNS.guarantee.is_match(text) => Reading {
                    is_whole: true,
                    ..Reading::default()
                },
                Part::Introduces(sentence) => of_line(inlines, sentence),
                Part::Forms(_) => as_description(inlines, text, &[], &|_| false),
                Part::Other => of_remark(inlines, text),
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
            // "n — the length of the permutation" is stated on a later line.
            let is_whole_but_for = |line: &LineSentence| {
                let description = line.description.replace("permutation", "");
                of_line(
                    inlines,
                    &LineSentence {
                        description,
                        ..line.clone()
                    },
                )
                .is_whole
            };
            let only_names_it = !reading.is_whole
                && matches!(part, Part::Introduces(line) if is_whole_but_for(line));
            sources.add(
                inlines,
                text,
                reading,
                if only_names_it { &["distinct"] } else { &[] },
            );
        }
        Self { parts, ..sources }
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

/// Every word must be understood. Otherwise its claims are kept only if no word may limit them.
fn strictly(inlines: &Inlines, text: &str) -> Reading {
    let (mut reading, rest) = sentence::read(inlines, text, None, &|_| true);
    if !without_filler(&rest).is_empty() {
        reading.is_whole = false;
        if PATTERNS.conditional.is_match(&rest) {
            let is_of_words = |claim: &Claim| {
                matches!(
                    claim,
                    Claim::About(_, Property::Word | Property::Alphabet(_))
                )
            };
            let is_a_word = reading.claims.iter().any(is_of_words);
            reading
                .claims
                .retain(|claim| is_a_word && matches!(claim, Claim::About(..)));
        }
    }
    reading
}

fn is_about_text(meaning: Meaning) -> bool {
    use Meaning::{Alphabet, Binary, Contains, Length, LengthBetween, NonEmpty, Once, Word};
    matches!(
        meaning,
        Word | Alphabet | Binary | Once | Contains | Length(_) | LengthBetween | NonEmpty
    )
}

/// A sentence that introduces values. Its free words count only if they may hold a guarantee.
fn of_line(inlines: &Inlines, line: &LineSentence) -> Reading {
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
    let is_of_sequences = |meaning| {
        matches!(
            meaning,
            Meaning::Permutation | Meaning::Sorted | Meaning::StrictlySorted
        )
    };
    let allows = |meaning| match meaning {
        Meaning::Graph(_) => line.cells.len() != 1,
        Meaning::IfThen | Meaning::Either => false,
        Meaning::Distinct => has_array || line.cells.len() > 1,
        _ if is_of_sequences(meaning) => has_array,
        _ => line.is_of_text || !is_about_text(meaning),
    };
    let (mut reading, rest) = sentence::read(inlines, &line.head, Some(&subjects), &allows);
    let describes = |meaning| {
        (line.is_of_text && is_about_text(meaning) && !matches!(meaning, Meaning::Word))
            || (has_array && is_of_sequences(meaning))
    };
    let description = as_description(inlines, &line.description, &subjects, &describes);
    reading.claims.extend(description.claims);
    for remark in &line.remarks {
        let (mut own, rest) = sentence::read(inlines, remark, None, &|it| {
            allows(it) || matches!(it, Meaning::Either)
        });
        for claim in &mut own.claims {
            if let Claim::About(named, _) = claim
                && named.is_empty()
            {
                named.clone_from(&subjects);
            }
        }
        let has_relation = inlines.formulas_in(remark).any(|it| it.has_relation());
        reading.is_whole &= (own.is_whole || !has_relation) && !may_guarantee(&rest);
        reading.claims.extend(own.claims);
    }
    reading.is_whole &= description.is_whole && !may_guarantee(&rest);
    reading
}

/// Of its relations only inequalities count, since "where a = 1 means…" claims nothing.
fn as_description(
    inlines: &Inlines,
    text: &str,
    subjects: &[Term],
    allows: &dyn Fn(Meaning) -> bool,
) -> Reading {
    let (mut reading, rest) = sentence::read(inlines, text, Some(subjects), allows);
    let has_inequality = inlines
        .formulas_in(text)
        .any(|it| it.to_string().contains(['≤', '<', '≥', '>']));
    reading
        .claims
        .retain(|claim| !matches!(claim, Claim::Condition(Term::Binary(Operator::Equal, _))));
    reading.is_whole = (reading.is_whole || !has_inequality) && !may_guarantee(&rest);
    reading
}

/// Another sentence of the input's section: a constraint, or only a description.
fn of_remark(inlines: &Inlines, text: &str) -> Reading {
    let reading = strictly(inlines, text);
    let has_inequality = inlines
        .formulas_in(text)
        .any(|it| it.to_string().contains(['≤', '<', '≥', '>', '≠']));
    let may_limit = may_guarantee(text) || PATTERNS.limiting.is_match(text) || has_inequality;
    if reading.is_whole || may_limit {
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
