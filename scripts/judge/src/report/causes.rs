//! Puts the cases that look wrong for one cause together, so that it is explained once.

use crate::model::{Case, CaseResult, Outcome, Verdict, counted};
use std::collections::HashMap;

/// The cases that look wrong, by cause: failures first, and otherwise in their order.
pub fn by_cause(cases: &[CaseResult]) -> Vec<Vec<&CaseResult>> {
    let mut groups: Vec<Vec<&CaseResult>> = Vec::new();
    let mut places = HashMap::new();
    for case in cases
        .iter()
        .filter(|case| case.outcome.evidence().is_some())
    {
        let place = match cause(&case.outcome) {
            Some(cause) => *places.entry(cause).or_insert(groups.len()),
            None => groups.len(),
        };
        groups.resize(groups.len().max(place + 1), Vec::new());
        groups[place].push(case);
    }
    groups.sort_by_key(|group| !group[0].outcome.is_failed());
    groups
}

/// "the same panic on 3 samples", for a group of several.
pub fn also(group: &[&CaseResult]) -> String {
    let Some(failure) = group[0].outcome.evidence().filter(|_| group.len() > 1) else {
        return String::new();
    };
    let what = if failure.panic().is_some() {
        "the same panic"
    } else {
        "the same"
    };
    let are_all = |start| group.iter().all(|case| case.name.starts_with(start));
    let noun = if are_all(Case::SAMPLE) {
        "sample"
    } else if are_all(Case::EXTREME) {
        "extreme"
    } else {
        "case"
    };
    format!("{what} on {}", counted(group.len(), noun))
}

/// Each sure wrong answer is a thing of its own.
fn cause(outcome: &Outcome) -> Option<String> {
    let failure = outcome.evidence()?;
    let what = match (failure.verdict, failure.panic()) {
        (Verdict::WrongAnswer, _) if outcome.is_failed() => return None,
        (Verdict::RuntimeError, Some((place, _))) => place,
        (Verdict::RuntimeError | Verdict::Error, _) => &failure.message,
        _ => "",
    };
    Some(format!(
        "{} {:?} {what}",
        failure.verdict.code(),
        outcome.reason()
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Failure, Label, Reason};

    #[test]
    fn one_panic_is_one_entry_whatever_its_numbers() {
        let panic = |place: &str, said: &str| {
            let stderr = format!("thread 'main' (7) panicked at {place}:\n{said}\n");
            Outcome::Failed(Failure::new(Verdict::RuntimeError, "101").with(Label::Stderr, &stderr))
        };
        let wrong = || Failure::new(Verdict::WrongAnswer, "differs");
        let outcomes = [
            Outcome::Unsure(Reason::AnotherAnswer, wrong()),
            panic("a.rs:1:1", "index 3"),
            Outcome::Failed(wrong()),
            Outcome::Passed,
            panic("a.rs:2:1", "index 3"),
            panic("a.rs:1:1", "index 4"),
            Outcome::Failed(wrong()),
            Outcome::Unsure(Reason::AnotherAnswer, wrong()),
        ];
        let cases = outcomes.map(|outcome| CaseResult {
            name: "sample".into(),
            ..CaseResult::of(outcome)
        });
        let said: Vec<_> = by_cause(&cases).iter().map(|group| also(group)).collect();
        assert_eq!(
            said,
            [
                "the same panic on 2 samples",
                "",
                "",
                "",
                "the same on 2 samples"
            ]
        );
    }
}
