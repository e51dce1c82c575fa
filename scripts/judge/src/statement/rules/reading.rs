//! The rules of one statement.

use super::answer::{Answer, is_yes_or_no, sentences_of};
use super::{modulus, no_answer, several, tolerance};
use crate::model::ErrorKind;
use crate::statement::page::{Statement, pattern};
use regex_lite::Regex;
use std::sync::LazyLock;

const INTERACTIVE: &str = concat!(
    r"this (is an? (interactive|run-twice|communication)|(problem|task) is (an? )?(interactive|run-twice|communication))",
    r"|インタラクティブな?(問題|形式)|対話(式|型)の?問題|交互题",
);
const ANY_CASE: &str = concat!(
    r"in (any|either|arbitrary) (letter )?(case|register)( *[.(,:]| *$| you| for)|case[- ]insensitive",
    r"|(letter|answer|output)\w* in any (case|register)|not case[- ]sensitive|大文字.?小文字[はを]?(区別し(ない|ません)|問)",
);

pub struct Rules {
    pub is_interactive: bool,
    pub tolerance: Option<(f64, ErrorKind)>,
    pub ignores_case: bool,
    pub says_yes_or_no: bool,
    pub has_several_answers: bool,
    /// What is printed where no answer exists.
    pub no_answer: Option<String>,
    pub modulus: Option<i64>,
    pub prints_many_lines: bool,
}

impl Statement {
    pub fn rules(&self) -> Rules {
        static PATTERNS: LazyLock<[Regex; 2]> =
            LazyLock::new(|| [INTERACTIVE, ANY_CASE].map(pattern));
        let [interactive, any_case] = &*PATTERNS;
        let mut answer = Answer::of(self);
        let is_called_interactive = [&self.story, &self.output]
            .into_iter()
            .flat_map(|it| sentences_of(it))
            .any(|it| interactive.is_match(it));
        let tolerance = tolerance::of(self, &answer);
        let ignores_case = answer.output.iter().any(|it| any_case.is_match(it));
        let no_answer = no_answer::word(&self.inlines, &answer);
        answer.output.retain(|it| !any_case.is_match(it));
        // Under a looser comparison, a note's other answer is only another spelling.
        answer.notes.retain(|it| {
            tolerance.is_none() && (!ignores_case || it.to_lowercase().contains("other "))
        });
        Rules {
            is_interactive: is_called_interactive
                || (self.has_interaction_section && self.output.is_empty()),
            tolerance,
            ignores_case,
            says_yes_or_no: answer.lines.iter().any(|line| is_yes_or_no(line)),
            has_several_answers: several::allows_several(&answer),
            no_answer,
            modulus: modulus::of(self),
            prints_many_lines: self
                .samples
                .iter()
                .any(|[_, output]| output.lines().count() > 2),
        }
    }
}
