//! Tells primes from other numbers.

/// As the bases of the Miller–Rabin test, the first twelve decide every 64-bit number.
pub const SMALL_PRIMES: [u64; 15] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47];

pub fn is_prime(number: u64) -> bool {
    if let Some(&factor) = SMALL_PRIMES
        .iter()
        .find(|&&prime| number.is_multiple_of(prime))
    {
        return number == factor;
    }
    let modulus = u128::from(number);
    let twos = (number - 1).trailing_zeros();
    let odd_part = (number - 1) >> twos;
    SMALL_PRIMES[..12].iter().all(|&base| {
        let mut power = 1;
        for bit in (0..=odd_part.ilog2()).rev() {
            power = power * power % modulus;
            if odd_part >> bit & 1 == 1 {
                power = power * u128::from(base) % modulus;
            }
        }
        let squares = std::iter::successors(Some(power), |it| Some(it * it % modulus));
        power == 1
            || squares
                .take(twos as usize)
                .any(|square| square == modulus - 1)
    })
}

#[cfg(test)]
mod tests {
    use super::is_prime;

    #[test]
    fn it_agrees_with_trial_division_and_knows_large_ones() {
        for number in 2..12_000 {
            let has_a_divisor = (2..=u64::isqrt(number)).any(|it| number.is_multiple_of(it));
            assert_eq!(is_prime(number), !has_a_divisor, "{number}");
        }
        assert!(is_prime((1 << 61) - 1) && is_prime(998_244_353));
        assert!(!is_prime(1_000_000_007 * 998_244_353) && !is_prime(3_215_031_751));
    }
}
