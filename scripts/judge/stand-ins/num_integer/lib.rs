//! Stands in for the common parts of num-integer 0.1. Export takes the rest from the real source.

use num_traits::{One, Zero};
use std::ops::{Div, Rem, Sub};

pub trait Integer:
    Zero + One + Ord + Sub<Output = Self> + Div<Output = Self> + Rem<Output = Self>
{
    fn gcd(&self, other: &Self) -> Self;
    fn lcm(&self, other: &Self) -> Self;
    fn div_floor(&self, other: &Self) -> Self;
    fn mod_floor(&self, other: &Self) -> Self;
    fn div_ceil(&self, other: &Self) -> Self;
    fn div_rem(&self, other: &Self) -> (Self, Self);
    fn is_multiple_of(&self, other: &Self) -> bool;
    fn is_even(&self) -> bool;
    fn is_odd(&self) -> bool;
}

pub trait Roots: Integer {
    /// Rounded towards zero.
    fn nth_root(&self, degree: u32) -> Self;
    fn sqrt(&self) -> Self {
        self.nth_root(2)
    }
    fn cbrt(&self) -> Self {
        self.nth_root(3)
    }
}

macro_rules! integers {
    ($($number:ty)*) => {$(
        impl Integer for $number {
            /// Stein's method, which needs no division.
            fn gcd(&self, other: &Self) -> Self {
                let (mut a, mut b) = (self.abs_diff(0), other.abs_diff(0));
                if a == 0 || b == 0 {
                    return (a | b) as Self;
                }
                let twos = (a | b).trailing_zeros();
                a >>= a.trailing_zeros();
                while b != 0 {
                    b >>= b.trailing_zeros();
                    (a, b) = (a.min(b), a.abs_diff(b));
                }
                (a << twos) as Self
            }
            fn lcm(&self, other: &Self) -> Self {
                if *self == 0 { 0 } else { (*self * (*other / self.gcd(other))).abs_diff(0) as Self }
            }
            fn div_floor(&self, other: &Self) -> Self {
                self / other - (self % other != 0 && (*self > 0) != (*other > 0)) as Self
            }
            fn mod_floor(&self, other: &Self) -> Self {
                self % other + if self % other != 0 && (*self > 0) != (*other > 0) { *other } else { 0 }
            }
            fn div_ceil(&self, other: &Self) -> Self {
                self / other + (self % other != 0 && (*self > 0) == (*other > 0)) as Self
            }
            fn div_rem(&self, other: &Self) -> (Self, Self) { (self / other, self % other) }
            fn is_multiple_of(&self, other: &Self) -> bool { if *other == 0 { *self == 0 } else { self % other == 0 } }
            fn is_even(&self) -> bool { self & 1 == 0 }
            fn is_odd(&self) -> bool { self & 1 == 1 }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

macro_rules! roots {
    ($($number:ty)*) => {$(
        impl Roots for $number {
            fn nth_root(&self, degree: u32) -> Self {
                assert!(degree > 0 && (*self.max(&0) == *self || degree % 2 == 1), "there is no such root");
                let root = root_of(self.abs_diff(0) as u128, degree) as Self;
                if *self > 0 { root } else { root.wrapping_neg() }
            }
        }
    )*};
}

roots!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

/// Starts from the floating-point root, which is close.
fn root_of(number: u128, degree: u32) -> u128 {
    if degree == 1 {
        return number;
    }
    let fits = |root: u128| root.checked_pow(degree).is_some_and(|power| power <= number);
    let mut root = if degree == 2 {
        (number as f64).sqrt()
    } else {
        (number as f64).powf(1.0 / f64::from(degree))
    } as u128;
    while !fits(root) {
        root -= 1;
    }
    while fits(root + 1) {
        root += 1;
    }
    root
}

pub fn gcd<T: Integer>(a: T, b: T) -> T {
    a.gcd(&b)
}

pub fn lcm<T: Integer>(a: T, b: T) -> T {
    a.lcm(&b)
}

pub fn div_floor<T: Integer>(a: T, b: T) -> T {
    a.div_floor(&b)
}

pub fn mod_floor<T: Integer>(a: T, b: T) -> T {
    a.mod_floor(&b)
}

pub fn div_ceil<T: Integer>(a: T, b: T) -> T {
    a.div_ceil(&b)
}

pub fn sqrt<T: Roots>(number: T) -> T {
    number.sqrt()
}

pub fn cbrt<T: Roots>(number: T) -> T {
    number.cbrt()
}
