//! Sorting, merging and extremes. Ties fall as they do in the real crate, so the heaps are the same.

use std::collections::BinaryHeap;
use std::vec::IntoIter;

pub fn arrange<I: Iterator>(items: I, sort: impl FnOnce(&mut Vec<I::Item>)) -> IntoIter<I::Item> {
    let mut items = items.collect();
    sort(&mut items);
    items.into_iter()
}

pub fn smallest<T: Ord>(mut items: impl Iterator<Item = T>, k: usize) -> Vec<T> {
    if k <= 1 {
        return items.min().into_iter().take(k).collect();
    }
    let mut kept: BinaryHeap<_> = items.by_ref().take(k).collect();
    let is_full = kept.len() == k;
    for item in items.take(if is_full { usize::MAX } else { 0 }) {
        if kept.peek() > Some(&item) {
            *kept.peek_mut().unwrap() = item;
        }
    }
    kept.into_sorted_vec()
}

pub fn largest<T: Ord>(mut items: impl Iterator<Item = T>, k: usize) -> Vec<T> {
    if k <= 1 {
        return items.min_by(|a, b| b.cmp(a)).into_iter().take(k).collect();
    }
    let mut kept: Vec<_> = items.by_ref().take(k).collect();
    (0..kept.len()).rev().for_each(|at| sink(&mut kept, at, T::lt));
    let is_full = kept.len() == k;
    for item in items.take(if is_full { usize::MAX } else { 0 }) {
        if kept[0] < item {
            kept[0] = item;
            sink(&mut kept, 0, T::lt);
        }
    }
    for end in (1..kept.len()).rev() {
        kept.swap(0, end);
        sink(&mut kept[..end], 0, T::lt);
    }
    kept
}

/// Moves an item down a heap whose least item is on top.
fn sink<T>(heap: &mut [T], mut at: usize, is_less: impl Fn(&T, &T) -> bool) {
    while let Some(left) = heap.get(2 * at + 1) {
        let child = 2 * at
            + 1
            + usize::from(heap.get(2 * at + 2).is_some_and(|right| is_less(right, left)));
        if !is_less(&heap[child], &heap[at]) {
            return;
        }
        heap.swap(at, child);
        at = child;
    }
}

/// A heap of the iterators, each with its next item.
#[derive(Clone)]
pub struct KMerge<I: Iterator>(Vec<(I::Item, I)>);

impl<I: Iterator> KMerge<I>
where
    I::Item: PartialOrd,
{
    pub(crate) fn new(sources: impl Iterator<Item = I>) -> Self {
        let mut heap: Vec<_> =
            sources.filter_map(|mut source| Some((source.next()?, source))).collect();
        (0..heap.len()).rev().for_each(|at| sink(&mut heap, at, |a, b| a.0 < b.0));
        Self(heap)
    }
}

impl<I: Iterator> Iterator for KMerge<I>
where
    I::Item: PartialOrd,
{
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        let (head, source) = self.0.first_mut()?;
        let least = match source.next() {
            Some(item) => std::mem::replace(head, item),
            None => self.0.swap_remove(0).0,
        };
        sink(&mut self.0, 0, |a, b| a.0 < b.0);
        Some(least)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0
            .iter()
            .map(|(_, source)| source.size_hint())
            .fold((self.0.len(), Some(self.0.len())), crate::hints::sum)
    }
}

/// Takes the items in pairs, and holds only the lesser of each against the minimum.
pub fn extremes<T, K>(
    items: impl Iterator<Item = T>,
    mut key: impl FnMut(&T) -> K,
    is_less: fn(&(K, T), &(K, T)) -> bool,
) -> MinMaxResult<T> {
    let mut items = items.fuse();
    let mut with_key = |item| (key(&item), item);
    let in_order = |a, b| if is_less(&b, &a) { (b, a) } else { (a, b) };
    let (mut least, mut greatest) = match (items.next(), items.next()) {
        (Some(a), Some(b)) => in_order(with_key(a), with_key(b)),
        (only, _) => return only.map_or(MinMaxResult::NoElements, MinMaxResult::OneElement),
    };
    while let Some(first) = items.next() {
        let second = items.next();
        match (with_key(first), second.map(&mut with_key)) {
            (a, Some(b)) => {
                let (lesser, greater) = in_order(a, b);
                least = if is_less(&lesser, &least) { lesser } else { least };
                greatest = if is_less(&greater, &greatest) { greatest } else { greater };
            }
            (last, None) if is_less(&last, &least) => least = last,
            (last, None) if !is_less(&last, &greatest) => greatest = last,
            _ => {}
        }
    }
    MinMaxResult::MinMax(least.1, greatest.1)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MinMaxResult<T> {
    NoElements,
    OneElement(T),
    MinMax(T, T),
}

impl<T: Clone> MinMaxResult<T> {
    pub fn into_option(self) -> Option<(T, T)> {
        match self {
            Self::NoElements => None,
            Self::OneElement(item) => Some((item.clone(), item)),
            Self::MinMax(low, high) => Some((low, high)),
        }
    }
}
