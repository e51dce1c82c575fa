//! Lazy adaptors that drop or pair items.

use std::collections::HashSet;
use std::hash::Hash;
use std::iter::{Enumerate, Peekable};

#[derive(Clone)]
pub struct Unique<I: Iterator> {
    pub(crate) items: I,
    pub(crate) seen: HashSet<I::Item>,
}

impl<I: Iterator> Iterator for Unique<I>
where
    I::Item: Clone + Eq + Hash,
{
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        let seen = &mut self.seen;
        self.items.find(|item| seen.insert(item.clone()))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let (least, most) = self.items.size_hint();
        (usize::from(least > 0 && self.seen.is_empty()), most)
    }
}

impl<I: DoubleEndedIterator> DoubleEndedIterator for Unique<I>
where
    I::Item: Clone + Eq + Hash,
{
    fn next_back(&mut self) -> Option<I::Item> {
        let seen = &mut self.seen;
        self.items.rfind(|item| seen.insert(item.clone()))
    }
}

#[derive(Clone)]
pub struct UniqueBy<I, K, F> {
    pub(crate) items: I,
    pub(crate) seen: HashSet<K>,
    pub(crate) key: F,
}

impl<I: Iterator, K: Eq + Hash, F: FnMut(&I::Item) -> K> Iterator for UniqueBy<I, K, F> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        let Self { items, seen, key } = self;
        items.find(|item| seen.insert(key(item)))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let (least, most) = self.items.size_hint();
        (usize::from(least > 0 && self.seen.is_empty()), most)
    }
}

pub type Dedup<I> = DedupBy<I, fn(&<I as Iterator>::Item, &<I as Iterator>::Item) -> bool>;
pub type DedupWithCount<I> =
    DedupByWithCount<I, fn(&<I as Iterator>::Item, &<I as Iterator>::Item) -> bool>;

#[derive(Clone)]
pub struct DedupByWithCount<I: Iterator<Item = T>, F, T = <I as Iterator>::Item> {
    pub(crate) items: Peekable<I>,
    pub(crate) same: F,
}

impl<I: Iterator, F: FnMut(&I::Item, &I::Item) -> bool> Iterator for DedupByWithCount<I, F> {
    type Item = (usize, I::Item);
    fn next(&mut self) -> Option<Self::Item> {
        let Self { items, same } = self;
        let first = items.next()?;
        let repeats = std::iter::from_fn(|| items.next_if(|item| same(&first, item)));
        Some((1 + repeats.count(), first))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let (least, most) = self.items.size_hint();
        (least.min(1), most)
    }
}

#[derive(Clone)]
pub struct DedupBy<I: Iterator<Item = T>, F, T = <I as Iterator>::Item>(
    pub(crate) DedupByWithCount<I, F, T>,
);

impl<I: Iterator, F: FnMut(&I::Item, &I::Item) -> bool> Iterator for DedupBy<I, F> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        Some(self.0.next()?.1)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

#[derive(Clone)]
pub struct Positions<I, F> {
    pub(crate) items: Enumerate<I>,
    pub(crate) test: F,
}

impl<I: Iterator, F: FnMut(I::Item) -> bool> Iterator for Positions<I, F> {
    type Item = usize;
    fn next(&mut self) -> Option<usize> {
        let test = &mut self.test;
        self.items.find_map(|(position, item)| test(item).then_some(position))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, self.items.size_hint().1)
    }
}

impl<I: DoubleEndedIterator + ExactSizeIterator, F: FnMut(I::Item) -> bool> DoubleEndedIterator
    for Positions<I, F>
{
    fn next_back(&mut self) -> Option<usize> {
        let test = &mut self.test;
        self.items.by_ref().rev().find_map(|(position, item)| test(item).then_some(position))
    }
}

#[derive(Clone)]
pub struct ZipEq<I, J>(pub(crate) I, pub(crate) J);

impl<I: Iterator, J: Iterator> Iterator for ZipEq<I, J> {
    type Item = (I::Item, J::Item);
    fn next(&mut self) -> Option<Self::Item> {
        let (a, b) = (self.0.next(), self.1.next());
        assert!(a.is_some() == b.is_some(), "zip_eq: the lengths differ");
        a.zip(b)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let (a, b) = (self.0.size_hint(), self.1.size_hint());
        (a.0.min(b.0), a.1.into_iter().chain(b.1).min())
    }
}

impl<I: ExactSizeIterator, J: ExactSizeIterator> ExactSizeIterator for ZipEq<I, J> {}
