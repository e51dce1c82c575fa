//! Stands in for the common parts of num-traits 0.2. Export takes the rest from the real source.

use std::ops::{Add, Mul};

pub trait Zero: Sized + Add<Output = Self> {
    fn zero() -> Self;
    fn is_zero(&self) -> bool;
}

pub trait One: Sized + Mul<Output = Self> {
    fn one() -> Self;
    fn is_one(&self) -> bool
    where
        Self: PartialEq,
    {
        *self == Self::one()
    }
}

macro_rules! identities {
    ($($number:ty)*) => {$(
        impl Zero for $number {
            fn zero() -> Self { 0 as Self }
            fn is_zero(&self) -> bool { *self == 0 as Self }
        }
        impl One for $number {
            fn one() -> Self { 1 as Self }
        }
    )*};
}

identities!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64);

pub trait Signed: Sized {
    fn abs(&self) -> Self;
    fn signum(&self) -> Self;
}

macro_rules! signed {
    ($($number:ty)*) => {$(
        impl Signed for $number {
            fn abs(&self) -> Self { <$number>::abs(*self) }
            fn signum(&self) -> Self { <$number>::signum(*self) }
        }
    )*};
}

signed!(i8 i16 i32 i64 i128 isize f32 f64);

pub fn zero<T: Zero>() -> T {
    T::zero()
}

pub fn one<T: One>() -> T {
    T::one()
}

pub fn abs<T: Signed>(number: T) -> T {
    number.abs()
}

pub fn signum<T: Signed>(number: T) -> T {
    number.signum()
}

pub fn clamp<T: PartialOrd>(number: T, least: T, greatest: T) -> T {
    match () {
        () if number < least => least,
        () if number > greatest => greatest,
        () => number,
    }
}

/// By squaring. No square is taken that the result does not need, so none overflows in vain.
pub fn pow<T: Clone + One>(mut base: T, mut exponent: usize) -> T {
    let mut result: Option<T> = None;
    while exponent > 0 {
        if exponent & 1 == 1 {
            result = Some(result.map_or(base.clone(), |so_far| so_far * base.clone()));
        }
        exponent >>= 1;
        if exponent > 0 {
            base = base.clone() * base;
        }
    }
    result.unwrap_or_else(T::one)
}
