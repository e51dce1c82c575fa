//! The `Itertools` trait.

use crate::ordering::{arrange, extremes, largest, smallest};
use crate::picking::Pool;
use crate::*;
use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};
use std::fmt;
use std::hash::Hash;
use std::marker::PhantomData;
use std::vec::IntoIter;

pub trait Itertools: Iterator + Sized {
    fn combinations(self, k: usize) -> Combinations<Self>
    where
        Self::Item: Clone,
    {
        Combinations::new(self, k)
    }

    fn array_combinations<const K: usize>(self) -> ArrayCombinations<Self, K>
    where
        Self::Item: Clone,
    {
        ArrayCombinations(Combinations::new(self, K))
    }

    fn tuple_combinations<T: Combinable<Self>>(self) -> TupleCombinations<Self, T> {
        TupleCombinations(T::combinations_of(self))
    }

    fn combinations_with_replacement(self, k: usize) -> CombinationsWithReplacement<Self>
    where
        Self::Item: Clone,
    {
        CombinationsWithReplacement(Pool::new(self, k))
    }

    fn permutations(self, k: usize) -> Permutations<Self>
    where
        Self::Item: Clone,
    {
        Permutations(Pool::new(self, k), 0)
    }

    fn powerset(self) -> Powerset<Self>
    where
        Self::Item: Clone,
    {
        Powerset(Combinations::new(self, 0))
    }

    fn cartesian_product<J: IntoIterator>(self, other: J) -> Product<Self, J::IntoIter>
    where
        Self::Item: Clone,
        J::IntoIter: Clone,
    {
        product_of(self, other)
    }

    fn multi_cartesian_product(self) -> MultiProduct<<Self::Item as IntoIterator>::IntoIter>
    where
        Self::Item: IntoIterator,
        <Self::Item as IntoIterator>::IntoIter: Clone,
        <Self::Item as IntoIterator>::Item: Clone,
    {
        MultiProduct::new(self.map(IntoIterator::into_iter))
    }

    fn unique(self) -> Unique<Self>
    where
        Self::Item: Clone + Eq + Hash,
    {
        Unique { items: self, seen: HashSet::new() }
    }

    fn unique_by<K: Eq + Hash, F: FnMut(&Self::Item) -> K>(self, key: F) -> UniqueBy<Self, K, F> {
        UniqueBy { items: self, seen: HashSet::new(), key }
    }

    fn dedup(self) -> Dedup<Self>
    where
        Self::Item: PartialEq,
    {
        self.dedup_by(PartialEq::eq)
    }

    fn dedup_by<F: FnMut(&Self::Item, &Self::Item) -> bool>(self, same: F) -> DedupBy<Self, F> {
        DedupBy(self.dedup_by_with_count(same))
    }

    fn dedup_with_count(self) -> DedupWithCount<Self>
    where
        Self::Item: PartialEq,
    {
        self.dedup_by_with_count(PartialEq::eq)
    }

    fn dedup_by_with_count<F: FnMut(&Self::Item, &Self::Item) -> bool>(
        self,
        same: F,
    ) -> DedupByWithCount<Self, F> {
        DedupByWithCount { items: self.peekable(), same }
    }

    fn positions<F: FnMut(Self::Item) -> bool>(self, test: F) -> Positions<Self, F> {
        Positions { items: self.enumerate(), test }
    }

    fn zip_eq<J: IntoIterator>(self, other: J) -> ZipEq<Self, J::IntoIter> {
        ZipEq(self, other.into_iter())
    }

    fn kmerge(self) -> KMerge<<Self::Item as IntoIterator>::IntoIter>
    where
        Self::Item: IntoIterator,
        <Self::Item as IntoIterator>::Item: PartialOrd,
    {
        KMerge::new(self.map(IntoIterator::into_iter))
    }

    fn chunk_by<K: PartialEq, F: FnMut(&Self::Item) -> K>(self, key: F) -> ChunkBy<K, Self, F> {
        ChunkBy::new(self, key)
    }

    fn group_by<K: PartialEq, F: FnMut(&Self::Item) -> K>(self, key: F) -> ChunkBy<K, Self, F> {
        self.chunk_by(key)
    }

    fn chunks(self, size: usize) -> IntoChunks<Self> {
        IntoChunks::new(self, size)
    }

    fn next_tuple<T: Tuple<Item = Self::Item>>(&mut self) -> Option<T> {
        T::from_items(self)
    }

    fn collect_tuple<T: Tuple<Item = Self::Item>>(mut self) -> Option<T> {
        T::from_items(&mut self).filter(|_| self.next().is_none())
    }

    fn tuples<T: Tuple<Item = Self::Item>>(self) -> Tuples<Self, T> {
        Tuples(self.fuse(), PhantomData)
    }

    fn tuple_windows<T: Tuple<Item = Self::Item> + Clone>(self) -> TupleWindows<Self, T> {
        TupleWindows { items: self, last: None }
    }

    fn circular_tuple_windows<T: Tuple<Item = Self::Item> + Clone>(
        self,
    ) -> CircularTupleWindows<Self, T>
    where
        Self: Clone + ExactSizeIterator,
    {
        let remaining = self.len();
        CircularTupleWindows { windows: self.cycle().tuple_windows(), remaining }
    }

    fn join(&mut self, separator: &str) -> String
    where
        Self::Item: fmt::Display,
    {
        let (mut text, mut gap) = (String::new(), "");
        for item in self {
            text += std::mem::replace(&mut gap, separator);
            fmt::Write::write_fmt(&mut text, format_args!("{}", item)).unwrap();
        }
        text
    }

    fn format(self, separator: &str) -> Format<'_, Self> {
        Format { items: Some(self).into(), separator }
    }

    fn format_with<F>(self, separator: &str, show: F) -> FormatWith<'_, Self, F>
    where
        F: FnMut(Self::Item, &mut dyn FnMut(&dyn fmt::Display) -> fmt::Result) -> fmt::Result,
    {
        FormatWith { parts: Some((self, show)).into(), separator }
    }

    fn partition_map<A, B, F, L, R>(self, mut side: F) -> (A, B)
    where
        F: FnMut(Self::Item) -> Either<L, R>,
        A: Default + Extend<L>,
        B: Default + Extend<R>,
    {
        let (mut left, mut right) = (A::default(), B::default());
        self.for_each(|item| match side(item) {
            Either::Left(item) => left.extend(Some(item)),
            Either::Right(item) => right.extend(Some(item)),
        });
        (left, right)
    }

    fn dropping(mut self, count: usize) -> Self {
        self.by_ref().take(count).for_each(drop);
        self
    }

    fn dropping_back(mut self, count: usize) -> Self
    where
        Self: DoubleEndedIterator,
    {
        self.by_ref().rev().take(count).for_each(drop);
        self
    }

    fn collect_vec(self) -> Vec<Self::Item> {
        self.collect()
    }

    fn concat(self) -> Self::Item
    where
        Self::Item: Extend<<Self::Item as IntoIterator>::Item> + IntoIterator + Default,
    {
        let whole = self.reduce(|mut whole, more| {
            whole.extend(more);
            whole
        });
        whole.unwrap_or_default()
    }

    fn counts(self) -> HashMap<Self::Item, usize>
    where
        Self::Item: Eq + Hash,
    {
        self.counts_by(|item| item)
    }

    fn counts_by<K: Eq + Hash>(self, key: impl FnMut(Self::Item) -> K) -> HashMap<K, usize> {
        let mut tally = HashMap::new();
        self.map(key).for_each(|k| *tally.entry(k).or_insert(0) += 1);
        tally
    }

    fn into_group_map<K: Eq + Hash, V>(self) -> HashMap<K, Vec<V>>
    where
        Self: Iterator<Item = (K, V)>,
    {
        let mut groups = HashMap::<K, Vec<V>>::new();
        self.for_each(|(k, v)| groups.entry(k).or_default().push(v));
        groups
    }

    fn fold1(self, f: impl FnMut(Self::Item, Self::Item) -> Self::Item) -> Option<Self::Item> {
        self.reduce(f)
    }

    fn sum1<S: std::iter::Sum<Self::Item>>(mut self) -> Option<S> {
        Some(std::iter::once(self.next()?).chain(self).sum())
    }

    fn product1<P: std::iter::Product<Self::Item>>(mut self) -> Option<P> {
        Some(std::iter::once(self.next()?).chain(self).product())
    }

    fn contains<Q: PartialEq + ?Sized>(&mut self, wanted: &Q) -> bool
    where
        Self::Item: std::borrow::Borrow<Q>,
    {
        self.any(|item| std::borrow::Borrow::borrow(&item) == wanted)
    }

    fn all_equal(&mut self) -> bool
    where
        Self::Item: PartialEq,
    {
        self.next().map_or(true, |first| self.all(|item| first == item))
    }

    fn all_unique(&mut self) -> bool
    where
        Self::Item: Eq + Hash,
    {
        let mut seen = HashSet::new();
        self.all(|item| seen.insert(item))
    }

    fn find_position(
        &mut self,
        mut test: impl FnMut(&Self::Item) -> bool,
    ) -> Option<(usize, Self::Item)> {
        self.enumerate().find(|(_, item)| test(item))
    }

    fn position_max(self) -> Option<usize>
    where
        Self::Item: Ord,
    {
        self.position_max_by(Ord::cmp)
    }

    fn position_max_by_key<K: Ord>(self, mut key: impl FnMut(&Self::Item) -> K) -> Option<usize> {
        self.position_max_by(|a, b| key(a).cmp(&key(b)))
    }

    fn position_max_by(
        self,
        mut order: impl FnMut(&Self::Item, &Self::Item) -> Ordering,
    ) -> Option<usize> {
        Some(self.enumerate().max_by(|a, b| order(&a.1, &b.1))?.0)
    }

    fn position_min(self) -> Option<usize>
    where
        Self::Item: Ord,
    {
        self.position_min_by(Ord::cmp)
    }

    fn position_min_by_key<K: Ord>(self, mut key: impl FnMut(&Self::Item) -> K) -> Option<usize> {
        self.position_min_by(|a, b| key(a).cmp(&key(b)))
    }

    fn position_min_by(
        self,
        mut order: impl FnMut(&Self::Item, &Self::Item) -> Ordering,
    ) -> Option<usize> {
        Some(self.enumerate().min_by(|a, b| order(&a.1, &b.1))?.0)
    }

    fn minmax(self) -> MinMaxResult<Self::Item>
    where
        Self::Item: PartialOrd,
    {
        extremes(self, |_| (), |a, b| a.1 < b.1)
    }

    fn minmax_by_key<K: PartialOrd, F: FnMut(&Self::Item) -> K>(
        self,
        key: F,
    ) -> MinMaxResult<Self::Item> {
        extremes(self, key, |a, b| a.0 < b.0)
    }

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
        smallest(self, k).into_iter()
    }

    fn k_largest(self, k: usize) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        largest(self, k).into_iter()
    }
}

impl<I: Iterator> Itertools for I {}
