//! Says how the time grows with the size, where the measurements show that.

use std::time::Duration;

/// Below this, starting a process and the clock's grain hide the growth.
const SHORTEST: Duration = Duration::from_millis(4);
/// How far an exponent may be from a named one. A logarithm and the caches add a little.
const TOLERANCE: f64 = 0.3;

/// `times` has sizes that rise, each with its time. The last two steps must agree.
pub fn growth(times: &[(i128, Duration)], size: &str) -> Option<String> {
    let [.., small, middle, large] = *times else {
        return None;
    };
    let exponent = |from: (i128, Duration), to: (i128, Duration)| {
        to.1.div_duration_f64(from.1).ln() / (to.0 as f64 / from.0 as f64).ln()
    };
    let steps = [exponent(small, middle), exponent(middle, large)];
    let overall = exponent(small, large);
    let fits = |power: f64| {
        (overall - power).abs() < TOLERANCE && steps.iter().all(|it| (it - power).abs() < 0.5)
    };
    let powers = [(1.0, ""), (2.0, "²"), (3.0, "³"), (4.0, "⁴")];
    let (_, power) = powers
        .iter()
        .find(|(power, _)| small.1 >= SHORTEST && fits(*power))?;
    Some(format!("about {size}{power}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_power_is_named_only_if_both_steps_show_it() {
        let named = |ms: [u64; 3]| {
            let times = Vec::from_iter(
                [1000, 2000, 4000]
                    .into_iter()
                    .zip(ms.map(Duration::from_millis)),
            );
            growth(&times, "n").unwrap_or_default()
        };
        let clear = [[10, 21, 44], [4, 16, 64], [10, 80, 640], [10, 160, 2560]];
        assert_eq!(
            clear.map(named),
            ["about n", "about n²", "about n³", "about n⁴"]
        );
        for unclear in [[3, 12, 48], [10, 20, 160], [10, 28, 80], [10, 10, 10]] {
            assert_eq!(named(unclear), "");
        }
    }
}
