//! Items as tuples of up to twelve.

use super::*;

type Windows<I, T> = __Steps<(I, Option<T>), T>;

pub trait Tuples: Iterator + Sized {
    fn next_tuple<T: __Tuple<Item = Self::Item>>(&mut self) -> Option<T> {
        T::take(self)
    }

    fn collect_tuple<T: __Tuple<Item = Self::Item>>(mut self) -> Option<T> {
        T::take(&mut self).filter(|_| self.next().is_none())
    }

    fn tuples<T: __Tuple<Item = Self::Item>>(self) -> __Steps<Fuse<Self>, T> {
        __Steps(self.fuse(), T::take)
    }

    fn tuple_windows<T: __Tuple<Item = Self::Item> + Clone>(self) -> Windows<Self, T> {
        __Steps((self, None), |(items, last)| {
            *last = Some(match last.take() {
                Some(window) => window.shift(items.next()?),
                None => T::take(items)?,
            });
            last.clone()
        })
    }

    fn circular_tuple_windows<T: __Tuple<Item = Self::Item> + Clone>(
        self,
    ) -> std::iter::Take<Windows<std::iter::Cycle<Self>, T>>
    where
        Self: Clone + ExactSizeIterator,
    {
        let count = self.len();
        self.cycle().tuple_windows().take(count)
    }

    fn multiunzip<T: __Unzip<Self::Item>>(self) -> T {
        T::unzipped(self)
    }
}

impl<I: Iterator> Tuples for I {}

macro_rules! __tuples {
    () => {};
    ($a:ident $A:ident $($b:ident $B:ident)*) => {
        impl<$A> __Tuple for ($A, $($B,)*) {
            type Item = $A;
            const LEN: usize = [stringify!($a), $(stringify!($b)),*].len();
            fn take(items: &mut impl Iterator<Item = $A>) -> Option<Self> {
                Some((items.next()?, $({ let $b = items.next()?; $b },)*))
            }
            fn shift(self, last: $A) -> Self {
                let (_, $($b,)*) = self;
                ($($b,)* last,)
            }
        }
        __tuples!($($b $B)*);
    };
}

pub trait __Tuple: Sized {
    type Item;
    const LEN: usize;
    fn take(items: &mut impl Iterator<Item = Self::Item>) -> Option<Self>;
    fn shift(self, last: Self::Item) -> Self;
}

__tuples!(a T b T c T d T e T f T g T h T i T j T k T l T);

macro_rules! __unzips {
    ($(($($i:tt $X:ident $C:ident)*))*) => {$(
        impl<$($X, $C: Default + Extend<$X>),*> __Unzip<($($X,)*)> for ($($C,)*) {
            fn unzipped(rows: impl Iterator<Item = ($($X,)*)>) -> Self {
                let mut columns = Self::default();
                rows.for_each(|row| { $(columns.$i.extend([row.$i]);)* });
                columns
            }
        }
    )*};
}

pub trait __Unzip<R> {
    fn unzipped(rows: impl Iterator<Item = R>) -> Self;
}

__unzips!((0 A P 1 B Q) (0 A P 1 B Q 2 C R) (0 A P 1 B Q 2 C R 3 D S));

macro_rules! __zips {
    ($(($($i:tt $C:ident)*))*) => {$(
        impl<$($C: IntoIterator),*> __Zip for ($($C,)*) {
            type Zipped = __Steps<($($C::IntoIter,)*), ($($C::Item,)*)>;
            fn zipped(columns: Self) -> Self::Zipped {
                __Steps(($(columns.$i.into_iter(),)*), |columns| Some(($(columns.$i.next()?,)*)))
            }
        }
    )*};
}

pub trait __Zip {
    type Zipped;
    fn zipped(columns: Self) -> Self::Zipped;
}

__zips!((0 A 1 B) (0 A 1 B 2 C) (0 A 1 B 2 C 3 D));
