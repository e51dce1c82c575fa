//! Reads what a phrase's groups hold: a number, a list of characters, a condition.

use super::relations;
use super::rules::alphabet_in;
use crate::spec::syntax::Operator;
use crate::statement::drafting::claims::Claim;
use crate::statement::drafting::term::{Term, as_character};
use crate::statement::drafting::term_parser;
use crate::statement::page::{Formula, Inlines, pattern};
use regex_lite::Regex;
use std::sync::LazyLock;

pub struct Operands<'a>(pub &'a Inlines);

impl Operands<'_> {
    pub fn number(&self, text: &str) -> Option<Term> {
        let words = [
            "one first",
            "two second",
            "three third",
            "four fourth",
            "five",
            "six",
        ];
        let spelt = words
            .iter()
            .position(|it| it.split(' ').any(|word| text.eq_ignore_ascii_case(word)));
        match spelt {
            Some(index) => Some(Term::Number(index as i128 + 1)),
            None => term_parser::single(&self.0.as_formula(text, false)),
        }
    }

    pub fn integers(&self, text: &str) -> Option<Vec<i128>> {
        let words = text
            .split([' ', ',', '、'])
            .filter(|word| !["", "and", "or"].contains(word));
        let lists = words.map(|word| {
            let listed = || term_parser::list(&self.0.as_formula(word, false).without_spaces());
            self.number(word).map(|number| vec![number]).or_else(listed)
        });
        let integer = |term| {
            if let Term::Number(number) = term {
                Some(number)
            } else {
                None
            }
        };
        lists
            .collect::<Option<Vec<_>>>()?
            .concat()
            .into_iter()
            .map(integer)
            .collect()
    }

    /// The numbers and the words of a list. An alphabet counts as all its characters.
    pub fn members(&self, text: &str) -> Option<Vec<Term>> {
        static REMARK: LazyLock<Regex> = LazyLock::new(|| pattern(r"\([^()]*\)"));
        static SPAN: LazyLock<Regex> = LazyLock::new(|| {
            pattern(r"(<c>|<f>) ?(?:-|–|～|〜|through|to|から|, ?…,?) ?(<c>|<f>)")
        });
        let of_mark = |mark: char| match (self.0.formula(mark), self.0.code(mark)) {
            (Some(formula), _) => term_parser::list(&formula.without_spaces()),
            (_, Some(code)) => Some(vec![Term::Word(code.into())]),
            (None, None) => Some(Vec::new()),
        };
        let text = REMARK.replace_all(text, "");
        let mut bytes = alphabet_in(&text);
        if let Some(span) = SPAN.captures(&text) {
            let [first, last] =
                [1, 2].map(|end| as_character(of_mark(span[end].chars().next()?)?.first()?));
            bytes = (first?..=last?).collect();
        }
        let mut members: Vec<_> = bytes
            .into_iter()
            .map(|byte| Term::Word(char::from(byte).into()))
            .collect();
        members.extend(
            SPAN.replace(&text, "")
                .chars()
                .map(of_mark)
                .collect::<Option<Vec<_>>>()?
                .concat(),
        );
        let is_plain = |member: &Term| match member {
            Term::Word(word) => word.bytes().all(|byte| byte.is_ascii_graphic()),
            other => matches!(other, Term::Number(_)),
        };
        (!members.is_empty() && members.iter().all(is_plain)).then_some(members)
    }

    pub fn characters(&self, text: &str) -> Option<Vec<u8>> {
        self.members(text)?.iter().map(as_character).collect()
    }

    /// What follows "or". In "x = 0 or 1", it is a number alone.
    pub fn alternative(&self, first: &Term, text: &str) -> Option<Term> {
        match (first, self.number(text)) {
            (Term::Binary(Operator::Equal, sides), Some(number @ Term::Number(_))) => {
                Some(sides[0].clone().apply(Operator::Equal, number))
            }
            _ => self.condition(text),
        }
    }

    /// All the relations in a text, joined as its words join them.
    pub fn condition(&self, text: &str) -> Option<Term> {
        let is_either = text.contains(" or") || text.contains("または");
        let of_formula = |formula: &Formula| {
            let mut claims = Vec::new();
            relations::read(&formula.without_spaces(), &mut claims).then_some(())?;
            let parts = claims.into_iter().map(|it| {
                if let Claim::Condition(part) = it {
                    Some(part)
                } else {
                    None
                }
            });
            parts
                .collect::<Option<Vec<_>>>()?
                .into_iter()
                .reduce(|a, b| a.apply(Operator::And, b))
        };
        let parts = self
            .0
            .formulas_in(text)
            .map(of_formula)
            .collect::<Option<Vec<_>>>()?;
        parts.into_iter().reduce(|a, b| {
            a.apply(
                if is_either {
                    Operator::Or
                } else {
                    Operator::And
                },
                b,
            )
        })
    }
}
