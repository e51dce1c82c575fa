//! Finding items and their positions. Of equal items, a minimum is the first and a maximum the last.

use super::*;

type Positions<I, F> = __Sieve<std::iter::Enumerate<I>, F, (usize, <I as Iterator>::Item), usize>;

pub trait Searching: Iterator + Sized {
    fn contains<Q: PartialEq + ?Sized>(&mut self, wanted: &Q) -> bool
    where
        Self::Item: std::borrow::Borrow<Q>,
    {
        self.any(|x| std::borrow::Borrow::borrow(&x) == wanted)
    }

    fn all_equal(&mut self) -> bool
    where
        Self::Item: PartialEq,
    {
        self.next().map_or(true, |first| self.all(|x| first == x))
    }

    fn all_unique(&mut self) -> bool
    where
        Self::Item: Eq + Hash,
    {
        let mut seen = HashSet::new();
        self.all(|x| seen.insert(x))
    }

    fn find_position(
        &mut self,
        mut test: impl FnMut(&Self::Item) -> bool,
    ) -> Option<(usize, Self::Item)> {
        self.enumerate().find(|(_, x)| test(x))
    }

    fn positions<F: FnMut(Self::Item) -> bool>(self, test: F) -> Positions<Self, F> {
        __Sieve(self.enumerate(), test, |test, (i, x)| test(x).then_some(i))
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

    fn max_set(self) -> Vec<Self::Item>
    where
        Self::Item: Ord,
    {
        least_set(self, |a, b| b.cmp(a))
    }

    fn min_set(self) -> Vec<Self::Item>
    where
        Self::Item: Ord,
    {
        least_set(self, Ord::cmp)
    }

    fn max_set_by_key<K: Ord>(self, mut key: impl FnMut(&Self::Item) -> K) -> Vec<Self::Item> {
        self.min_set_by_key(|x| std::cmp::Reverse(key(x)))
    }

    fn min_set_by_key<K: Ord>(self, mut key: impl FnMut(&Self::Item) -> K) -> Vec<Self::Item> {
        let ties = least_set(self.map(|x| (key(&x), x)), |a, b| a.0.cmp(&b.0));
        ties.into_iter().map(|(_, x)| x).collect()
    }

    fn minmax(self) -> MinMaxResult<Self::Item>
    where
        Self::Item: PartialOrd,
    {
        extremes(self, |a, b| a < b)
    }

    fn minmax_by_key<K: PartialOrd>(
        self,
        mut key: impl FnMut(&Self::Item) -> K,
    ) -> MinMaxResult<Self::Item> {
        match extremes(self.map(|x| (key(&x), x)), |a, b| a.0 < b.0) {
            MinMaxResult::NoElements => MinMaxResult::NoElements,
            MinMaxResult::OneElement(only) => MinMaxResult::OneElement(only.1),
            MinMaxResult::MinMax(low, high) => MinMaxResult::MinMax(low.1, high.1),
        }
    }
}

impl<I: Iterator> Searching for I {}

fn least_set<T>(
    items: impl Iterator<Item = T>,
    mut order: impl FnMut(&T, &T) -> Ordering,
) -> Vec<T> {
    let mut ties = vec![];
    for x in items {
        match ties.first().map(|best| order(&x, best)) {
            Some(Ordering::Greater) => {}
            Some(Ordering::Less) => ties = vec![x],
            _ => ties.push(x),
        }
    }
    ties
}

fn extremes<T>(
    items: impl Iterator<Item = T>,
    mut less: impl FnMut(&T, &T) -> bool,
) -> MinMaxResult<T> {
    use MinMaxResult::*;
    items.fold(NoElements, |so_far, x| match so_far {
        NoElements => OneElement(x),
        OneElement(first) if less(&x, &first) => MinMax(x, first),
        OneElement(first) => MinMax(first, x),
        MinMax(low, high) if less(&x, &low) => MinMax(x, high),
        MinMax(low, high) if !less(&x, &high) => MinMax(low, x),
        same => same,
    })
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
            Self::OneElement(x) => Some((x.clone(), x)),
            Self::MinMax(low, high) => Some((low, high)),
        }
    }
}
