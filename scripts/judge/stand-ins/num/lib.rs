//! Stands in for the common parts of num 0.4. Export takes the rest from the real source.

pub use num_integer::Integer;
pub use num_traits::{One, Signed, Zero, abs, clamp, one, pow, signum, zero};

pub mod integer {
    pub use num_integer::*;
}

pub mod traits {
    pub use num_traits::*;
}
