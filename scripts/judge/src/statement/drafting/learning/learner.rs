//! Matches the claims of one clause to variables.

use crate::statement::drafting::claims::{Clause, Property};
use crate::statement::drafting::knowledge::{Claimed, Condition, Knowledge};
use crate::statement::drafting::matching::Sight;
use crate::statement::drafting::term::Term;
use std::collections::HashMap;

pub struct Learner<'a> {
    pub knowledge: &'a mut Knowledge,
    pub scope: Sight<'a>,
    pub clause: &'a Clause,
    pub clause_number: usize,
    /// Names for the lengths of words.
    pub aliases: &'a mut HashMap<String, Term>,
}

impl Learner<'_> {
    pub fn claim<T>(&mut self, fact: T) -> Claimed<T> {
        self.knowledge.claim(self.clause_number, fact)
    }

    pub fn note_condition(&mut self, test: Term) {
        let condition = self.claim(Condition {
            test,
            spans_tests: self.clause.spans_tests,
        });
        self.knowledge.conditions.push(condition);
    }

    pub fn note_property(&mut self, id: usize, property: Property) {
        let property = self.claim(property);
        if property.is_hint() {
            property.state();
        }
        self.knowledge.properties[id].push(property);
    }
}
