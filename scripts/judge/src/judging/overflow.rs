//! Explains an integer overflow, and tells a harmless-looking one from a real one.

use super::case_run::{CaseRun, Provenance, find_word};
use super::submission::Submission;
use crate::build::traced_code;
use crate::model::NextStep;
use crate::model::{Failure, Label, Outcome, Problem, Reason};
use crate::run::{OUTPUT, own_place};
use std::fs;

/// How near to a power of two a wrapped number is taken to land.
const NEAR: u128 = 1 << 20;

/// A panic for an overflow, as `file:line:column` of the user's own code if that can be told.
struct Overflow {
    place: Option<String>,
    /// Such as `i32`.
    integer: Option<String>,
}

/// Any other failure is returned as it is.
pub fn examine_overflow(
    case_run: &mut CaseRun,
    failure: Failure,
    provenance: Provenance,
) -> Failure {
    let Some((place, said)) = failure.panic().filter(|(_, said)| is_overflow(said)) else {
        return failure;
    };
    let overflow = locate(case_run, place);
    let is_signed = overflow
        .integer
        .as_ref()
        .is_some_and(|it| it.starts_with('i'));
    let variants = case_run.submission.variants.as_deref();
    let is_harmless = if provenance == Provenance::Stored {
        let passes = matches!(without_checks(case_run), Some((Ok(Outcome::Passed), _)));
        variants
            .filter(|_| passes)
            .inspect(|it| it.note_harmless(place))
            .is_some()
    } else {
        let is_known = variants.is_some_and(|it| it.is_harmless(place));
        (is_known || (may_be_a_harmless_wrap(&failure) && !is_signed))
            && looks_harmless(case_run, is_known)
    };
    case_run
        .reasons
        .extend(is_harmless.then_some(Reason::HarmlessWrap));

    let at = overflow
        .place
        .map_or(String::new(), |place| format!(" at {place}"));
    let hint = if said.contains("subtract") && !is_signed {
        format!("the subtraction{at} leaves its type's range; use i64, or saturating_sub")
    } else if said.contains("shift") {
        format!("the shift{at} is by more bits than its type has; widen the type, as in 1_u64")
    } else {
        let integer = overflow.integer.as_deref().unwrap_or("the integer");
        format!("{integer} overflows{at}; {}", advice(integer))
    };
    with_wrapping_note(
        failure.with(Label::Hint, &hint),
        case_run.submission.problem(),
    )
}

fn advice(integer: &str) -> String {
    let sign = &integer[..1];
    match &integer[1..] {
        "128" => "no type is wider, so take a remainder earlier".into(),
        "64" | "size" => format!("widen the type to {sign}128, or take a remainder earlier"),
        "8" | "16" | "32" => format!("widen the type to {sign}64"),
        _ => "widen the type, or take a remainder earlier".into(),
    }
}

/// Contestants also wrap integers on purpose.
pub fn with_wrapping_note(failure: Failure, problem: &Problem) -> Failure {
    if !failure.panic().is_some_and(|(_, said)| is_overflow(said)) {
        return failure;
    }
    let set = NextStep::Set(problem.name.clone(), "overflow-checks=false".into());
    failure.with_explained_step(
        Label::Wrapping,
        "only if it wraps on purpose, as a hash does:",
        set,
    )
}

/// Accepted solutions have such subtractions too, as in `c * (c - 1)`.
pub fn may_be_a_harmless_wrap(failure: &Failure) -> bool {
    failure
        .panic()
        .is_some_and(|(_, said)| is_overflow(said) && said.contains("subtract"))
}

/// A division's overflow panics on the judge too.
fn is_overflow(said: &str) -> bool {
    said.starts_with("attempt to ")
        && said.ends_with(" with overflow")
        && !said.contains("divide")
        && !said.contains("remainder")
}

/// A panic inside std or an export names no line of the user's, and no panic names its type. The
/// traced build tells both.
fn locate(case_run: &mut CaseRun, place: &str) -> Overflow {
    let submission = case_run.submission;
    let root = &submission.workspace.root;
    let mut overflow = Overflow {
        place: own_place(place, &submission.program, root),
        integer: None,
    };
    let variants = submission.variants.as_ref();
    let Some(traced) = variants.and_then(|it| it.traced(submission.problem())) else {
        return overflow;
    };
    if overflow.place.is_none() {
        let limits = submission.limits.for_debugging();
        let rival = Submission {
            limits,
            is_verbose: true,
            ..submission.of(traced.clone())
        };
        let mut again = CaseRun::new(&rival, case_run.runner, case_run.input, case_run.expected);
        let failure = again.run_and_judge().err();
        let frames = failure.as_ref().and_then(|it| it.detail(Label::Backtrace));
        overflow.place = frames
            .and_then(|it| it.split_once(" in "))
            .map(|(place, _)| place.into());
    }
    let code = fs::read_to_string(traced_code(submission.workspace, submission.problem()));
    overflow.integer = overflow
        .place
        .as_ref()
        .zip(code.ok())
        .and_then(|(place, code)| integer_at(&code, place));
    overflow
}

/// Runs the input as the judge would. Returns its outcome, and why a failure might be none.
fn without_checks(case_run: &mut CaseRun) -> Option<(Result<Outcome, Failure>, Vec<Reason>)> {
    let submission = case_run.submission;
    let wrapping = submission
        .variants
        .as_ref()?
        .wrapping(submission.problem())?;
    let rival = submission.of(wrapping.clone());
    let mut again = CaseRun::new(&rival, case_run.runner, case_run.input, case_run.expected);
    Some((again.run_and_judge(), again.reasons))
}

/// Whether nothing looks wrong in such a run. A wrap that `is_known` may give any number.
fn looks_harmless(case_run: &mut CaseRun, is_known: bool) -> bool {
    let Some((outcome, reasons)) = without_checks(case_run) else {
        return false;
    };
    match outcome {
        Ok(Outcome::Passed) => true,
        Err(_) if reasons.contains(&Reason::Spacing) || reasons.contains(&Reason::LetterCase) => {
            true
        }
        Err(_) if !reasons.contains(&Reason::AnotherAnswer) => false,
        _ => {
            is_known
                || find_word(&case_run.runner.path(OUTPUT), looks_wrapped)
                    .is_ok_and(|it| it.is_none())
        }
    }
}

/// A small negative number that is taken as unsigned lands just below a power of two, or a
/// fraction of one.
fn looks_wrapped(word: &str) -> bool {
    word.parse::<u128>().is_ok_and(|number| {
        number >= (1 << 62) - NEAR
            || [31, 32]
                .iter()
                .any(|bits| ((1 << bits) - NEAR..1 << bits).contains(&number))
    })
}

/// The type that the code at a place computes in, from the program's LLVM IR.
fn integer_at(code: &str, place: &str) -> Option<String> {
    let mut numbers = place.rsplit(':');
    let (column, line) = (numbers.next()?, numbers.next()?);
    let location = format!(" = !DILocation(line: {line}, column: {column},");
    let marks: Vec<_> = code
        .lines()
        .filter_map(|it| it.split_once(&location))
        .map(|(mark, _)| format!("!dbg {mark}"))
        .collect();
    // A call that may unwind takes two lines.
    let code = code.replace("\n          to label", " to label");
    let instructions: Vec<_> = code
        .lines()
        .filter(|it| marks.iter().any(|mark| it.ends_with(mark)))
        .collect();
    // Operations that start at one column share it, so a signed one comes first.
    let integers = instructions.iter().filter_map(|it| integer_of(it));
    integers.min_by_key(|integer| !integer.starts_with('i'))
}

fn integer_of(instruction: &str) -> Option<String> {
    let words: Vec<_> = instruction
        .split(|it: char| !it.is_ascii_alphanumeric())
        .filter(|it| !it.is_empty())
        .collect();
    let is_integer = |word: &str| {
        word.starts_with(['i', 'u']) && ["8", "16", "32", "64", "128", "size"].contains(&&word[1..])
    };
    if let Some(found) = words.windows(4).find(|it| it[1..3] == ["with", "overflow"]) {
        let sign = if found[0].starts_with('s') { 'i' } else { 'u' };
        return Some(format!("{sign}{}", &found[3][1..]));
    }
    // A method of std has its type in its symbol, between marks such as `$u20$`.
    let symbol = instruction.split_once('@')?.1.split('(').next()?;
    symbol
        .split('$')
        .find(|part| is_integer(part))
        .map(String::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_numbers_just_below_a_power_of_two_look_wrapped() {
        for word in [
            "18446744073709551615",
            "9223372036854775807",
            "4611686018427387900",
            "4294967295",
            "2147483647",
        ] {
            assert!(looks_wrapped(word), "{word}");
        }
        for word in [
            "0",
            "-1",
            "Yes",
            "1000000000000000000",
            "4294967296",
            "3000000000",
            "998244352",
        ] {
            assert!(!looks_wrapped(word), "{word}");
        }
    }

    #[test]
    fn the_type_is_read_at_the_panics_own_place() {
        let code = r#"
  %1 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %a, i64 %b), !dbg !7
  %2 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %c, i32 1), !dbg !17
  %3 = call i16 @"_ZN4core3num21_$LT$impl$u20$i16$GT$3pow17h1E"(i16 %d, i32 2), !dbg !8
  %4 = sub i64 %a, 1, !dbg !9
!7 = !DILocation(line: 3, column: 5, scope: !1)
!17 = !DILocation(line: 3, column: 50, scope: !1)
!8 = !DILocation(line: 4, column: 5, scope: !1)
!9 = !DILocation(line: 5, column: 5, scope: !1)"#;
        let found =
            ["a.rs:3:5", "a.rs:3:50", "a.rs:4:5", "a.rs:5:5"].map(|place| integer_at(code, place));
        assert_eq!(
            found.each_ref().map(Option::as_deref),
            [Some("u64"), Some("i32"), Some("i16"), None]
        );
    }

    #[test]
    fn a_division_is_no_overflow_that_a_setting_could_allow() {
        assert!(is_overflow("attempt to add with overflow"));
        for said in [
            "attempt to divide with overflow",
            "attempt to calculate the remainder with overflow",
            "attempt to add",
            "stack with overflow",
        ] {
            assert!(!is_overflow(said), "{said}");
        }
    }
}
