//! Goes through the tiniest inputs of a spec, one after another.

use super::generate::{Sample, replay};
use super::resolved::{Purpose, Spec};
use super::tape::{Place, Tape};
use std::collections::{HashSet, VecDeque};
use std::rc::Rc;

/// An input that is this large at its simplest has no tiny neighbours worth going through.
const MOST_CHOICES: usize = 200;
/// Most steps lead to an input that is known, or out of a range.
const STEPS_PER_INPUT: usize = 12;

/// Up to `count` inputs, each with how many steps of one it is from the simplest, the nearest first.
pub fn tiniest(spec: &Spec, count: usize) -> Vec<(Sample, usize)> {
    let mut found: Vec<(Sample, usize)> = Vec::new();
    let mut seen = HashSet::new();
    let mut steps = VecDeque::from([(Rc::new(Tape::new()), None::<(Place, i128)>, 0)]);
    for _ in 0..count * STEPS_PER_INPUT {
        let Some((tape, change, distance)) = steps.pop_front().filter(|_| found.len() < count)
        else {
            break;
        };
        let mut tape = Rc::unwrap_or_clone(tape);
        tape.extend(change);
        let Some(sample) = replay(spec, &tape)
            .filter(|it| it.choices() <= MOST_CHOICES && seen.insert(it.text.clone()))
        else {
            continue;
        };
        let tape = Rc::new(sample.tape.clone());
        for change in changes(spec, &tape) {
            steps.push_back((Rc::clone(&tape), Some(change), distance + 1));
        }
        found.push((sample, distance));
    }
    found
}

/// Each value one further from zero. More tests would only repeat the same ones.
fn changes(spec: &Spec, tape: &Tape) -> Vec<(Place, i128)> {
    let mut changes = Vec::new();
    for (place, &value) in tape {
        let variable = &spec.variables[place.slot];
        if variable.purpose == Purpose::Rounds && spec.has_many_tests() {
            continue;
        }
        if value >= 0 {
            changes.push((place.clone(), value.saturating_add(1)));
        }
        if value <= 0 && variable.range.0 < value {
            changes.push((place.clone(), value - 1));
        }
    }
    changes.sort_unstable();
    changes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::spec::load::parse;

    fn texts(spec: &str, count: usize) -> Vec<String> {
        let found = tiniest(&parse(spec).unwrap(), count);
        let text = |sample: &Sample| {
            String::from_utf8_lossy(&sample.text)
                .trim()
                .replace('\n', "|")
        };
        found.iter().map(|(sample, _)| text(sample)).collect()
    }

    #[test]
    fn a_small_space_is_gone_through_whole() {
        let mut all = texts("n: 1..=2\n[-1..=1; n]", 100);
        all.sort();
        let singles = (-1..=1).map(|a| format!("1|{a}"));
        let pairs = (-1..=1).flat_map(|a| (-1..=1).map(move |b| format!("2|{a} {b}")));
        let mut wanted: Vec<_> = singles.chain(pairs).collect();
        wanted.sort();
        assert_eq!(all, wanted);
    }

    #[test]
    fn the_nearest_come_first_and_tests_stay_single() {
        assert_eq!(
            texts("t: 1..=9\nrepeat t { n: 5..=1e9, [7; n - 5] }", 3),
            ["1|5", "1|6 7", "1|7 7 7"]
        );
        assert!(texts("[0..=1; 1000]", 9).is_empty());
    }
}
