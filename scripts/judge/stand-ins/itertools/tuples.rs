//! Items as tuples of up to twelve.

use crate::hints::{binomial, counted, sum};
use std::iter::{Cycle, Fuse};
use std::marker::PhantomData;

pub trait Tuple: Sized {
    type Item;
    const LENGTH: usize;
    fn from_items(items: &mut impl Iterator<Item = Self::Item>) -> Option<Self>;
    fn shifted_by(self, last: Self::Item) -> Self;
}

macro_rules! tuples {
    () => {};
    ($first:ident $T:ident $($rest:ident $Rest:ident)*) => {
        impl<$T> Tuple for ($T, $($Rest,)*) {
            type Item = $T;
            const LENGTH: usize = [stringify!($first), $(stringify!($rest)),*].len();
            fn from_items(items: &mut impl Iterator<Item = $T>) -> Option<Self> {
                Some((items.next()?, $({ let $rest = items.next()?; $rest },)*))
            }
            fn shifted_by(self, last: $T) -> Self {
                let (_, $($rest,)*) = self;
                ($($rest,)* last,)
            }
        }
        tuples!($($rest $Rest)*);
    };
}

tuples!(a T b T c T d T e T f T g T h T i T j T k T l T);

#[derive(Clone)]
pub struct Tuples<I, T>(pub(crate) Fuse<I>, pub(crate) PhantomData<T>);

impl<I: Iterator, T: Tuple<Item = I::Item>> Iterator for Tuples<I, T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        T::from_items(&mut self.0)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        counted(self.0.size_hint(), |items| Some(items / T::LENGTH))
    }
}

impl<I: ExactSizeIterator, T: Tuple<Item = I::Item>> ExactSizeIterator for Tuples<I, T> {}

#[derive(Clone)]
pub struct TupleWindows<I, T> {
    pub(crate) items: I,
    pub(crate) last: Option<T>,
}

impl<I: Iterator, T: Tuple<Item = I::Item> + Clone> Iterator for TupleWindows<I, T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        self.last = Some(match self.last.take() {
            Some(window) => window.shifted_by(self.items.next()?),
            None => T::from_items(&mut self.items)?,
        });
        self.last.clone()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let missing = if self.last.is_some() { 0 } else { T::LENGTH - 1 };
        counted(self.items.size_hint(), |items| Some(items.saturating_sub(missing)))
    }
}

impl<I: ExactSizeIterator, T: Tuple<Item = I::Item> + Clone> ExactSizeIterator
    for TupleWindows<I, T>
{
}

#[derive(Clone)]
pub struct CircularTupleWindows<I, T> {
    pub(crate) windows: TupleWindows<Cycle<I>, T>,
    pub(crate) remaining: usize,
}

impl<I: Iterator + Clone, T: Tuple<Item = I::Item> + Clone> Iterator
    for CircularTupleWindows<I, T>
{
    type Item = T;
    fn next(&mut self) -> Option<T> {
        self.remaining = self.remaining.checked_sub(1)?;
        self.windows.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining, Some(self.remaining))
    }
}

impl<I: Iterator + Clone, T: Tuple<Item = I::Item> + Clone> ExactSizeIterator
    for CircularTupleWindows<I, T>
{
}

/// A tuple whose combinations are nested loops over clones of the iterator.
pub trait Combinable<I>: Sized {
    type Loops: Iterator<Item = Self> + Clone;
    fn combinations_of(items: I) -> Self::Loops;
}

#[derive(Clone)]
pub struct TupleCombinations<I, T: Combinable<I>>(pub(crate) T::Loops);

impl<I, T: Combinable<I>> Iterator for TupleCombinations<I, T> {
    type Item = T;
    #[inline]
    fn next(&mut self) -> Option<T> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }

    fn count(self) -> usize {
        self.0.count()
    }

    fn fold<B, F: FnMut(B, T) -> B>(self, start: B, step: F) -> B {
        self.0.fold(start, step)
    }
}

/// The innermost loop.
#[derive(Clone)]
pub struct Singles<I>(I);

impl<I: Iterator> Iterator for Singles<I> {
    type Item = (I::Item,);
    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        Some((self.0.next()?,))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }

    fn count(self) -> usize {
        self.0.count()
    }
}

impl<I: Iterator + Clone> Combinable<I> for (I::Item,) {
    type Loops = Singles<I>;
    fn combinations_of(items: I) -> Singles<I> {
        Singles(items)
    }
}

/// A loop around others: its item, the items after that, and the inner loops.
#[derive(Clone)]
pub struct OuterLoop<I, T, Inner>(Option<T>, I, Inner);

macro_rules! loops {
    ($length:expr; $first:ident $T:ident) => {};
    ($length:expr; $first:ident $T:ident $($rest:ident $Rest:ident)+) => {
        impl<I: Iterator<Item = $T> + Clone, $T: Clone> Combinable<I> for ($T, $($Rest,)+) {
            type Loops = OuterLoop<I, $T, TupleCombinations<I, ($($Rest,)+)>>;
            fn combinations_of(mut items: I) -> Self::Loops {
                OuterLoop(items.next(), items.clone(), TupleCombinations(<($($Rest,)+)>::combinations_of(items)))
            }
        }
        impl<I: Iterator<Item = $T> + Clone, $T: Clone> Iterator for OuterLoop<I, $T, TupleCombinations<I, ($($Rest,)+)>> {
            type Item = ($T, $($Rest,)+);
            #[inline]
            fn next(&mut self) -> Option<Self::Item> {
                let ($($rest,)+) = self.2.next().or_else(|| {
                    self.0 = Some(self.1.next()?);
                    self.2.0 = <($($Rest,)+)>::combinations_of(self.1.clone());
                    self.2.next()
                })?;
                Some((self.0.clone()?, $($rest,)+))
            }
            fn size_hint(&self) -> (usize, Option<usize>) {
                sum(counted(self.1.size_hint(), |items| binomial(items, $length)), self.2.size_hint())
            }
            fn count(self) -> usize {
                binomial(self.1.count(), $length).unwrap() + self.2.count()
            }
            fn fold<B, F: FnMut(B, Self::Item) -> B>(self, mut so_far: B, mut step: F) -> B {
                let OuterLoop(mut item, mut items, mut inner) = self;
                while let Some($first) = item {
                    so_far = inner.fold(so_far, |so_far, ($($rest,)+)| step(so_far, ($first.clone(), $($rest,)+)));
                    item = items.next();
                    if item.is_none() {
                        break;
                    }
                    inner = TupleCombinations(<($($Rest,)+)>::combinations_of(items.clone()));
                }
                so_far
            }
        }
        loops!($length - 1; $($rest $Rest)+);
    };
}

loops!(6; a T b T c T d T e T f T);
