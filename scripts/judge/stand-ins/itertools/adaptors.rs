//! Lazy adaptors that drop, add or pair items.

use super::*;

type Kept<I, S> = __Sieve<I, S, <I as Iterator>::Item, <I as Iterator>::Item>;
type Ahead<I, S, T = <I as Iterator>::Item> = __Steps<(Peekable<I>, S), T>;
type Same<T> = fn(&T, &T) -> bool;
type Both<A, B, S, T> = __Steps<(Fuse<A>, Fuse<<B as IntoIterator>::IntoIter>, S), T>;

pub trait Adaptors: Iterator + Sized {
    fn unique(self) -> Kept<Self, HashSet<Self::Item>>
    where
        Self::Item: Clone + Eq + Hash,
    {
        __Sieve(self, HashSet::new(), |seen, x| seen.insert(x.clone()).then_some(x))
    }

    fn unique_by<K: Eq + Hash, F: FnMut(&Self::Item) -> K>(
        self,
        key: F,
    ) -> Kept<Self, (HashSet<K>, F)> {
        __Sieve(self, (HashSet::new(), key), |(seen, key), x| seen.insert(key(&x)).then_some(x))
    }

    fn duplicates(self) -> Kept<Self, HashMap<Self::Item, bool>>
    where
        Self::Item: Eq + Hash,
    {
        __Sieve(self, HashMap::new(), |reported, x| match reported.get_mut(&x) {
            Some(done) => (!std::mem::replace(done, true)).then_some(x),
            None => reported.insert(x, false).and(None),
        })
    }

    fn dedup(self) -> Ahead<Self, Same<Self::Item>>
    where
        Self::Item: PartialEq,
    {
        self.dedup_by(PartialEq::eq)
    }

    fn dedup_by<F: FnMut(&Self::Item, &Self::Item) -> bool>(self, same: F) -> Ahead<Self, F> {
        __Steps((self.peekable(), same), |state| Some(next_run(state)?.1))
    }

    fn dedup_with_count(self) -> Ahead<Self, Same<Self::Item>, (usize, Self::Item)>
    where
        Self::Item: PartialEq,
    {
        self.dedup_by_with_count(PartialEq::eq)
    }

    fn dedup_by_with_count<F: FnMut(&Self::Item, &Self::Item) -> bool>(
        self,
        same: F,
    ) -> Ahead<Self, F, (usize, Self::Item)> {
        __Steps((self.peekable(), same), next_run)
    }

    fn coalesce<F>(self, fuse: F) -> __Steps<(Fuse<Self>, Option<Self::Item>, F), Self::Item>
    where
        F: FnMut(Self::Item, Self::Item) -> Result<Self::Item, (Self::Item, Self::Item)>,
    {
        __Steps((self.fuse(), None, fuse), |(items, held, fuse)| {
            let first = held.take().or_else(|| items.next())?;
            let run =
                items.try_fold(first, |x, y| fuse(x, y).map_err(|(x, y)| (x, held.insert(y)).0));
            Some(run.unwrap_or_else(|x| x))
        })
    }

    fn intersperse(self, gap: Self::Item) -> Ahead<Self, (Self::Item, bool)>
    where
        Self::Item: Clone,
    {
        __Steps((self.peekable(), (gap, true)), |(items, (gap, was_gap))| {
            items.peek()?;
            *was_gap = !*was_gap;
            if *was_gap { Some(gap.clone()) } else { items.next() }
        })
    }

    fn interleave<J: IntoIterator<Item = Self::Item>>(
        self,
        other: J,
    ) -> Both<Self, J, bool, Self::Item> {
        __Steps((self.fuse(), other.into_iter().fuse(), false), |(a, b, a_first)| {
            *a_first = !*a_first;
            if *a_first { a.next().or_else(|| b.next()) } else { b.next().or_else(|| a.next()) }
        })
    }

    fn merge<J: IntoIterator<Item = Self::Item>>(
        self,
        other: J,
    ) -> Ahead<Self, Peekable<J::IntoIter>>
    where
        Self::Item: PartialOrd,
    {
        __Steps((self.peekable(), other.into_iter().peekable()), |(a, b)| {
            a.next_if(|x| b.peek().map_or(true, |y| x <= y)).or_else(|| b.next())
        })
    }

    fn zip_eq<J: IntoIterator>(self, other: J) -> Both<Self, J, (), (Self::Item, J::Item)> {
        __Steps((self.fuse(), other.into_iter().fuse(), ()), |(a, b, _)| {
            let (x, y) = (a.next(), b.next());
            assert!(x.is_some() == y.is_some(), "zip_eq: the lengths differ");
            x.zip(y)
        })
    }

    fn zip_longest<J: IntoIterator>(
        self,
        other: J,
    ) -> Both<Self, J, (), EitherOrBoth<Self::Item, J::Item>> {
        __Steps((self.fuse(), other.into_iter().fuse(), ()), |(a, b, _)| {
            match (a.next(), b.next()) {
                (Some(x), Some(y)) => Some(EitherOrBoth::Both(x, y)),
                (x, y) => x.map(EitherOrBoth::Left).or(y.map(EitherOrBoth::Right)),
            }
        })
    }

    fn take_while_inclusive<F: FnMut(&Self::Item) -> bool>(
        self,
        keep: F,
    ) -> __Steps<(Self, F, bool), Self::Item> {
        __Steps((self, keep, true), |(items, keep, open)| {
            let x = open.then(|| items.next())??;
            *open = keep(&x);
            Some(x)
        })
    }

    fn take_while_ref<F: FnMut(&Self::Item) -> bool>(
        &mut self,
        keep: F,
    ) -> __Steps<(&mut Self, F), Self::Item>
    where
        Self: Clone,
    {
        __Steps((self, keep), |(items, keep)| {
            let mut ahead = items.clone();
            let x = ahead.next().filter(keep)?;
            **items = ahead;
            Some(x)
        })
    }

    fn dropping_back(mut self, count: usize) -> Self
    where
        Self: DoubleEndedIterator,
    {
        self.by_ref().rev().take(count).for_each(drop);
        self
    }

    fn dropping(mut self, count: usize) -> Self {
        self.by_ref().take(count).for_each(drop);
        self
    }
}

impl<I: Iterator> Adaptors for I {}

fn next_run<I: Iterator>(
    (items, same): &mut (Peekable<I>, impl FnMut(&I::Item, &I::Item) -> bool),
) -> Option<(usize, I::Item)> {
    let first = items.next()?;
    let repeats = std::iter::from_fn(|| items.next_if(|x| same(&first, x)));
    Some((1 + repeats.count(), first))
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum EitherOrBoth<A, B = A> {
    Both(A, B),
    Left(A),
    Right(B),
}
