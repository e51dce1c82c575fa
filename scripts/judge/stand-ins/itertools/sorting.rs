//! Sorting into a new iterator.

use super::*;

pub trait Sorting: Iterator + Sized {
    fn sorted(self) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        arrange(self, |items| items.sort())
    }

    fn sorted_by(
        self,
        order: impl FnMut(&Self::Item, &Self::Item) -> Ordering,
    ) -> IntoIter<Self::Item> {
        arrange(self, |items| items.sort_by(order))
    }

    fn sorted_by_key<K: Ord>(self, key: impl FnMut(&Self::Item) -> K) -> IntoIter<Self::Item> {
        arrange(self, |items| items.sort_by_key(key))
    }

    fn sorted_unstable(self) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        arrange(self, |items| items.sort_unstable())
    }

    fn sorted_unstable_by(
        self,
        order: impl FnMut(&Self::Item, &Self::Item) -> Ordering,
    ) -> IntoIter<Self::Item> {
        arrange(self, |items| items.sort_unstable_by(order))
    }

    fn sorted_unstable_by_key<K: Ord>(
        self,
        key: impl FnMut(&Self::Item) -> K,
    ) -> IntoIter<Self::Item> {
        arrange(self, |items| items.sort_unstable_by_key(key))
    }

    fn sorted_by_cached_key<K: Ord>(
        self,
        key: impl FnMut(&Self::Item) -> K,
    ) -> IntoIter<Self::Item> {
        arrange(self, |items| items.sort_by_cached_key(key))
    }

    fn k_smallest(self, k: usize) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        least(self, k, Ord::cmp)
    }

    fn k_largest(self, k: usize) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        least(self, k, |a, b| b.cmp(a))
    }
}

impl<I: Iterator> Sorting for I {}

fn arrange<I: Iterator>(items: I, sort: impl FnOnce(&mut Vec<I::Item>)) -> IntoIter<I::Item> {
    let mut items = items.collect();
    sort(&mut items);
    items.into_iter()
}

fn least<I: Iterator>(
    items: I,
    k: usize,
    order: fn(&I::Item, &I::Item) -> Ordering,
) -> IntoIter<I::Item> {
    let mut kept = vec![];
    for x in items {
        kept.push(x);
        if kept.len() / 2 > k {
            kept.select_nth_unstable_by(k, order);
            kept.truncate(k);
        }
    }
    kept.sort_by(order);
    kept.truncate(k);
    kept.into_iter()
}
