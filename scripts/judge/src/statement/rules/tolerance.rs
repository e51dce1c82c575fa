//! The error that an answer may have.

use super::answer::{Answer, sentences_of};
use crate::model::ErrorKind;
use crate::statement::page::{Inlines, Node, Statement, pattern};
use regex_lite::Regex;
use std::sync::LazyLock;

const ERROR: &str = r"(absolute|relative)\b.*\b(error|difference)|\berror\b.*(exceed|at most|within)|precision|誤差|误差";
/// Outside the output's section, only these words make a sentence about the answer.
const JUDGED: &str = r"absolute|relative|your (answer|output)|\b(print|output)|誤差|误差";

pub fn of(statement: &Statement, answer: &Answer) -> Option<(f64, ErrorKind)> {
    static PATTERNS: LazyLock<[Regex; 4]> =
        LazyLock::new(|| [ERROR, JUDGED, "absolute|絶対|绝对", r"relative|相対|相对"].map(pattern));
    let [error, judged, absolute, relative] = &*PATTERNS;
    let elsewhere = [&statement.story, &statement.constraints]
        .into_iter()
        .flat_map(|it| sentences_of(it));
    let sentences = answer
        .output
        .iter()
        .copied()
        .chain(elsewhere.filter(|it| judged.is_match(it)));
    let bounds: Vec<_> = sentences.filter(|it| error.is_match(it)).collect();
    let size = bounds
        .iter()
        .find_map(|it| small_number_in(&statement.inlines, it))?;
    let names = |kind: &Regex| bounds.iter().any(|it| kind.is_match(it));
    // Codeforces spells "either" as a quotient by max(1, |b|).
    let output = statement.inlines.quote(&answer.output.concat());
    let divides = output.contains("\\frac") && output.contains("max");
    let kind = match (names(absolute), names(relative)) {
        (true, false) if !divides => ErrorKind::Absolute,
        (false, true) if !divides => ErrorKind::Relative,
        _ => ErrorKind::Either,
    };
    Some((size, kind))
}

/// A number such as 10^{-6} or 0.001.
fn small_number_in(inlines: &Inlines, sentence: &str) -> Option<f64> {
    let nodes = inlines.as_formula(sentence, true).without_spaces();
    let power = nodes.windows(2).find_map(|pair| match pair {
        [Node::Number(ten), Node::Sup(exponent)] if ten == "10" => {
            match &exponent.without_spaces()[..] {
                [Node::Symbol('-'), Node::Number(digits)] => format!("1e-{digits}").parse().ok(),
                _ => None,
            }
        }
        _ => None,
    });
    let decimal = nodes.iter().find_map(|node| match node {
        Node::Number(number) if number.starts_with("0.0") => number.parse().ok(),
        _ => None,
    });
    power.or(decimal).filter(|tolerance| *tolerance < 1.0)
}
