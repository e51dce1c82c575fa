//! Functions and macros that take anything iterable.

use crate::Itertools;
use std::vec::IntoIter;

pub use std::iter::zip;

pub fn enumerate<I: IntoIterator>(items: I) -> std::iter::Enumerate<I::IntoIter> {
    items.into_iter().enumerate()
}

pub fn rev<I: IntoIterator>(items: I) -> std::iter::Rev<I::IntoIter>
where
    I::IntoIter: DoubleEndedIterator,
{
    items.into_iter().rev()
}

pub fn chain<I: IntoIterator, J: IntoIterator<Item = I::Item>>(
    a: I,
    b: J,
) -> std::iter::Chain<I::IntoIter, J::IntoIter> {
    a.into_iter().chain(b)
}

pub fn join<T: std::fmt::Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().join(separator)
}

pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> IntoIter<T> {
    items.into_iter().sorted()
}

pub fn sorted_unstable<T: Ord>(items: impl IntoIterator<Item = T>) -> IntoIter<T> {
    items.into_iter().sorted_unstable()
}

pub fn concat<T: Extend<T::Item> + IntoIterator + Default>(
    items: impl IntoIterator<Item = T>,
) -> T {
    items.into_iter().concat()
}

pub fn max<T: Ord>(items: impl IntoIterator<Item = T>) -> Option<T> {
    items.into_iter().max()
}

pub fn min<T: Ord>(items: impl IntoIterator<Item = T>) -> Option<T> {
    items.into_iter().min()
}

pub fn all<T>(items: impl IntoIterator<Item = T>, test: impl FnMut(T) -> bool) -> bool {
    items.into_iter().all(test)
}

pub fn any<T>(items: impl IntoIterator<Item = T>, test: impl FnMut(T) -> bool) -> bool {
    items.into_iter().any(test)
}

pub fn fold<T, B>(items: impl IntoIterator<Item = T>, start: B, f: impl FnMut(B, T) -> B) -> B {
    items.into_iter().fold(start, f)
}

pub fn equal<T: PartialEq<U>, U>(
    a: impl IntoIterator<Item = T>,
    b: impl IntoIterator<Item = U>,
) -> bool {
    a.into_iter().eq(b)
}

#[macro_export]
macro_rules! chain {
    () => { ::std::iter::empty() };
    ($first:expr $(, $rest:expr)* $(,)?) => { ::std::iter::IntoIterator::into_iter($first)$(.chain($rest))* };
}

/// Pairs up the iterators with `$pair`, then flattens ((a, b), c) to (a, b, c). Each `_item` is a new name.
#[doc(hidden)]
#[macro_export]
macro_rules! flatten_pairs {
    ($pair:path, $pairs:expr, $nested:pat, ($($item:ident)*)) => { ::std::iter::Iterator::map($pairs, |$nested| ($($item,)*)) };
    ($pair:path, $pairs:expr, $nested:pat, ($($item:ident)*), $next:expr $(, $rest:expr)*) => {
        $crate::flatten_pairs!($pair, $pair($pairs, $next), ($nested, _item), ($($item)* _item) $(, $rest)*)
    };
}

#[macro_export]
macro_rules! iproduct {
    () => { ::std::iter::once(()) };
    ($first:expr $(, $rest:expr)* $(,)?) => {
        $crate::flatten_pairs!($crate::product_of, ::std::iter::IntoIterator::into_iter($first), _item, (_item) $(, $rest)*)
    };
}

#[macro_export]
macro_rules! izip {
    ($only:expr $(,)?) => { ::std::iter::IntoIterator::into_iter($only) };
    ($first:expr $(, $rest:expr)+ $(,)?) => { $crate::flatten_pairs!(::std::iter::zip, $first, _item, (_item) $(, $rest)*) };
}
