//! Combinations and permutations, in lexicographic order of positions. Items are read on demand.
//! Solutions use `count` as a formula, on far more picks than could be listed.

use crate::hints::{binomial, counted, sum};
use std::iter::Fuse;

/// The items read so far, and the positions of the `k` that are picked.
#[derive(Clone)]
pub struct Pool<I, T = <I as Iterator>::Item> {
    source: Fuse<I>,
    items: Vec<T>,
    picks: Vec<usize>,
    k: usize,
    is_fresh: bool,
}

impl<I: Iterator> Pool<I> {
    pub fn new(source: I, k: usize) -> Self {
        Self { source: source.fuse(), items: Vec::new(), picks: Vec::new(), k, is_fresh: true }
    }

    #[inline(always)]
    fn holds(&mut self, count: usize) -> bool {
        while self.items.len() < count {
            let Some(item) = self.source.next() else { return false };
            self.items.push(item);
        }
        true
    }

    #[cold]
    fn start(&mut self, needed: usize, pick: fn(usize) -> usize) -> bool {
        self.holds(needed) && {
            (self.picks, self.is_fresh) = ((0..self.k).map(pick).collect(), false);
            true
        }
    }

    // `collect` would not be inlined.
    #[inline(always)]
    fn picked(&self) -> Vec<I::Item>
    where
        I::Item: Clone,
    {
        let mut list = Vec::with_capacity(self.k);
        list.extend(self.picks[..self.k].iter().map(|&at| self.items[at].clone()));
        list
    }

    fn length_hint(&self) -> (usize, Option<usize>) {
        sum(self.source.size_hint(), (self.items.len(), Some(self.items.len())))
    }

    fn length(&mut self) -> usize {
        self.items.len() + self.source.by_ref().count()
    }
}

/// Makes an iterator of lists from `advance`, and from `remaining` for a pool of a given length.
macro_rules! lists {
    ($name:ident, $($pool:tt)*) => {
        impl<I: Iterator> Iterator for $name<I> where I::Item: Clone {
            type Item = Vec<I::Item>;
            #[inline(always)]
            fn next(&mut self) -> Option<Self::Item> {
                self.advance().then(|| self.$($pool)*.picked())
            }
            fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
                (0..skipped).all(|_| self.advance()).then(|| self.next())?
            }
            fn size_hint(&self) -> (usize, Option<usize>) {
                counted(self.$($pool)*.length_hint(), |length| self.remaining(length))
            }
            fn count(mut self) -> usize {
                let length = self.$($pool)*.length();
                self.remaining(length).unwrap()
            }
        }
    };
}

#[derive(Clone)]
pub struct Combinations<I, T = <I as Iterator>::Item>(Pool<I, T>);

lists!(Combinations, 0);

impl<I: Iterator> Combinations<I> {
    pub(crate) fn new(source: I, k: usize) -> Self {
        Self(Pool::new(source, k))
    }

    #[inline(always)]
    fn advance(&mut self) -> bool {
        let (k, pool) = (self.0.k, &mut self.0);
        if pool.is_fresh {
            return pool.start(k, |at| at);
        }
        if k > 0 && pool.holds(pool.picks[k - 1] + 2) {
            pool.picks[k - 1] += 1;
            return true;
        }
        let spare = pool.items.len() - k;
        let Some(at) = (0..k).rfind(|&at| pool.picks[at] < at + spare) else { return false };
        let first = pool.picks[at] + 1;
        pool.picks[at..].iter_mut().zip(first..).for_each(|(pick, next)| *pick = next);
        true
    }

    fn remaining(&self, length: usize) -> Option<usize> {
        let Pool { picks, k, is_fresh, .. } = &self.0;
        let later = |so_far: usize, (at, pick): (usize, &usize)| {
            so_far.checked_add(binomial(length - 1 - pick, k - at)?)
        };
        if *is_fresh { binomial(length, *k) } else { picks.iter().enumerate().try_fold(0, later) }
    }
}

#[derive(Clone)]
pub struct ArrayCombinations<I, const K: usize, T = <I as Iterator>::Item>(
    pub(crate) Combinations<I, T>,
);

impl<I: Iterator, const K: usize> Iterator for ArrayCombinations<I, K>
where
    I::Item: Clone,
{
    type Item = [I::Item; K];
    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let Self(combinations) = self;
        combinations.advance().then(|| {
            std::array::from_fn(|at| combinations.0.items[combinations.0.picks[at]].clone())
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }

    fn count(self) -> usize {
        self.0.count()
    }
}

#[derive(Clone)]
pub struct Powerset<I, T = <I as Iterator>::Item>(pub(crate) Combinations<I, T>);

lists!(Powerset, 0.0);

impl<I: Iterator> Powerset<I> {
    fn advance(&mut self) -> bool {
        let Self(combinations) = self;
        combinations.advance() || {
            (combinations.0.k, combinations.0.is_fresh) = (combinations.0.k + 1, true);
            combinations.advance()
        }
    }

    fn remaining(&self, length: usize) -> Option<usize> {
        let Self(combinations) = self;
        (combinations.0.k + 1..=length).try_fold(combinations.remaining(length)?, |so_far, k| {
            so_far.checked_add(binomial(length, k)?)
        })
    }
}

#[derive(Clone)]
pub struct CombinationsWithReplacement<I, T = <I as Iterator>::Item>(pub(crate) Pool<I, T>);

lists!(CombinationsWithReplacement, 0);

impl<I: Iterator> CombinationsWithReplacement<I> {
    fn advance(&mut self) -> bool {
        let pool = &mut self.0;
        if pool.is_fresh {
            return pool.start(pool.k.min(1), |_| 0);
        }
        pool.holds(pool.picks.last().map_or(1, |last| last + 2));
        let Some(at) = pool.picks.iter().rposition(|&pick| pick + 1 < pool.items.len()) else {
            return false;
        };
        let next = pool.picks[at] + 1;
        pool.picks[at..].fill(next);
        true
    }

    fn remaining(&self, length: usize) -> Option<usize> {
        let Pool { picks, k, is_fresh, .. } = &self.0;
        let multisets =
            |kinds: usize, k: usize| binomial(kinds.checked_add(k)?.saturating_sub(1), k);
        let later = |so_far: usize, (at, pick): (usize, &usize)| {
            so_far.checked_add(multisets(length - 1 - pick, k - at)?)
        };
        if *is_fresh { multisets(length, *k) } else { picks.iter().enumerate().try_fold(0, later) }
    }
}

/// The pool, and how many permutations have come.
#[derive(Clone)]
pub struct Permutations<I, T = <I as Iterator>::Item>(pub(crate) Pool<I, T>, pub(crate) usize);

lists!(Permutations, 0);

impl<I: Iterator> Permutations<I> {
    /// The positions that are not picked follow the picked ones, in ascending order.
    #[inline(always)]
    fn advance(&mut self) -> bool {
        self.1 += 1;
        let (k, pool) = (self.0.k, &mut self.0);
        if pool.is_fresh || k == 0 {
            return pool.is_fresh && pool.start(k, |at| at);
        }
        if pool.holds(pool.picks.len() + 1) {
            pool.picks.push(pool.picks.len());
        }
        let picks = &mut pool.picks[..];
        let larger = k + picks[k..].partition_point(|&pick| pick < picks[k - 1]);
        if larger < picks.len() {
            picks.swap(k - 1, larger);
            return true;
        }
        let Some(at) = (1..k).rfind(|&at| picks[at - 1] < picks[at]) else { return false };
        picks[k..].reverse();
        let larger = picks.iter().rposition(|&pick| pick > picks[at - 1]).unwrap();
        picks.swap(at - 1, larger);
        picks[at..].reverse();
        true
    }

    fn remaining(&self, length: usize) -> Option<usize> {
        let all = (0..self.0.k)
            .try_fold(1, |ways: usize, at| ways.checked_mul(length.saturating_sub(at)));
        Some(all?.saturating_sub(self.1))
    }
}
