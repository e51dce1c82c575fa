//! Reads what a story says of the input. Most of a story says nothing, so only some phrases count.

use super::claims::{Claim, Clause, GraphProperty, Property, Structure};
use super::clauses::of_constraint;
use super::sentences::{self, Meaning, claims_nothing, limits, names_in};
use super::term::Term;
use crate::spec::syntax::Operator;
use crate::statement::page::{Inlines, pattern};
use regex_lite::Regex;
use std::sync::LazyLock;

const GUARANTEE: &str = concat!(
    r"guar[ae]nteed?s?( you)?,? (that|to (be|contain|have|exist))|(is|are) guaranteed\W*$|constraints? on the input|保証|と仮定して",
    r"|(you|we) (may|can) assume.*(input|given|exist|answer|possible|always)|it is known that (all|no|every)",
);
const GIVEN: &str = r"^(you('re| are| will be)( also)? given|given |you have an? |there (is|are) )|\b(gives|gave) you\b|^\w+ (has|had|found|got|received) (an?|<f>) ";
const TASK: &str =
    r"your task|(,| and you (have|need) to) (find|count|calculate|determine|compute)\b";
/// What a story adds in passing: "N people, where N is even", "n (n is odd) cards".
const ASIDE: &str = r"(?:\bwhere |\(|^here, |^note that )(<f>(?: and <f>)? (?:is|are) (?:an? |both |always )?(?:even|odd|(?:co)?prime|multiple of|divisible by|power of)\b[^,.()]*)|(?:\b(even|odd) (?:integer|number) (<f>))";
/// The groups `s` and `t` name the values, where the story does. Without a structure, no spec can state it.
const STRUCTURES: [(&str, Option<Structure>); 10] = [
    (
        r"\bpermutations?\b( (?P<s><f>))?|順列",
        Some(Structure::Permutation),
    ),
    (
        r"\btwo distinct (vertices|nodes|cities)",
        Some(Structure::Graph(GraphProperty::NoLoops)),
    ),
    (
        r"(\b(array|sequence) (?P<s><f>) (consisting )?of (<f> )?)?\b(distinct|pairwise different)\b( (\w+ )?(integers|numbers) (?P<t><f>((,| and) <f>)*))?",
        Some(Structure::Distinct),
    ),
    (
        r"\bconnected (\w+ ){0,2}graph",
        Some(Structure::Graph(GraphProperty::Connected)),
    ),
    (
        r"\b(a|rooted) tree\b",
        Some(Structure::Graph(GraphProperty::Tree)),
    ),
    (
        r"\bacyclic\b",
        Some(Structure::Graph(GraphProperty::Acyclic)),
    ),
    (
        r"\bsimple (\w+ ){0,2}graph",
        Some(Structure::Graph(GraphProperty::Simple)),
    ),
    (
        r"\b(sorted|non-?decreasing|increasing) (array|sequence|list)",
        Some(Structure::Sorted),
    ),
    (
        r"\bprime (number|integer)s?( (?P<s><f>))?",
        Some(Structure::Prime),
    ),
    (
        r"\b(convex|(regular|balanced) bracket|cactus|bipartite|(a|rooted) forest (of|with))\b",
        None,
    ),
];

/// A sentence of the story or of the output's section that promises something.
pub fn guarantees(inlines: &Inlines, text: &str) -> Vec<Clause> {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| pattern(GUARANTEE));
    if !PATTERN.is_match(text) || claims_nothing(inlines, text) {
        return Vec::new();
    }
    let mut clauses = of_constraint(inlines, text);
    for clause in clauses.iter_mut().filter(|it| !it.is_understood()) {
        clause.claims = vec![Claim::Unread];
    }
    clauses
}

/// What a story says that the user is given: a permutation, a tree, an even number.
pub fn givens(inlines: &Inlines, text: &str) -> Vec<Clause> {
    static PATTERNS: LazyLock<[Regex; 3]> = LazyLock::new(|| [GIVEN, TASK, ASIDE].map(pattern));
    let [given, task, aside] = &*PATTERNS;
    let is_given = given.is_match(text);
    let text = task.split(text).next().unwrap_or_default();
    let mut clauses = if is_given {
        structures(inlines, text)
    } else {
        Vec::new()
    };
    for found in aside.captures_iter(text) {
        let start = found.get(0).map_or(0, |it| it.start());
        if !is_given
            && (found.get(1).is_none()
                || limits(&text[..start])
                || limits(&text[start + found[0].len()..]))
        {
            continue;
        }
        let words = found.get(1).map_or_else(
            || format!("{} is {}", &found[3], &found[2]),
            |it| it.as_str().into(),
        );
        let named: Vec<_> = inlines
            .formulas_in(&words)
            .take(1)
            .filter_map(names_in)
            .flatten()
            .collect();
        for mut clause in of_constraint(inlines, &words) {
            if !clause.is_understood() {
                clause.claims = vec![Claim::About(named.clone(), Property::Unread)];
            }
            clauses.extend((!named.is_empty()).then_some(Clause {
                is_of_story: true,
                ..clause
            }));
        }
    }
    clauses
}

fn structures(inlines: &Inlines, text: &str) -> Vec<Clause> {
    static PATTERNS: LazyLock<[Regex; 10]> =
        LazyLock::new(|| STRUCTURES.map(|(source, _)| pattern(source)));
    let (mut clause, _) = sentences::read(inlines, text, Some(&[]), &|_| false);
    clause.claims.clear();
    let mut rest = text.to_string();
    for (pattern, (_, structure)) in PATTERNS.iter().zip(STRUCTURES) {
        let searched = rest.clone();
        let Some(found) = pattern.captures(&searched) else {
            continue;
        };
        let names = found
            .name("t")
            .or(found.name("s"))
            .map_or("", |it| it.as_str());
        let named = inlines.formulas_in(names).filter_map(names_in).flatten();
        let is_certain = !limits(&rest.replacen(&found[0], " ", 1));
        clause.claims.push(match structure {
            Some(Structure::Graph(
                property @ (GraphProperty::Simple | GraphProperty::Connected),
            )) if is_certain => Claim::Graph(property),
            Some(structure) => Claim::Structure(structure, named.filter(|_| is_certain).collect()),
            None => Claim::Unread,
        });
        if structure == Some(Structure::Graph(GraphProperty::NoLoops)) {
            rest = rest.replacen(&found[0], " ", 1);
        }
    }
    vec![clause]
}

/// What a story says of a word's characters and length. It serves where nothing else does.
pub fn hints(inlines: &Inlines, text: &str) -> Clause {
    let is_of_words = |it| {
        matches!(
            it,
            Meaning::Alphabet | Meaning::Binary | Meaning::Length(Operator::Equal)
        )
    };
    let (mut clause, _) = sentences::read(inlines, text, None, &is_of_words);
    let is_of_a_word = text.contains("string") || text.contains("文字列");
    let as_hint = |claim| match claim {
        Claim::About(named, Property::Alphabet(bytes)) => {
            Some(Claim::About(named, Property::Mentioned(bytes)))
        }
        Claim::About(_, Property::Meets(test)) if is_of_a_word => {
            let length: &Term = test.parts().last().filter(|it| it.as_name().is_some())?;
            Some(Claim::About(vec![length.clone()], Property::NamesALength))
        }
        _ => None,
    };
    clause.claims = clause.claims.into_iter().filter_map(as_hint).collect();
    clause
}
