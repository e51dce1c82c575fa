//! Makes claims of the phrases and the formulas of one sentence.

use super::logic::{either, for_some_item, implication};
use super::meaning::Meaning;
use super::operands::Operands;
use super::relations;
use super::rules::{self, Phrase, Rule};
use crate::spec::syntax::{Function, Operator};
use crate::statement::drafting::claims::{Claim, Clause, EVERY_VALUE, Property, SUBJECT};
use crate::statement::drafting::term::{Term, without_dots};
use crate::statement::drafting::term_parser;
use crate::statement::page::{Formula, Inlines, Node, pattern};
use regex_lite::{Captures, Regex};
use std::sync::LazyLock;

/// Of a real number whose statement does not say.
const USUAL_DECIMALS: u32 = 3;
/// A longer sentence is only quoted.
const LONGEST_BYTES: usize = 1500;

struct Reader<'a> {
    inlines: &'a Inlines,
    operands: Operands<'a>,
    clause: Clause,
    /// What is said of the sentence's own subjects, which are known last.
    properties: Vec<Property>,
    /// The subjects that a phrase has called words.
    words: Vec<Term>,
}

/// Also returns the words that were not understood. `subjects` are those of a sentence that
/// introduces values; any other has the names that are left over in it.
pub fn read(
    inlines: &Inlines,
    text: &str,
    subjects: Option<&[Term]>,
    allows: &dyn Fn(Meaning) -> bool,
) -> (Clause, String) {
    static ROWS: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"\b(pairs|triples|points|edges|segments|cells|coordinates|positions)\b|組")
    });
    let mut reader = Reader::new(inlines);
    reader.clause.words = inlines.quote(text.trim());
    if text.len() > LONGEST_BYTES {
        reader.clause.require(false);
        return (reader.clause, text.into());
    }
    reader.clause.spans_tests = spans_tests(text);
    reader.clause.is_about_rows = ROWS.is_match(text);
    let phrases = understood(inlines, text, rules::rules_for(text), allows);
    for phrase in &phrases {
        reader.apply(phrase.rule.meaning, &phrase.groups);
    }
    let rest = rest_of(text, &phrases);
    let named = reader.read_formulas(&rest, subjects.is_some());
    let subjects = subjects.map_or(named, <[Term]>::to_vec);
    for mut property in reader.properties {
        if property == Property::Distinct && inlines.formulas_in(&rest).any(lists_a_row) {
            property = Property::DistinctInRows;
        }
        // In "`a` for an ant, or `b` for a bee", the phrase reaches only the first character.
        if let Property::Alphabet(bytes) = &mut property
            && rest.contains(" or ")
        {
            let codes = rest.chars().filter_map(|mark| inlines.code(mark));
            bytes.extend(codes.filter(|code| code.len() == 1).flat_map(str::bytes));
        }
        let is_of_words = match &property {
            Property::Meets(condition) => condition.all().contains(&&length()),
            other => matches!(other, Property::Word | Property::Alphabet(_)),
        };
        let subjects = if is_of_words && !reader.words.is_empty() {
            &reader.words
        } else {
            &subjects
        };
        reader
            .clause
            .claims
            .push(Claim::About(subjects.clone(), property));
    }
    (reader.clause, rest)
}

pub fn understood<'a>(
    inlines: &Inlines,
    text: &'a str,
    rules: &'a [Rule],
    allows: &dyn Fn(Meaning) -> bool,
) -> Vec<Phrase<'a>> {
    let allowed = rules.iter().filter(|rule| allows(rule.meaning));
    let phrases = allowed.flat_map(|rule| rules::phrases_in(text, rule));
    let makes_sense = |it: &Phrase| {
        Reader::new(inlines)
            .apply(it.rule.meaning, &it.groups)
            .is_some()
    };
    rules::best_cover(text, phrases.filter(makes_sense).collect())
}

pub fn rest_of(text: &str, phrases: &[Phrase]) -> String {
    let mut rest = text.to_string();
    for phrase in phrases.iter().rev() {
        rest.replace_range(phrase.place.clone(), " ");
    }
    rest
}

/// On Codeforces, "one test" is a whole input, and "one test case" is not.
fn spans_tests(text: &str) -> bool {
    static PATTERNS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
        [
            "test|case|sets|file|ケース|ファイル",
            r"\b(each|every|one|single|per|a) test[ -]?case\b|各テストケース",
            r"test[ -]?cases|tests|ファイル",
        ]
        .map(pattern)
    });
    let [of_tests, of_one, of_all] = PATTERNS.each_ref().map(|it| it.is_match(text));
    of_tests && (of_all || !of_one)
}

fn subject() -> Term {
    Term::name(SUBJECT)
}

fn length() -> Term {
    Term::call(Function::Len, subject())
}

fn with_parity(number: Term, parity: i128) -> Property {
    let operator = if parity == 0 {
        Operator::Equal
    } else {
        Operator::Unequal
    };
    let remainder = number.apply(Operator::Remainder, Term::Number(2));
    Property::Meets(remainder.apply(operator, Term::Number(0)))
}

/// `A_{i,1}, …, A_{i,K}` lists one row of a table.
fn lists_a_row(formula: &Formula) -> bool {
    let list = term_parser::list(&formula.without_spaces()).unwrap_or_default();
    let is_in_row = |item: &Term| {
        let indices = item.as_mention().map_or(&[][..], |it| &it.indices);
        *item == Term::Dots || matches!(indices, [row, _] if *row == Term::name("i"))
    };
    list.contains(&Term::Dots) && list.iter().all(is_in_row)
}

/// The values that a formula names, if it does nothing else.
pub fn names_in(formula: &Formula) -> Option<Vec<Term>> {
    let list = match term_parser::list(&formula.without_spaces())? {
        list if matches!(&list[..], [Term::Tuple(all)] if all.contains(&Term::Dots)) => {
            list[0].parts().to_vec()
        }
        list => list,
    };
    without_dots(list).filter(|names| names.iter().all(|name| !name.mentions().is_empty()))
}

impl<'a> Reader<'a> {
    fn new(inlines: &'a Inlines) -> Self {
        Self {
            inlines,
            operands: Operands(inlines),
            clause: Clause::default(),
            properties: Vec::new(),
            words: Vec::new(),
        }
    }

    /// Reads the relations, and returns the names.
    fn read_formulas(&mut self, text: &str, allows_others: bool) -> Vec<Term> {
        let mut names = Vec::new();
        let mut nodes: Vec<Node> = Vec::new();
        let signs = |nodes: &[Node]| nodes.iter().filter(|node| node.is_relation()).count();
        let formulas: Vec<_> = self.inlines.formulas_in(text).collect();
        for (index, formula) in formulas.iter().enumerate() {
            nodes.extend(formula.without_spaces());
            // `1 ≤ n`, `m ≤ 9` is one chain that was typed as two formulas.
            let next = formulas[index + 1..]
                .iter()
                .find(|next| next.has_relation());
            let is_half =
                signs(&nodes) == 1 && matches!(nodes[0], Node::Number(_) | Node::Symbol('-'));
            if is_half
                && next.is_some_and(|it| signs(&it.0) == 1 && matches!(it.0[0], Node::Name(_)))
            {
                nodes.push(Node::Symbol(','));
                continue;
            }
            let nodes = std::mem::take(&mut nodes);
            if signs(&nodes) > 0 {
                let is_whole = relations::read(&nodes, &mut self.clause.claims);
                self.clause.require(is_whole);
            } else if let Some(named) = names_in(formula) {
                names.extend(named);
            } else {
                self.clause
                    .require(allows_others || nodes == [Node::Number("1".into())]);
            }
        }
        names
    }

    /// Nothing if the match does not mean that after all.
    fn apply(&mut self, meaning: Meaning, found: &Captures) -> Option<()> {
        let group = |name| found.name(name).map(|group| group.as_str());
        let text = group("a").or(group("b")).unwrap_or_default();
        let own_subjects = self
            .inlines
            .formulas_in(group("s").unwrap_or_default())
            .map(names_in);
        let own_subjects = own_subjects.collect::<Option<Vec<_>>>()?.concat();
        let meets = |left: Term, operator, right| match operator {
            Operator::AtLeast => Property::Meets(Term::apply(right, Operator::AtMost, left)),
            _ => Property::Meets(left.apply(operator, right)),
        };
        let between = |of: fn() -> Term| {
            let greatest = self.operands.number(group("b")?)?;
            Some(vec![
                meets(of(), Operator::AtLeast, self.operands.number(text)?),
                meets(of(), Operator::AtMost, greatest),
            ])
        };

        let total = |of| {
            Some(vec![meets(
                Term::call(Function::Sum, of),
                if group("b").is_some() {
                    Operator::Less
                } else {
                    Operator::AtMost
                },
                self.operands.number(text)?,
            )])
        };
        let properties = match meaning {
            // A relation in it would be lost.
            Meaning::Explanation if self.inlines.formulas_in(&found[0]).any(Formula::has_bound) => {
                return None;
            }
            Meaning::Nothing | Meaning::Explanation => Vec::new(),
            Meaning::Never => {
                let equation = self
                    .operands
                    .condition(text)
                    .filter(|it| matches!(it, Term::Binary(Operator::Equal, _)))?;
                return self.claim(Claim::Condition(relations::negation(&equation)?));
            }
            Meaning::OnceBy | Meaning::ContainsBy => {
                let relation = self.operands.condition(text)?;
                return self.claim(for_some_item(&relation, meaning == Meaning::OnceBy)?);
            }
            Meaning::BetweenOr => {
                let [exception] = self.operands.integers(group("else")?)?[..] else {
                    return None;
                };
                [between(subject)?, vec![Property::OrElse(exception)]].concat()
            }
            Meaning::Digits => vec![
                Property::Alphabet(b"0123456789".into()),
                Property::NeverStarts(b"0".into()),
                meets(length(), Operator::Equal, self.operands.number(text)?),
            ],
            Meaning::Prime => vec![Property::Meets(Term::call(Function::Prime, subject()))],
            Meaning::Decimal if text.is_empty() => vec![Property::Decimals(USUAL_DECIMALS)],
            Meaning::Decimal => vec![Property::Decimals(
                self.operands
                    .integers(text)?
                    .first()
                    .and_then(|&it| u32::try_from(it).ok())
                    .filter(|it| (1..=18).contains(it))?,
            )],
            Meaning::Character => vec![
                Property::Word,
                meets(length(), Operator::Equal, Term::Number(1)),
            ],
            Meaning::DistinctPlaces => return self.claim(Claim::DistinctPlaces),
            Meaning::OnlyQueries => {
                self.clause.queries = self.operands.integers(text)?;
                Vec::new()
            }
            Meaning::SomeQuery => {
                return self.claim(Claim::SomeQuery(*self.operands.integers(text)?.first()?));
            }
            Meaning::Graph(property) => return self.claim(Claim::Graph(property)),
            Meaning::IfThen => {
                let [premise, conclusion] =
                    [text, group("b")?].map(|side| self.operands.condition(side));
                self.clause
                    .claims
                    .extend(implication(premise?, conclusion?)?);
                Vec::new()
            }
            Meaning::Either => {
                let first = self.operands.condition(text)?;
                let second = self.operands.alternative(&first, group("b")?)?;
                self.clause.claims.extend(either(first, second));
                Vec::new()
            }
            Meaning::SameLengths => {
                let names = self
                    .inlines
                    .formulas_in(&found[0])
                    .filter_map(names_in)
                    .flatten();
                let [a, b]: [Term; 2] = names
                    .map(|it| Term::call(Function::Len, it))
                    .collect::<Vec<_>>()
                    .try_into()
                    .ok()?;
                return self.claim(Claim::Condition(a.apply(Operator::Equal, b)));
            }
            Meaning::Total => total(subject())?,
            // "The sum of the lengths |s|" says it twice.
            Meaning::TotalLength if matches!(own_subjects[..], [Term::Call(Function::Abs, _)]) => {
                total(subject())?
            }
            Meaning::TotalLength => total(length())?,
            // "A road from a to b" is no range.
            Meaning::Between => between(subject)
                .filter(|_| matches!(self.operands.number(text), Some(Term::Number(_))))?,
            Meaning::AllBetween => {
                let about = |property| Claim::About(vec![Term::name(EVERY_VALUE)], property);
                self.clause
                    .claims
                    .extend(between(subject)?.into_iter().map(about));
                Vec::new()
            }
            Meaning::LengthBetween => between(length)?,
            Meaning::Bound(operator) => {
                vec![meets(subject(), operator, self.operands.number(text)?)]
            }
            Meaning::Length(operator) => {
                vec![meets(length(), operator, self.operands.number(text)?)]
            }
            Meaning::NonEmpty => vec![meets(length(), Operator::AtLeast, Term::Number(1))],
            Meaning::Least(least) => vec![Property::Least(least)],
            Meaning::Parity(parity) => vec![with_parity(subject(), parity)],
            Meaning::LengthParity(parity) => vec![with_parity(length(), parity)],
            Meaning::Starts => vec![Property::Starts(self.operands.characters(text)?)],
            Meaning::NeverStarts => vec![Property::NeverStarts(self.operands.characters(text)?)],
            Meaning::Ends => vec![Property::Ends(self.operands.characters(text)?)],
            Meaning::StartsAndEnds => vec![
                Property::Starts(self.operands.characters(text)?),
                Property::Ends(self.operands.characters(group("b")?)?),
            ],
            Meaning::MultipleOf => {
                vec![meets(
                    subject().apply(Operator::Remainder, self.operands.number(text)?),
                    Operator::Equal,
                    Term::Number(0),
                )]
            }
            Meaning::Word => {
                self.words.extend(own_subjects.clone());
                vec![Property::Word]
            }
            Meaning::Binary => {
                self.words.extend(own_subjects.clone());
                vec![Property::Alphabet(b"01".into())]
            }
            // One number alone is a count, as in "consists of 7 lines".
            Meaning::Alphabet if matches!(self.operands.members(text)?[..], [Term::Number(_)]) => {
                return None;
            }
            Meaning::Alphabet => {
                let count = group("b")
                    .map(|count| self.operands.number(count))
                    .map_or(Some(None), |it| it.map(Some))?;
                let length = count.map(|count| meets(length(), Operator::Equal, count));
                length
                    .into_iter()
                    .chain([Property::Alphabet(self.operands.characters(text)?)])
                    .collect()
            }
            Meaning::OneOf => vec![Property::OneOf(self.operands.members(text)?)],
            Meaning::Once => vec![Property::Once(self.operands.characters(text)?)],
            Meaning::Contains => vec![Property::Some(self.operands.characters(text)?)],
            Meaning::Distinct => vec![Property::Distinct],
            Meaning::Sorted => vec![Property::Sorted],
            Meaning::StrictlySorted => vec![Property::Sorted, Property::Distinct],
            Meaning::Permutation if group("a").is_some() && group("b").is_some() => {
                [between(subject)?, vec![Property::Distinct]].concat()
            }
            Meaning::Permutation => self.permutation(text)?,
        };
        if own_subjects.is_empty() {
            self.properties.extend(properties);
        } else {
            let about = |property| Claim::About(own_subjects.clone(), property);
            self.clause.claims.extend(properties.into_iter().map(about));
        }
        Some(())
    }

    /// `text` is what it is a permutation of, if that is said.
    fn permutation(&self, text: &str) -> Option<Vec<Property>> {
        let Some(formula) = self.inlines.formulas_in(text).next() else {
            return Some(vec![Property::Permutation]);
        };
        let list = term_parser::list(&formula.without_spaces())?;
        let list = if let [Term::Tuple(all) | Term::Set(all)] = &list[..] {
            all
        } else {
            &list
        };
        let ([first @ Term::Number(_), .., last], true) = (&list[..], list.contains(&Term::Dots))
        else {
            return matches!(list[..], [Term::Mention(_)]).then(|| vec![Property::Permutation]);
        };
        let bounds = [
            first.clone().apply(Operator::AtMost, subject()),
            subject().apply(Operator::AtMost, last.clone()),
        ];
        Some(
            bounds
                .map(Property::Meets)
                .into_iter()
                .chain([Property::Distinct])
                .collect(),
        )
    }

    fn claim(&mut self, claim: Claim) -> Option<()> {
        self.clause.claims.push(claim);
        Some(())
    }
}
