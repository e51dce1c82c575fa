//! Combinations and permutations, in lexicographic order of positions. Items are read on demand.

use super::*;

type Lists<I> = __Picks<I, Vec<<I as Iterator>::Item>>;

pub trait Picking: Iterator + Sized {
    fn combinations(self, k: usize) -> Lists<Self>
    where
        Self::Item: Clone,
    {
        __Picks::new(self, k, next_combination, binomial, to_list)
    }

    fn array_combinations<const K: usize>(self) -> __Picks<Self, [Self::Item; K]>
    where
        Self::Item: Clone,
    {
        __Picks::new(self, K, next_combination, binomial, |items, picks| {
            std::array::from_fn(|i| items[picks[i]].clone())
        })
    }

    fn tuple_combinations<T: __Tuple<Item = Self::Item>>(self) -> __Picks<Self, T>
    where
        Self::Item: Clone,
    {
        __Picks::new(self, T::LEN, next_combination, binomial, |items, picks| {
            T::take(&mut picks.iter().map(|&i| items[i].clone())).unwrap()
        })
    }

    fn combinations_with_replacement(self, k: usize) -> Lists<Self>
    where
        Self::Item: Clone,
    {
        __Picks::new(self, k, next_multiset, |n, k| binomial((n + k).saturating_sub(1), k), to_list)
    }

    fn permutations(self, k: usize) -> Lists<Self>
    where
        Self::Item: Clone,
    {
        __Picks::new(
            self,
            k,
            next_permutation,
            |n, k| (0..k).map(|i| n.saturating_sub(i)).product(),
            to_list,
        )
    }

    fn powerset(self) -> Lists<Self>
    where
        Self::Item: Clone,
    {
        let advance = |pool: &mut Pool<Self>| {
            next_combination(pool) || {
                (pool.k, pool.fresh) = (pool.k + 1, true);
                next_combination(pool)
            }
        };
        __Picks::new(self, 0, advance, |n, _| 1 << n, to_list)
    }
}

impl<I: Iterator> Picking for I {}

/// The items read so far, and the positions of the `k` that are picked.
#[derive(Clone)]
struct Pool<I, X = <I as Iterator>::Item> {
    source: Fuse<I>,
    items: Vec<X>,
    picks: Vec<usize>,
    k: usize,
    fresh: bool,
}

impl<I: Iterator> Pool<I> {
    #[inline(always)]
    fn holds(&mut self, count: usize) -> bool {
        while self.items.len() < count {
            let Some(x) = self.source.next() else {
                return false;
            };
            self.items.push(x);
        }
        true
    }

    #[cold]
    fn start(&mut self, needed: usize, pick: fn(usize) -> usize) -> bool {
        self.holds(needed) && {
            (self.picks, self.fresh) = ((0..self.k).map(pick).collect(), false);
            true
        }
    }
}

/// With the pool boxed, the compiler sees that the functions never change, and inlines them.
#[derive(Clone)]
pub struct __Picks<I, T, X = <I as Iterator>::Item> {
    pool: Box<Pool<I, X>>,
    advance: fn(&mut Pool<I, X>) -> bool,
    total: fn(usize, usize) -> usize,
    make: fn(&[X], &[usize]) -> T,
}

impl<I: Iterator, T> __Picks<I, T> {
    fn new(
        source: I,
        k: usize,
        advance: fn(&mut Pool<I>) -> bool,
        total: fn(usize, usize) -> usize,
        make: fn(&[I::Item], &[usize]) -> T,
    ) -> Self {
        let pool = Pool { source: source.fuse(), items: vec![], picks: vec![], k, fresh: true };
        Self { pool: Box::new(pool), advance, total, make }
    }
}

impl<I: Iterator, T> Iterator for __Picks<I, T> {
    type Item = T;
    #[inline(always)]
    fn next(&mut self) -> Option<T> {
        let pool = &mut self.pool;
        (self.advance)(pool).then(|| (self.make)(&pool.items, &pool.picks[..pool.k]))
    }

    // Solutions use this as a formula, on far more picks than could be listed.
    fn count(mut self) -> usize {
        match self.pool.fresh && self.pool.items.is_empty() {
            true => (self.total)(self.pool.source.count(), self.pool.k),
            false => (0..).take_while(|_: &usize| (self.advance)(&mut self.pool)).count(),
        }
    }
}

// `collect` would not be inlined.
#[inline(always)]
fn to_list<X: Clone>(items: &[X], picks: &[usize]) -> Vec<X> {
    let mut list = Vec::with_capacity(picks.len());
    list.extend(picks.iter().map(|&i| items[i].clone()));
    list
}

fn binomial(n: usize, k: usize) -> usize {
    let step =
        |ways: usize, i| usize::try_from(ways as u128 * (n - i) as u128 / (i as u128 + 1)).unwrap();
    n.checked_sub(k).map_or(0, |rest| (0..k.min(rest)).fold(1, step))
}

#[inline(always)]
fn next_combination<I: Iterator>(pool: &mut Pool<I>) -> bool {
    let k = pool.k;
    if pool.fresh {
        return pool.start(k, |i| i);
    }
    if k > 0 && pool.holds(pool.picks[k - 1] + 2) {
        pool.picks[k - 1] += 1;
        return true;
    }
    let spare = pool.items.len() - k;
    let Some(at) = (0..k).rfind(|&i| pool.picks[i] < i + spare) else {
        return false;
    };
    let first = pool.picks[at] + 1;
    pool.picks[at..].iter_mut().zip(first..).for_each(|(pick, i)| *pick = i);
    true
}

fn next_multiset<I: Iterator>(pool: &mut Pool<I>) -> bool {
    if pool.fresh {
        return pool.start(pool.k.min(1), |_| 0);
    }
    pool.holds(pool.picks.last().map_or(1, |last| last + 2));
    let Some(at) = pool.picks.iter().rposition(|&i| i + 1 < pool.items.len()) else {
        return false;
    };
    let next = pool.picks[at] + 1;
    pool.picks[at..].fill(next);
    true
}

/// The positions that are not picked follow the picked ones, in ascending order.
#[inline(always)]
fn next_permutation<I: Iterator>(pool: &mut Pool<I>) -> bool {
    let k = pool.k;
    if pool.fresh || k == 0 {
        return pool.fresh && pool.start(k, |i| i);
    }
    if pool.holds(pool.picks.len() + 1) {
        pool.picks.push(pool.picks.len());
    }
    let picks = &mut pool.picks[..];
    let larger = k + picks[k..].partition_point(|&i| i < picks[k - 1]);
    if larger < picks.len() {
        picks.swap(k - 1, larger);
        return true;
    }
    let Some(at) = (1..k).rfind(|&i| picks[i - 1] < picks[i]) else {
        return false;
    };
    picks[k..].reverse();
    let larger = picks.iter().rposition(|&i| i > picks[at - 1]).unwrap();
    picks.swap(at - 1, larger);
    picks[at..].reverse();
    true
}
