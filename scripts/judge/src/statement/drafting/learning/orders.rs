//! Claims that values are distinct or sorted.

use super::learner::Learner;
use crate::spec::syntax::Operator;
use crate::statement::drafting::claims::{Claim, Property};
use crate::statement::drafting::knowledge::Order;
use crate::statement::drafting::table::RepetitionKind;
use crate::statement::drafting::term::{Term, any_item};

impl Learner<'_> {
    /// `A_i ≠ A_j` and `A_i < A_{i+1}` are about a whole sequence.
    pub fn as_order(&self, test: &Term) -> Option<Vec<Claim>> {
        let Term::Binary(operator, sides) = test else {
            return None;
        };
        let [left, right] = &**sides;
        let indices = |term: &Term| {
            term.mentions()
                .first()?
                .indices
                .iter()
                .zip(&right.mentions().first()?.indices)
                .find(|(a, b)| a != b)
                .map(|(a, b)| (a.clone(), b.clone()))
        };
        let is_index = |term: &Term| {
            term.split_offset()
                .0
                .and_then(Term::as_name)
                .is_some_and(|it| self.scope.is_index(it))
        };
        if *operator == Operator::Or {
            let parts = [left, right].map(|side| self.as_order(side));
            let [
                Some([Claim::About(a, Property::Distinct)]),
                Some([Claim::About(b, Property::Distinct)]),
            ] = parts.each_ref().map(Option::as_deref)
            else {
                return None;
            };
            return Some(vec![Claim::About(
                vec![Term::Tuple([&a[..], b].concat())],
                Property::Distinct,
            )]);
        }
        // With `(a_i, b_i) ≠ (b_j, a_j)`, pairs differ in either order.
        if let (Operator::Unequal, [a, b], [c, d]) = (operator, left.parts(), right.parts())
            && let (Some(first), Some(second)) = (any_item(a, d), any_item(b, c))
        {
            return Some(vec![Claim::About(
                vec![Term::Set(vec![first, second])],
                Property::Distinct,
            )]);
        }
        let (from, to) = indices(left).filter(|(a, b)| is_index(a) && is_index(b))?;
        let about = |property| any_item(left, right).map(|item| Claim::About(vec![item], property));
        let are_neighbours = from.plus(1) == to;
        match operator {
            Operator::Unequal
                if left
                    .as_mention()
                    .zip(right.as_mention())
                    .is_some_and(|(a, b)| a.varying_index(b) == Some(1)) =>
            {
                let item = Term::name(&left.as_mention()?.base);
                Some(vec![Claim::About(vec![item], Property::DistinctInRows)])
            }
            Operator::Unequal if from.as_name().is_some() && to.as_name().is_some() => {
                Some(vec![about(Property::Distinct)?])
            }
            Operator::AtMost if are_neighbours => Some(vec![about(Property::Sorted)?]),
            Operator::Less if are_neighbours => {
                Some(vec![about(Property::Sorted)?, about(Property::Distinct)?])
            }
            _ => None,
        }
    }

    pub fn distinct(&mut self, subjects: &[Term]) -> Option<()> {
        let instances = subjects
            .iter()
            .map(|it| self.scope.instances(it))
            .collect::<Option<Vec<_>>>()?
            .concat();
        let table = self.scope.table;
        let runs = |term: &Term| {
            term.variables()
                .iter()
                .any(|&id| !table.running_blocks(id).is_empty())
        };
        if let [only] = subjects
            && instances.iter().all(runs)
        {
            return self.order(only, &Property::Distinct);
        }
        // Of several sequences, it could mean each, their pairs or all their items.
        let has_items = subjects
            .iter()
            .flat_map(Term::mentions)
            .any(|it| !it.indices.is_empty())
            && instances.iter().any(runs);
        let is_array = |id| table.innermost(id) == Some(RepetitionKind::Array);
        (instances.len() > 1
            && !has_items
            && !instances.iter().flat_map(Term::variables).any(is_array))
        .then_some(())?;
        for (at, later) in instances.iter().enumerate() {
            for earlier in &instances[..at] {
                let test = without_tuples(&earlier.clone().apply(Operator::Unequal, later.clone()));
                self.note_condition(test);
            }
        }
        Some(())
    }

    pub fn order(&mut self, subject: &Term, property: &Property) -> Option<()> {
        let is_sorted = *property == Property::Sorted;
        for instance in self.scope.instances(subject)? {
            let is_plain =
                |it: &&Term| matches!(it, Term::Variable(_) | Term::Tuple(_) | Term::Set(_));
            instance.all().iter().all(is_plain).then_some(())?;
            let variables = instance.variables();
            let blocks = self.scope.table.running_blocks(*variables.first()?);
            let block = *blocks.last()?;
            let is_inside =
                |&id: &usize| self.scope.table.variables[id].blocks.last() == Some(&block);
            // In a table, it could mean each row or all of them, unless the row's own line says it.
            let is_of_one_row = blocks.len() == 1
                || *property != Property::Distinct
                || self.knowledge.orders.iter().any(|it| it.block == block)
                || self.scope.table.variables[variables[0]]
                    .value
                    .sentence
                    .is_some_and(|it| Some(it) == self.clause.number);
            (variables.iter().all(is_inside) && is_of_one_row).then_some(())?;
            let is_unordered = matches!(instance, Term::Set(_));
            let order = self.claim(Order {
                block,
                variables,
                is_sorted,
                is_unordered,
            });
            self.knowledge.orders.push(order);
        }
        Some(())
    }

    pub fn permutation(&mut self, subject: &Term) -> Option<()> {
        self.order(subject, &Property::Distinct)?;
        for item in self.scope.instances(subject)? {
            let block = self
                .scope
                .table
                .running_blocks(*item.variables().first()?)
                .pop()?;
            let count = self.scope.table.blocks[block].rounds.count.clone();
            let tests = [
                Term::Number(1).apply(Operator::AtMost, item.clone()),
                item.clone().apply(Operator::AtMost, count),
            ];
            // It may be one of the numbers from 0, and then says so itself.
            let is_bounded = self
                .knowledge
                .conditions
                .iter()
                .any(|it| it.test.parts().get(1) == Some(&item));
            if !is_bounded {
                tests.into_iter().for_each(|test| self.note_condition(test));
            }
        }
        Some(())
    }
}

/// `(a, b) ≠ (c, d)` as `a ≠ c || b ≠ d`.
pub fn without_tuples(test: &Term) -> Term {
    let Term::Binary(Operator::Unequal, sides) = test else {
        return test.clone();
    };
    let [Term::Tuple(left), Term::Tuple(right)] = &**sides else {
        return test.clone();
    };
    let pairs = left
        .iter()
        .zip(right)
        .map(|(a, b)| a.clone().apply(Operator::Unequal, b.clone()));
    pairs
        .reduce(|a, b| a.apply(Operator::Or, b))
        .unwrap_or(test.clone())
}
