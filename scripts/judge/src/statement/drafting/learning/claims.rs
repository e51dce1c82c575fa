//! Finds what a claim is about, and hands it to the conditions, the properties or the orders.

use super::learner::Learner;
use crate::spec::syntax::Function;
use crate::statement::drafting::claims::{Claim, EVERY_VALUE, Property, SUBJECT, Structure};
use crate::statement::drafting::table::RepetitionKind;
use crate::statement::drafting::term::Term;

impl Learner<'_> {
    pub fn learn(&mut self, claim: &Claim) -> Option<()> {
        if self.clause.is_of_story && !self.is_about_the_input(claim) {
            return Some(());
        }
        match claim {
            Claim::Unread => None,
            Claim::Structure(structure, named) => self.structure(*structure, named),
            Claim::Condition(test) => self.condition(test),
            Claim::Graph(property) => {
                let property = self.claim(*property);
                self.knowledge.graph.push(property);
                Some(())
            }
            Claim::DistinctPlaces => {
                let table = self.scope.table;
                let is_of_lines =
                    |block: &usize| table.blocks[*block].kind == RepetitionKind::Lines;
                let mut blocks = (0..table.blocks.len()).filter(is_of_lines);
                let only = blocks.next().filter(|_| blocks.next().is_none());
                let described = self
                    .scope
                    .home
                    .first()
                    .and_then(|&id| table.variables[id].blocks.last().copied());
                let block = described.filter(is_of_lines).or(only)?;
                let ids = (0..table.variables.len())
                    .filter(|&id| table.variables[id].blocks.last() == Some(&block));
                let mut place = self.coordinates(ids.clone());
                // A line of two numbers is a place, whatever they are called.
                if ids.clone().count() == 2 && place.is_empty() {
                    place = ids.map(Term::Variable).collect();
                }
                self.order(&Term::Tuple(place), &Property::Distinct)
            }
            Claim::SomeQuery(tag) => {
                let tag = self.claim(*tag);
                self.knowledge.wanted_queries.push(tag);
                Some(())
            }
            Claim::About(subjects, property) if subjects == &[Term::name(EVERY_VALUE)] => {
                let ids =
                    (0..self.knowledge.is_word.len()).filter(|&id| !self.knowledge.is_word[id]);
                self.about(&Vec::from_iter(ids.map(Term::Variable)), property)
            }
            Claim::About(subjects, property @ Property::Mentioned(_)) => {
                let named = subjects
                    .iter()
                    .any(|subject| self.add_property(subject, property).is_some());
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

    /// Whether all that a claim names is in the input.
    fn is_about_the_input(&self, claim: &Claim) -> bool {
        let named = match claim {
            Claim::Condition(test) => std::slice::from_ref(test),
            Claim::About(subjects, _) => subjects,
            _ => return true,
        };
        named
            .iter()
            .flat_map(Term::mentions)
            .all(|it| !self.scope.candidates(it).is_empty())
    }

    fn structure(&mut self, structure: Structure, named: &[Term]) -> Option<()> {
        let property = match structure {
            Structure::Permutation => Some(Property::Permutation),
            Structure::Distinct => Some(Property::Distinct),
            Structure::Sorted => Some(Property::Sorted),
            Structure::Prime => Some(Property::Meets(Term::call(
                Function::Prime,
                Term::name(SUBJECT),
            ))),
            Structure::Graph(_) => None,
        };
        let about = property.map(|it| Claim::About(named.to_vec(), it));
        if let Some(about) = about.filter(|it| !named.is_empty() && self.is_about_the_input(it)) {
            return self.learn(&about);
        }
        let unnamed = self.claim((structure, self.clause.is_about_rows));
        self.knowledge.structures.push(unnamed);
        Some(())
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
        let is_word = |id: &usize| self.knowledge.is_word[*id];
        let mut ids = self.scope.home.clone();
        if is_of_words {
            ids.retain(is_word);
            if ids.is_empty() {
                ids = (0..self.knowledge.is_word.len()).filter(is_word).collect();
            }
        }
        let terms: Vec<_> = ids.into_iter().map(Term::Variable).collect();
        match (property, terms.len()) {
            (_, 0) => None,
            (Property::Distinct, 2..) if !self.clause.is_about_rows => None,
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
                .map(|subject| self.add_property(subject, property))
                .fold(Some(()), Option::and),
        }
    }
}
