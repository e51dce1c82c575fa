//! The claims, once they are matched to the variables of a layout.
//!
//! Each is wrapped in `Claimed`, and is left over until the code that writes it into the spec
//! calls `state`. So a claim that is forgotten, or that has no place, becomes an `assume`.

use super::claims::{GraphProperty, Property, Structure};
use super::term::Term;
use std::cell::Cell;
use std::collections::BTreeSet;
use std::ops::Deref;
use std::rc::Rc;

#[derive(Default)]
pub struct Knowledge {
    /// For each variable.
    pub is_word: Vec<bool>,
    /// For each variable.
    pub properties: Vec<Vec<Claimed<Property>>>,
    pub conditions: Vec<Claimed<Condition>>,
    pub orders: Vec<Claimed<Order>>,
    pub graph: Vec<Claimed<GraphProperty>>,
    pub wanted_queries: Vec<Claimed<i128>>,
    /// Each with whether its words speak of points or pairs.
    pub structures: Vec<Claimed<(Structure, bool)>>,
    /// For every claim, its clause and whether it is stated.
    ledger: Vec<(usize, Rc<Cell<bool>>)>,
}

#[derive(Clone)]
pub struct Claimed<T> {
    pub fact: T,
    is_stated: Rc<Cell<bool>>,
}

#[derive(Clone)]
pub struct Condition {
    pub test: Term,
    pub spans_tests: bool,
}

/// These variables of one block are distinct together, or else sorted.
pub struct Order {
    pub block: usize,
    pub variables: Vec<usize>,
    pub is_sorted: bool,
    /// Two pairs are alike in either order.
    pub is_unordered: bool,
}

impl<T> Claimed<T> {
    /// Consumes the claim. Call this only where the spec gets what it says.
    pub fn state(&self) -> &T {
        self.is_stated.set(true);
        &self.fact
    }

    pub fn is_stated(&self) -> bool {
        self.is_stated.get()
    }

    /// The same claim in another form.
    pub fn as_fact<U>(&self, fact: U) -> Claimed<U> {
        Claimed {
            fact,
            is_stated: Rc::clone(&self.is_stated),
        }
    }
}

impl<T> Deref for Claimed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.fact
    }
}

impl Knowledge {
    pub fn new(is_word: Vec<bool>) -> Self {
        Self {
            properties: vec![Vec::new(); is_word.len()],
            is_word,
            ..Self::default()
        }
    }

    pub fn claim<T>(&mut self, clause: usize, fact: T) -> Claimed<T> {
        let is_stated = Rc::new(Cell::new(false));
        self.ledger.push((clause, Rc::clone(&is_stated)));
        Claimed { fact, is_stated }
    }

    /// The clauses that have a claim which is not stated.
    pub fn left_over(&self) -> BTreeSet<usize> {
        let open = self.ledger.iter().filter(|(_, is_stated)| !is_stated.get());
        open.map(|(clause, _)| *clause).collect()
    }

    /// What `pick` finds in the variable's last property that has it.
    pub fn find<'a, T>(&'a self, id: usize, pick: impl Fn(&'a Property) -> Option<T>) -> Option<T> {
        self.properties[id]
            .iter()
            .rev()
            .find_map(|it| pick(&it.fact))
    }

    /// Consumes the variable's properties that `is_stated` holds of.
    pub fn state(&self, id: usize, is_stated: impl Fn(&Property) -> bool) {
        for property in self.properties[id].iter().filter(|it| is_stated(it)) {
            property.state();
        }
    }

    /// All that the variable may be, if that is listed.
    pub fn members(&self, id: usize) -> Option<&[Term]> {
        self.find(id, |it| match it {
            Property::OneOf(members) => Some(&members[..]),
            _ => None,
        })
    }

    /// A number that is allowed outside the variable's range.
    pub fn exception(&self, id: usize) -> Option<i128> {
        self.find(id, |it| match it {
            Property::OrElse(number) => Some(*number),
            _ => None,
        })
    }

    /// Characters of which a word has at least one.
    pub fn wanted_characters(&self, id: usize) -> Option<Vec<u8>> {
        self.find(id, |it| match it {
            Property::Some(bytes) => Some(bytes.clone()),
            _ => None,
        })
    }

    /// The characters that `pick` finds in any of the variable's properties.
    pub fn characters(&self, id: usize, pick: fn(&Property) -> Option<&Vec<u8>>) -> Vec<u8> {
        let found = self.properties[id].iter().filter_map(|it| pick(it));
        found.flatten().copied().collect()
    }

    /// The characters that stand exactly once.
    pub fn single_characters(&self, id: usize) -> Vec<u8> {
        self.characters(id, |it| match it {
            Property::Once(bytes) => Some(bytes),
            _ => None,
        })
    }
}
