//! Explains a wrong answer: its likely cause, and every line that differs.

use super::difference::{Open, are_equal, difference};
use crate::model::{Comparison, LinePair, Mode, Piece};
use crate::text;
use std::io::{Read, Result};

/// Each guess reads the outputs again, which is not worth the wait beyond this size.
const LARGEST_GUESSED: u64 = 8 << 20;
/// The tolerances that are tried, the usual one first.
const TOLERANCES: [f64; 4] = [1e-6, 1e-5, 1e-4, 1e-3];
const SHORT_BYTES: usize = 4096;
const SHORT_LINES: usize = 40;

pub struct Hint {
    pub cause: &'static str,
    /// The `KEY=VALUE` with which the output would pass.
    pub setting: Option<String>,
}

/// Names the cause of a wrong answer, when a looser comparison would have passed it.
pub fn hint(failed: Comparison, printed_bytes: u64, open: Open) -> Result<Option<Hint>> {
    if printed_bytes == 0 {
        return Ok(Some(Hint {
            cause: "nothing was printed",
            setting: None,
        }));
    }
    if printed_bytes > LARGEST_GUESSED {
        return Ok(None);
    }
    if failed.tolerance.is_some() && passes_with_decimals(failed, open)? {
        let cause = "two whole numbers must be equal; print decimals, as with {:.9}";
        return Ok(Some(Hint {
            cause,
            setting: None,
        }));
    }
    if passes_without_minus_zeros(failed, open)? {
        return Ok(Some(Hint {
            cause: "it prints a minus zero; add 0.0 to the number, after rounding it",
            setting: None,
        }));
    }
    for (looser, hint) in guesses(failed) {
        if difference(looser, open)?.is_none() {
            return Ok(Some(hint));
        }
    }
    Ok(None)
}

fn passes_with_decimals(comparison: Comparison, open: Open) -> Result<bool> {
    let [expected, printed] =
        open()?.map(|reader| text::start_of(reader, LARGEST_GUESSED as usize));
    let with_point = |word: &str| match word.parse::<i128>() {
        Ok(whole) => format!("{whole}.0 "),
        Err(_) => format!("{word} "),
    };
    let printed: String = printed?.split_whitespace().map(with_point).collect();
    Ok(are_equal(
        comparison,
        [expected?.as_bytes(), printed.as_bytes()],
    ))
}

fn passes_without_minus_zeros(comparison: Comparison, open: Open) -> Result<bool> {
    let [expected, printed] =
        open()?.map(|reader| text::start_of(reader, LARGEST_GUESSED as usize));
    let printed = printed?;
    let words = printed.split_inclusive(char::is_whitespace);
    let unsigned: String = words
        .map(|word| {
            word.strip_prefix('-')
                .filter(|it| it.trim().parse() == Ok(0.0))
                .unwrap_or(word)
        })
        .collect();
    Ok(unsigned != printed && are_equal(comparison, [expected?.as_bytes(), unsigned.as_bytes()]))
}

fn guesses(failed: Comparison) -> Vec<(Comparison, Hint)> {
    let in_mode = |mode| Comparison {
        mode,
        tolerance: None,
        ..failed
    };
    let mended_by = |cause, setting: &str| Hint {
        cause,
        setting: Some(setting.into()),
    };
    let mut guesses = vec![
        (
            in_mode(Mode::Tokens),
            mended_by("only whitespace differs", "compare=tokens"),
        ),
        (
            Comparison {
                ignore_case: true,
                ..failed
            },
            mended_by("only the letters' case differs", "ignore-case=true"),
        ),
        (
            in_mode(Mode::Unordered(Piece::Block)),
            mended_by(
                "the same blocks were printed in another order",
                "compare=unordered-blocks",
            ),
        ),
        (
            in_mode(Mode::Unordered(Piece::Line)),
            mended_by(
                "the same lines were printed in another order",
                "compare=unordered-lines",
            ),
        ),
    ];
    guesses.extend(TOLERANCES.map(|tolerance| {
        let hint = match failed.tolerance {
            Some(_) => Hint {
                cause: "the numbers are nearly equal; print more digits",
                setting: None,
            },
            None => mended_by(
                "the numbers are nearly equal; does the judge allow a tolerance?",
                &format!("tolerance={tolerance:e}"),
            ),
        };
        (
            Comparison {
                tolerance: Some(tolerance),
                ..in_mode(Mode::Tokens)
            },
            hint,
        )
    }));
    guesses
}

/// Both outputs line by line, if they are short, ordered, and more than one line.
pub fn line_pairs(comparison: Comparison, open: Open) -> Result<Vec<LinePair>> {
    let [expected, printed] = open()?.map(|reader| text::start_of(reader, SHORT_BYTES));
    let expected = expected?;
    let printed = printed?;
    let is_short = expected.len().max(printed.len()) <= SHORT_BYTES;
    let [expected, printed] =
        [&expected, &printed].map(|text| Vec::from_iter(text.split_terminator('\n')));
    let count = expected.len().max(printed.len());
    if !is_short
        || !(2..=SHORT_LINES).contains(&count)
        || matches!(comparison.mode, Mode::Unordered(_))
    {
        return Ok(Vec::new());
    }
    let pair = |index: usize| {
        let lines = [expected.get(index).copied(), printed.get(index).copied()];
        let open =
            || Ok(lines.map(|line| Box::new(line.unwrap_or("").as_bytes()) as Box<dyn Read>));
        let differs = difference(comparison, &open)?.is_some();
        let [expected, printed] = lines.map(|line| line.map(String::from));
        Ok(LinePair {
            expected,
            printed,
            differs,
        })
    };
    (0..count).map(pair).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: Comparison = Comparison {
        mode: Mode::Lines,
        tolerance: None,
        tolerance_kind: crate::model::ErrorKind::Either,
        ignore_case: false,
    };

    fn with_texts<T>(texts: [&str; 2], ask: impl Fn(Open) -> Result<T>) -> T {
        let open = || Ok(texts.map(|text| Box::new(text.as_bytes()) as Box<dyn Read>));
        ask(&open).unwrap()
    }

    #[test]
    fn a_hint_names_the_setting_under_which_it_would_pass() {
        for (texts, wanted) in [
            (["1 2\n", "1\n2\n"], Some("compare=tokens")),
            (["Yes\n", "YES\n"], Some("ignore-case=true")),
            (["1\n2\n", "2\n1\n"], Some("compare=unordered-lines")),
            (
                ["1\n2\n\n3\n", "3\n\n1\n2\n"],
                Some("compare=unordered-blocks"),
            ),
            (["1\n", "2\n"], None),
        ] {
            let found = with_texts(texts, |open| hint(PLAIN, 9, open));
            assert_eq!(found.and_then(|it| it.setting).as_deref(), wanted);
        }
        let near = |comparison, texts, bytes| {
            with_texts(texts, |open| hint(comparison, bytes, open)).map(|it| it.cause)
        };
        assert!(
            near(PLAIN, ["0.5", "0.5000000001"], 9)
                .unwrap()
                .contains("tolerance")
        );
        assert_eq!(near(PLAIN, ["a", "A"], LARGEST_GUESSED + 1), None);
        let tolerant = Comparison {
            tolerance: Some(1e-6),
            ..PLAIN
        };
        assert!(
            near(tolerant, ["10000000", "10000001"], 9)
                .unwrap()
                .contains("whole numbers")
        );
    }

    #[test]
    fn short_outputs_are_set_side_by_side() {
        let marks = |comparison, texts: [&str; 2]| {
            let pairs = with_texts(texts, |open| line_pairs(comparison, open));
            Vec::from_iter(pairs.iter().map(|pair| pair.differs))
        };
        assert_eq!(marks(PLAIN, ["a\nb\nc\n", "a \nx\n"]), [false, true, true]);
        assert_eq!(marks(PLAIN, ["a\n", "b\n"]), []);
        assert_eq!(marks(PLAIN, [&"a\n".repeat(SHORT_LINES + 1), "b\n"]), []);
        assert_eq!(
            marks(
                Comparison {
                    mode: Mode::Unordered(Piece::Line),
                    ..PLAIN
                },
                ["a\nb", "c\nd"]
            ),
            []
        );
    }
}
