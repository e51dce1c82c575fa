//! Makes claims of conditions that a sentence joins by "if" or by "or", or says of some item.

use super::relations;
use crate::spec::syntax::{Function, Operator};
use crate::statement::drafting::claims::{Claim, Property};
use crate::statement::drafting::term::{Term, as_character};

/// A premise about indices only says which items are meant.
pub fn implication(premise: Term, conclusion: Term) -> Option<Vec<Claim>> {
    let is_index = |name: &str| ["i", "j", "k"].contains(&name);
    let is_about_indices = premise.mentions().iter().all(|it| it.indices.is_empty())
        && premise.mentions().iter().any(|it| {
            is_index(&it.base)
                && conclusion
                    .mentions()
                    .iter()
                    .any(|m| m.indices.contains(&Term::name(&it.base)))
        });
    if !is_about_indices {
        return Some(vec![Claim::Condition(
            relations::negation(&premise)?.apply(Operator::Or, conclusion),
        )]);
    }
    let mut claims = Vec::new();
    let mut open = vec![conclusion];
    while let Some(part) = open.pop() {
        match part {
            Term::Binary(Operator::And, sides) => open.extend(*sides),
            part => claims.push(Claim::Condition(part)),
        }
    }
    Some(claims)
}

/// `s_i = A` or `s_i = B` is a choice of values, and so is `a_i = -1` or `1 ≤ a_i ≤ n`.
pub fn either(a: Term, b: Term) -> Vec<Claim> {
    if let (Term::Binary(Operator::Equal, first), Term::Binary(Operator::Equal, second)) = (&a, &b)
        && first[0] == second[0]
        && [first, second]
            .iter()
            .all(|it| matches!(it[1], Term::Number(_) | Term::Word(_)))
    {
        return vec![Claim::About(
            vec![first[0].clone()],
            Property::OneOf(vec![first[1].clone(), second[1].clone()]),
        )];
    }
    for (single, range) in [(&a, &b), (&b, &a)] {
        if let Term::Binary(Operator::Equal, sides) = single
            && let [value, Term::Number(exception)] = &**sides
            && let Term::Binary(Operator::And, bounds) = range
            && let [
                Term::Binary(Operator::AtMost, below),
                Term::Binary(Operator::AtMost, above),
            ] = &**bounds
            && below[1] == *value
            && above[0] == *value
        {
            let about = Claim::About(vec![value.clone()], Property::OrElse(*exception));
            return [about]
                .into_iter()
                .chain(bounds.clone().map(Claim::Condition))
                .collect();
        }
    }
    vec![Claim::Condition(a.apply(Operator::Or, b))]
}

/// That a relation holds for at least one item, or for exactly one.
pub fn for_some_item(relation: &Term, is_once: bool) -> Option<Claim> {
    let Term::Binary(operator, sides) = relation else {
        return None;
    };
    match (operator, &**sides) {
        (Operator::Equal, [item, value]) => {
            let bytes = vec![as_character(value)?];
            let property = if is_once {
                Property::Once(bytes)
            } else {
                Property::Some(bytes)
            };
            Some(Claim::About(vec![item.clone()], property))
        }
        // Only of counts, which are never negative, does anyone ask that one be positive.
        (Operator::AtMost, [one @ Term::Number(1), item @ Term::Mention(_)]) if !is_once => {
            let total = Term::call(Function::Sum, item.clone());
            Some(Claim::Condition(one.clone().apply(Operator::AtMost, total)))
        }
        _ => None,
    }
}
