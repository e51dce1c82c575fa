//! The ways of going wrong whose input the user has called invalid, under an `assume`.

use crate::find::Workspace;
use crate::model::{Failure, counted};
use anyhow::Result;
use std::cmp::Ordering;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use xxhash_rust::xxh3::xxh3_64;

/// Equal where two programs behave alike: the same panic, or the same sorts of answer.
/// `answers` are the starts of the expected and the printed output.
pub fn kind_of(failure: &Failure, answers: [&str; 2], assumptions: &[String]) -> u64 {
    let mut words = answers.map(str::split_whitespace);
    let mut pairs = std::iter::from_fn(|| {
        Some([words[0].next(), words[1].next()]).filter(|it| *it != [None; 2])
    });
    let differing = pairs
        .find(|[expected, printed]| expected != printed)
        .unwrap_or_default();
    let numbers = differing.map(|word| word?.parse::<f64>().ok());
    let order: Option<Ordering> = numbers[0]
        .zip(numbers[1])
        .and_then(|(a, b)| a.partial_cmp(&b));
    let place = failure.panic().map(|(place, _)| place);
    let sorts = differing.map(|word| word.map(sort_of));
    xxh3_64(
        format!(
            "{} {place:?} {sorts:?} {order:?} {assumptions:?}",
            failure.verdict.code()
        )
        .as_bytes(),
    )
}

/// Programs say that there is no answer by one of a few words, or by an infinity.
fn sort_of(word: &str) -> String {
    match word.parse::<f64>() {
        _ if ["-1", "0", "yes", "no", "impossible"].contains(&&*word.to_lowercase()) => {
            word.to_lowercase()
        }
        Ok(number) if number.abs() >= 1e9 => "huge".into(),
        Ok(_) => "number".into(),
        Err(_) => "word".into(),
    }
}

pub fn of(workspace: &Workspace, name: &str) -> Vec<u64> {
    let text = fs::read_to_string(file(workspace, name)).unwrap_or_default();
    text.lines().flat_map(str::parse).collect()
}

pub fn add(workspace: &Workspace, name: &str, kind: u64) -> Result<()> {
    let path = file(workspace, name);
    fs::create_dir_all(path.with_file_name(""))?;
    Ok(writeln!(
        fs::File::options().create(true).append(true).open(path)?,
        "{kind}"
    )?)
}

pub fn warning(count: usize) -> Option<String> {
    (count > 0).then(|| {
        format!(
            "it fails {} like one that you called invalid; a validator would tell for sure",
            counted(count, "input")
        )
    })
}

fn file(workspace: &Workspace, name: &str) -> PathBuf {
    workspace.cache().join("dismissed").join(name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Verdict;

    #[test]
    fn a_kind_is_how_the_answers_differ_and_not_by_how_much() {
        let kind = |answers| kind_of(&Failure::new(Verdict::WrongAnswer, ""), answers, &[]);
        assert_eq!(kind(["1 7", "1 9"]), kind(["20", "31"]));
        for other in [["9", "7"], ["-1", "9"], ["", "9"], ["7", "4000000000"]] {
            assert_ne!(kind(["7", "9"]), kind(other), "{other:?}");
        }
    }
}
