//! The numbers that setters choose for their divisors: primes, and highly composite ones.

use crate::spec::primes::{SMALL_PRIMES, is_prime};
use std::collections::HashMap;

const PRIMES_TAKEN: usize = 8;
/// A bound that changes with every round is not worth a search each time.
const MOST_BOUNDS: usize = 32;

/// What has been found, by the bound.
#[derive(Default)]
pub struct Specials {
    primes: HashMap<u64, Vec<u64>>,
    composites: HashMap<u64, Vec<u64>>,
}

impl Specials {
    /// One of the greatest primes up to `bound`, each in its turn.
    pub fn prime(&mut self, bound: i128, turn: u128) -> i128 {
        remembered(&mut self.primes, bound, turn, |bound| {
            (2..=bound)
                .rev()
                .filter(|&number| is_prime(number))
                .take(PRIMES_TAKEN)
                .collect()
        })
    }

    pub fn composite(&mut self, bound: i128) -> i128 {
        remembered(&mut self.composites, bound, 0, |bound| {
            vec![most_divisors(bound, &SMALL_PRIMES, u32::MAX).1]
        })
    }
}

/// The bound itself stands in where nothing is searched for.
fn remembered(
    found: &mut HashMap<u64, Vec<u64>>,
    bound: i128,
    turn: u128,
    search: fn(u64) -> Vec<u64>,
) -> i128 {
    let Ok(key @ 2..) = u64::try_from(bound) else {
        return bound;
    };
    if found.len() >= MOST_BOUNDS && !found.contains_key(&key) {
        return bound;
    }
    let numbers = found.entry(key).or_insert_with(|| search(key));
    numbers[turn as usize % numbers.len()].into()
}

/// The most divisors of a product of `primes` up to `bound`, and that product.
/// Its exponents never rise from one prime to the next.
fn most_divisors(bound: u64, primes: &[u64], greatest_exponent: u32) -> (u64, u64) {
    let mut best = (1, 1);
    let Some((&prime, later)) = primes.split_first() else {
        return best;
    };
    for exponent in 1..=greatest_exponent.min(bound.ilog(prime)) {
        let power = prime.pow(exponent);
        let (divisors, rest) = most_divisors(bound / power, later, exponent);
        best = best.max((divisors * u64::from(exponent + 1), rest * power));
    }
    best
}
