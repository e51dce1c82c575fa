//! Finds what a claim is about, and hands it to the conditions, the traits or the orders.

use super::learner::Learner;
use crate::spec::syntax::Function;
use crate::statement::drafting::claims::{Claim, Property, SUBJECT};
use crate::statement::drafting::table::RepetitionKind;
use crate::statement::drafting::term::Term;

impl Learner<'_> {
    pub fn learn(&mut self, claim: &Claim) -> Option<()> {
        match claim {
            Claim::Condition(test) => self.condition(test),
            Claim::Graph(property) => {
                self.knowledge.graph.push((*property, self.sentence));
                Some(())
            }
            Claim::DistinctPlaces => {
                let table = self.scope.table;
                let mut blocks = (0..table.blocks.len())
                    .filter(|&it| table.blocks[it].kind == RepetitionKind::Lines);
                let block = blocks.next().filter(|_| blocks.next().is_none())?;
                let ids = (0..table.variables.len())
                    .filter(|&id| table.variables[id].blocks.last() == Some(&block));
                self.order(&Term::Tuple(self.coordinates(ids)), &Property::Distinct)
            }
            Claim::SomeQuery(tag) => {
                self.knowledge.wanted_queries.push(*tag);
                self.scope
                    .table
                    .blocks
                    .iter()
                    .any(|it| it.kind == RepetitionKind::Form(Some(*tag)))
                    .then_some(())
            }
            Claim::About(subjects, property @ Property::Mentioned(_)) => {
                let named = subjects
                    .iter()
                    .any(|subject| self.add_trait(subject, property).is_some());
                let unsaid = self
                    .unsaid_subjects(property)
                    .filter(|_| !named)
                    .unwrap_or_default();
                self.about(&unsaid, property)
            }
            Claim::About(subjects, property) if subjects.is_empty() => {
                self.about(&self.unsaid_subjects(property)?, property)
            }
            Claim::About(subjects, property) => self.about(subjects, property),
        }
    }

    fn coordinates(&self, ids: impl Iterator<Item = usize>) -> Vec<Term> {
        let name = |id: usize| self.scope.table.variables[id].value.base.to_lowercase();
        ids.filter(|&id| ["x", "y", "z"].contains(&name(id).as_str()))
            .map(Term::Variable)
            .collect()
    }

    fn unsaid_subjects(&self, property: &Property) -> Option<Vec<Term>> {
        let is_of_words = match property {
            Property::Meets(test) => test
                .all()
                .iter()
                .any(|it| matches!(it, Term::Call(Function::Len, _))),
            Property::Word
            | Property::Alphabet(_)
            | Property::Mentioned(_)
            | Property::Once(_)
            | Property::Starts(_)
            | Property::NeverStarts(_)
            | Property::Ends(_)
            | Property::Some(_) => true,
            _ => false,
        };
        let is_word = |id: &usize| self.knowledge.traits[*id].is_word;
        let mut ids = self.scope.home.clone();
        if is_of_words {
            ids.retain(is_word);
            if ids.is_empty() {
                ids = (0..self.knowledge.traits.len()).filter(is_word).collect();
            }
        }
        let terms: Vec<_> = ids.into_iter().map(Term::Variable).collect();
        match (property, terms.len()) {
            (_, 0) => None,
            (Property::Distinct, 2..) if !self.reading.is_about_rows => None,
            (Property::Distinct, 2) => Some(vec![Term::Tuple(terms)]),
            // Points that differ only in their weights are not distinct.
            (Property::Distinct, 3..) => {
                let place = self.coordinates(self.scope.home.iter().copied());
                let key = if place.len() > 1 {
                    place
                } else {
                    terms[..2].to_vec()
                };
                Some(vec![Term::Tuple(key)])
            }
            _ => Some(terms),
        }
    }

    pub fn about(&mut self, subjects: &[Term], property: &Property) -> Option<()> {
        match property {
            Property::Meets(test) => {
                let of = |subject: &Term| {
                    test.replace(&|part| (part.as_name() == Some(SUBJECT)).then(|| subject.clone()))
                };
                // Each is tried, whatever became of the others.
                subjects
                    .iter()
                    .map(|subject| self.condition(&of(subject)))
                    .fold(Some(()), Option::and)
            }
            Property::Distinct => self.distinct(subjects),
            Property::Sorted | Property::DistinctInRows => subjects
                .iter()
                .try_for_each(|subject| self.order(subject, property)),
            Property::Permutation => subjects
                .iter()
                .try_for_each(|subject| self.permutation(subject)),
            _ => subjects
                .iter()
                .map(|subject| self.add_trait(subject, property))
                .fold(Some(()), Option::and),
        }
    }
}
