//! Every mode against a reference that holds both outputs whole, on seeded random texts.

use super::difference;
use crate::model::{Comparison, Difference, Mode, Piece};
use fastrand::Rng;
use std::io::{self, Read};

const PIECES: [&str; 17] = [
    "a", "A", "b", "é", "1", "2", "1.0", "1.04", "1.2", "1e0", "nan", " ", " ", "\t", "\r", "\n",
    "\n",
];
const TOLERANCE: f64 = 0.05;

fn lines(text: &str) -> Vec<&str> {
    text.split_terminator('\n').map(str::trim_end).collect()
}

fn items(unit: Piece, text: &str) -> Vec<String> {
    let lines = lines(text);
    let mut items: Vec<_> = match unit {
        Piece::Line => lines.iter().map(|line| line.to_string()).collect(),
        Piece::Block => {
            let blocks = lines
                .split(|line| line.is_empty())
                .filter(|block| !block.is_empty());
            blocks.map(|block| block.join("\n")).collect()
        }
    };
    items.sort();
    items
}

fn tokens_match(expected: &str, printed: &str, tolerance: Option<f64>) -> bool {
    let number = |token: &str| {
        token
            .parse::<f64>()
            .ok()
            .filter(|number| number.is_finite())
    };
    expected == printed
        || match (tolerance, number(expected), number(printed)) {
            (Some(tolerance), Some(a), Some(b))
                if [expected, printed].concat().contains(['.', 'e']) =>
            {
                (a - b).abs() <= tolerance * a.abs().max(1.0) * (1.0 + 1e-9)
            }
            _ => false,
        }
}

fn reference(comparison: Comparison, expected: &str, printed: &str) -> bool {
    if comparison.ignore_case && comparison.mode != Mode::Exact {
        let cased = Comparison {
            ignore_case: false,
            ..comparison
        };
        return reference(
            cased,
            &expected.to_ascii_lowercase(),
            &printed.to_ascii_lowercase(),
        );
    }
    let [a, b] = [expected, printed].map(|text| text.split_whitespace().collect::<Vec<_>>());
    match (comparison.mode, comparison.tolerance) {
        (Mode::Exact, _) => expected == printed,
        (Mode::Lines | Mode::Several, None) => {
            lines(expected.trim_end()) == lines(printed.trim_end())
        }
        (Mode::Unordered(unit), _) => items(unit, expected) == items(unit, printed),
        (_, tolerance) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| tokens_match(a, b, tolerance))
        }
    }
}

/// Gives a few bytes at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

fn compare(comparison: Comparison, texts: [&str; 2], step: usize) -> Option<Difference> {
    let open = || Ok(texts.map(|text| Box::new(Trickle(text.as_bytes(), step)) as Box<dyn Read>));
    difference(comparison, &open).unwrap()
}

/// A text, and a slightly changed copy.
fn near_twins(random: &mut Rng, length: usize) -> [String; 2] {
    let piece = |random: &mut Rng| PIECES[random.usize(..PIECES.len())];
    let first: Vec<_> = (0..length).map(|_| piece(random)).collect();
    let mut second = first.clone();
    for _ in 0..random.usize(..3) {
        let at = random.usize(..=second.len());
        match random.u8(..4) {
            0 if at < second.len() => {
                second.remove(at);
            }
            1 if at < second.len() => second[at] = piece(random),
            2 => second.rotate_left(at),
            _ => second.insert(at, piece(random)),
        }
    }
    [first.concat(), second.concat()]
}

#[test]
fn every_mode_agrees_with_the_reference() {
    let with_tolerance = Comparison {
        tolerance: Some(TOLERANCE),
        ..Mode::Lines.into()
    };
    let modes = Mode::NAMED
        .into_iter()
        .map(|(_, mode)| mode)
        .filter(|&mode| mode != Mode::None);
    let comparisons = modes.flat_map(|mode| {
        [
            mode.into(),
            Comparison {
                ignore_case: true,
                ..mode.into()
            },
        ]
    });
    for comparison in comparisons.chain([with_tolerance]) {
        let mut outcomes = [0; 2];
        for seed in 0..2000 {
            let mut random = Rng::with_seed(seed);
            let length = if seed % 100 == 0 {
                3000
            } else {
                random.usize(..12)
            };
            let [expected, printed] = near_twins(&mut random, length);
            let is_equal = compare(comparison, [&expected, &printed], random.usize(1..9)).is_none();
            let wanted = reference(comparison, &expected, &printed);
            assert_eq!(
                is_equal, wanted,
                "{comparison:?} on {expected:?} and {printed:?}"
            );
            outcomes[usize::from(is_equal)] += 1;
        }
        assert!(
            outcomes.iter().all(|&count| count > 200),
            "{comparison:?} was hardly tried"
        );
    }
}

#[test]
fn the_place_of_a_difference_is_right_far_past_the_buffer() {
    for seed in 0..12 {
        let mut random = Rng::with_seed(seed);
        let [start, _] = near_twins(&mut random, 150_000);
        let start = if seed % 2 == 0 {
            start
        } else {
            start.replace('\n', " ")
        };
        let texts = [&*format!("{start}xy\n"), &format!("{start}xz\n")];
        for mode in [Mode::Exact, Mode::Lines, Mode::Tokens] {
            let Some(Difference::At { printed, .. }) = compare(mode.into(), texts, usize::MAX)
            else {
                panic!("{mode:?} found no place");
            };
            let last_line = start.rsplit('\n').next().unwrap();
            let place = (
                start.matches('\n').count() + 1,
                last_line.chars().count() + 2,
            );
            assert_eq!((printed.line as usize, printed.column as usize), place);
            assert_eq!(printed.after, b"z\n");
        }
    }
}

#[test]
fn unordered_modes_name_what_is_missing_and_extra() {
    for (unit, ending) in [(Piece::Line, "\n"), (Piece::Block, "\nend\n\n")] {
        for count in [3, 700, 30_000] {
            let mut items: Vec<_> = (0..count)
                .map(|number| format!("{number}{ending}"))
                .collect();
            let expected = items.concat();
            Rng::with_seed(1).shuffle(&mut items);
            let comparison = Mode::Unordered(unit).into();
            assert!(compare(comparison, [&expected, &items.concat()], usize::MAX).is_none());

            let lost = std::mem::replace(&mut items[1], format!("stray{ending}"));
            let found = compare(comparison, [&expected, &items.concat()], usize::MAX);
            let Some(Difference::Items {
                missing: Some(missing),
                extra: Some(extra),
                ..
            }) = found
            else {
                panic!("{found:?}");
            };
            assert_eq!(
                (missing.text, extra.text),
                (lost.into(), items[1].clone().into())
            );
        }
    }
}

#[test]
fn a_line_longer_than_the_buffer_is_compared_whole() {
    let line = "x".repeat(200_000);
    let comparison = Mode::Unordered(Piece::Line).into();
    let expected = format!("{line}a\nb\n");
    let padded = format!("b\n{line}a{}", " ".repeat(70_000));
    assert!(compare(comparison, [&expected, &padded], usize::MAX).is_none());
    let other_start = format!("b\ny{}a\n", &line[1..]);
    assert!(compare(comparison, [&expected, &other_start], usize::MAX).is_some());
    // With its newline, this fills exactly one of the pieces in which a line is hashed.
    let piece = &line[..(1 << 15) - 1];
    let orders = [&*format!("{piece}\nb\n"), &format!("b\n{piece}\n")];
    assert!(compare(comparison, orders, usize::MAX).is_none());
    assert!(
        compare(
            comparison,
            [&expected, &format!("b\n{line}c\n")],
            usize::MAX
        )
        .is_some()
    );
}

#[test]
fn an_exact_comparison_minds_the_case_whatever_is_set() {
    let comparison = Comparison {
        ignore_case: true,
        ..Mode::Exact.into()
    };
    assert!(compare(comparison, ["Yes", "YES"], usize::MAX).is_some());
}

#[test]
fn whole_numbers_differ_by_their_sign_under_any_tolerance() {
    let loose = Comparison {
        mode: Mode::Tokens,
        tolerance: Some(10.0),
        tolerance_kind: crate::model::ErrorKind::Either,
        ignore_case: false,
    };
    let are_equal =
        [["-1", "1"], ["-0", "+0"], ["007", "7"]].map(|texts| compare(loose, texts, 9).is_none());
    assert_eq!(are_equal, [false, true, true]);
}
