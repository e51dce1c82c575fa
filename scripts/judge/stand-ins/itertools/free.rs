//! Functions and macros that take anything iterable.

use super::*;

pub use std::iter as __std_iter;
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

macro_rules! __chain {
    () => { std::iter::empty() };
    ($first:expr $(, $rest:expr)* $(,)?) => { IntoIterator::into_iter($first)$(.chain($rest))* };
}
pub(crate) use __chain as chain;

pub fn join<T: std::fmt::Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().join(separator)
}

pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> IntoIter<T> {
    items.into_iter().sorted()
}

pub fn sorted_unstable<T: Ord>(items: impl IntoIterator<Item = T>) -> IntoIter<T> {
    items.into_iter().sorted_unstable()
}

pub fn zip_eq<T, U>(
    a: impl IntoIterator<Item = T>,
    b: impl IntoIterator<Item = U>,
) -> impl Iterator<Item = (T, U)> {
    a.into_iter().zip_eq(b)
}

pub fn concat<T: Extend<T::Item> + IntoIterator + Default>(
    items: impl IntoIterator<Item = T>,
) -> T {
    items.into_iter().concat()
}

pub fn multiunzip<T: __Unzip<R>, R>(rows: impl IntoIterator<Item = R>) -> T {
    rows.into_iter().multiunzip()
}

pub fn multizip<T: __Zip>(columns: T) -> T::Zipped {
    T::zipped(columns)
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

pub fn assert_equal<T: PartialEq<U>, U>(
    a: impl IntoIterator<Item = T>,
    b: impl IntoIterator<Item = U>,
) {
    assert!(a.into_iter().eq(b), "the iterators differ");
}

pub fn repeat_n<T: Clone>(
    x: T,
    count: usize,
) -> impl DoubleEndedIterator<Item = T> + ExactSizeIterator + Clone {
    (0..count).map(move |_| x.clone())
}

pub fn iterate<T, F: FnMut(&T) -> T>(start: T, step: F) -> __Steps<(T, F), T> {
    __Steps((start, step), |(x, step)| {
        let next = step(x);
        Some(std::mem::replace(x, next))
    })
}
