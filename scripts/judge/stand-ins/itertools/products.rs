//! Cartesian products, and zips of more than two.

use super::*;

/// For each place: its iterator from the start, what is left of that, and its item.
type Wheels<J> = Vec<(J, J, Option<<J as Iterator>::Item>)>;
type Odometer<J> =
    __Steps<(Wheels<<J as IntoIterator>::IntoIter>, Option<bool>), Vec<<J as IntoIterator>::Item>>;

pub trait Products: Iterator + Sized {
    fn cartesian_product<J: IntoIterator>(self, other: J) -> __Product<Self, J::IntoIter>
    where
        Self::Item: Clone,
        J::IntoIter: Clone,
    {
        __product(self, other)
    }

    fn multi_cartesian_product(self) -> Odometer<Self::Item>
    where
        Self::Item: IntoIterator,
        <Self::Item as IntoIterator>::IntoIter: Clone,
        <Self::Item as IntoIterator>::Item: Clone,
    {
        let wheels = self.map(IntoIterator::into_iter).map(|start| (start.clone(), start, None));
        // The flag says whether it has started, and is gone once it has ended.
        __Steps((wheels.collect(), Some(false)), |(wheels, started)| {
            let mut turned = 0;
            if started.take()? {
                turned = 1 + wheels.iter_mut().rposition(|(_, left, x)| {
                    *x = left.next();
                    x.is_some()
                })?;
            }
            for (start, left, x) in &mut wheels[turned..] {
                *left = start.clone();
                *x = Some(left.next()?);
            }
            *started = Some(true);
            Some(wheels.iter().map(|wheel| wheel.2.clone().unwrap()).collect())
        })
    }
}

impl<I: Iterator> Products for I {}

pub fn __product<I: Iterator, J: IntoIterator>(outer: I, inner: J) -> __Product<I, J::IntoIter>
where
    J::IntoIter: Clone,
{
    let start = inner.into_iter();
    __Product { outer, x: None, left: start.clone(), start }
}

#[derive(Clone)]
pub struct __Product<I, J, X = <I as Iterator>::Item> {
    outer: I,
    x: Option<X>,
    start: J,
    left: J,
}

impl<I: Iterator, J: Iterator + Clone> Iterator for __Product<I, J>
where
    I::Item: Clone,
{
    type Item = (I::Item, J::Item);
    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let y = self.left.next().or_else(|| {
            (self.left, self.x) = (self.start.clone(), None);
            self.left.next()
        })?;
        if self.x.is_none() {
            self.x = self.outer.next();
        }
        Some((self.x.clone()?, y))
    }

    // Nested folds compile to plain nested loops.
    fn fold<B, F: FnMut(B, Self::Item) -> B>(mut self, start: B, mut f: F) -> B {
        let Some(first) = self.next() else {
            return start;
        };
        let start = f(start, first);
        let mut row =
            |so_far, x: I::Item, ys: J| ys.fold(so_far, |so_far, y| f(so_far, (x.clone(), y)));
        let start = row(start, self.x.unwrap(), self.left);
        self.outer.fold(start, |so_far, x| row(so_far, x, self.start.clone()))
    }
}

// Pairs up the iterators with `$pair`, then flattens ((a, b), c) to (a, b, c). Each `__x` is a new name.
macro_rules! __flatten {
    ($pair:path, $pairs:expr, $nested:pat, ($($x:ident)*)) => { Iterator::map($pairs, |$nested| ($($x,)*)) };
    ($pair:path, $pairs:expr, $nested:pat, ($($x:ident)*), $next:expr $(, $rest:expr)*) => {
        $crate::itertools::__flat!($pair, $pair($pairs, $next), ($nested, __x), ($($x)* __x) $(, $rest)*)
    };
}
pub(crate) use __flatten as __flat;

macro_rules! __iproduct {
    () => { std::iter::once(()) };
    ($first:expr $(, $rest:expr)* $(,)?) => {
        $crate::itertools::__flat!($crate::itertools::__product, IntoIterator::into_iter($first), __x, (__x) $(, $rest)*)
    };
}
pub(crate) use __iproduct as iproduct;

macro_rules! __izip {
    ($only:expr $(,)?) => { IntoIterator::into_iter($only) };
    ($first:expr $(, $rest:expr)+ $(,)?) => { $crate::itertools::__flat!(std::iter::zip, $first, __x, (__x) $(, $rest)*) };
}
pub(crate) use __izip as izip;
