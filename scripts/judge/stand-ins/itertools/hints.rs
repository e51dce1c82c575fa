//! Arithmetic on size hints.

type Hint = (usize, Option<usize>);

pub fn sum(a: Hint, b: Hint) -> Hint {
    (a.0.saturating_add(b.0), a.1.zip(b.1).and_then(|(a, b)| a.checked_add(b)))
}

pub fn product(a: Hint, b: Hint) -> Hint {
    let is_empty = a.1 == Some(0) || b.1 == Some(0);
    (
        a.0.saturating_mul(b.0),
        if is_empty { Some(0) } else { a.1.zip(b.1).and_then(|(a, b)| a.checked_mul(b)) },
    )
}

/// Both ends through a count that may overflow.
pub fn counted(items: Hint, count: impl Fn(usize) -> Option<usize>) -> Hint {
    (count(items.0).unwrap_or(usize::MAX), items.1.and_then(count))
}

pub fn binomial(n: usize, k: usize) -> Option<usize> {
    let step = |ways: u128, i| {
        Some(ways * (n - i) as u128 / (i as u128 + 1)).filter(|ways| ways >> 64 == 0)
    };
    n.checked_sub(k)
        .map_or(Some(0), |rest| (0..k.min(rest)).try_fold(1, step).map(|ways| ways as usize))
}
