//! Stands in for itertools 0.14.0, with std alone.
//!
//! Export flattens these files into one module, and joins their traits into `Itertools`.
//! A public name that the real crate lacks starts with `__`, to stay out of a glob's way.

mod adaptors;
mod collecting;
mod formatting;
mod free;
mod grouping;
mod picking;
mod products;
mod searching;
mod sorting;
mod tuples;

pub use self::{adaptors::*, collecting::*, formatting::*, free::*, grouping::*};
pub use self::{picking::*, products::*, searching::*, sorting::*, tuples::*};

use std::cmp::Ordering;
use std::collections::HashMap;
use std::collections::HashSet;
use std::hash::Hash;
use std::iter::Fuse;
use std::iter::Peekable;
use std::vec::IntoIter;

/// A state and a step. On rustc 1.70 a trait's method cannot return `impl Iterator`.
pub struct __Steps<S, T>(S, fn(&mut S) -> Option<T>);

impl<S, T> Iterator for __Steps<S, T> {
    type Item = T;
    #[inline]
    fn next(&mut self) -> Option<T> {
        (self.1)(&mut self.0)
    }
}

impl<S: Clone, T> Clone for __Steps<S, T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), self.1)
    }
}

/// A `filter_map` with a state, which works from both ends.
#[derive(Clone)]
pub struct __Sieve<I, S, X, T>(I, S, fn(&mut S, X) -> Option<T>);

impl<I: Iterator, S, T> Iterator for __Sieve<I, S, I::Item, T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        self.0.find_map(|x| (self.2)(&mut self.1, x))
    }
}

impl<I: DoubleEndedIterator, S, T> DoubleEndedIterator for __Sieve<I, S, I::Item, T> {
    fn next_back(&mut self) -> Option<T> {
        self.0.by_ref().rev().find_map(|x| (self.2)(&mut self.1, x))
    }
}
