//! What a statement says about how answers are judged.
//!
//! A rule that is set wrongly hides real faults, so each needs a phrase that can mean nothing else.

use super::formula::Node;
use super::inlines::{pattern, sentences};
use super::statement::{Paragraph, Statement};
use regex_lite::Regex;
use std::sync::LazyLock;

const INTERACTIVE: &str = r"this (is an interactive|(problem|task) is (an )?interactive)|インタラクティブな?(問題|形式)|対話(式|型)の?問題|交互题";
const TOLERANCE: &str = r"(absolute|relative)\b.*\b(error|difference)|\berror\b.*(exceed|at most|within)|precision|誤差|误差";
const ANY_CASE: &str = concat!(
    r"in (any|either|arbitrary) (letter )?(case|register)( *[.(,:]| *$| you| for)|case[- ]insensitive",
    r"|(letter|answer|output)\w* in any (case|register)|not case[- ]sensitive|大文字.?小文字[はを]?(区別し(ない|ません)|問)",
);
const SEVERAL: &str = concat!(
    r"\b(if|when|in case)\b.*\b(multiple|several|many|more than one)\b.*\b(print|output|find|return|accept)\w*\b.*\bany\b",
    r"|\b(multiple|several|many|more than one)\b.*\bany (one )?(of (them|these|those) |\w+ )?(will be|is|are) (accept|consider|judged|fine|correct)",
    r"|\b(print|output) (any (one )?of them|any (valid|such|possible|correct|suitable|optimal) |any (solution|answer|example))",
    r"|\b(print|output|printed)\b.*\bin (any|arbitrary) order",
    r"|複数.*(どれ|いずれ|どの).*(出力|正解|正答)|(どれ|いずれ)を出力しても|(任意の|どのような|どの)順(番|序)?で出力",
    r"|输出任意|任意一[个种组]",
);
/// In a sample's note.
const ANOTHER_ANSWER: &str = concat!(
    r"\b(output|answer|print|solution)\w*\b.*\balso (be )?(accepted|(considered|judged)( as| to be)? correct)",
    r"|\b(another|other) (acceptable|accepted) (output|answer)",
    r"|\bwould also be (accepted|considered correct)\W*$",
    r"|も(正解|正答)(と|に|です)",
);

#[derive(Default)]
pub struct Rules {
    pub is_interactive: bool,
    pub tolerance: Option<f64>,
    pub ignores_case: bool,
    pub has_several_answers: bool,
    /// What is printed where no answer exists.
    pub no_answer: Option<String>,
}

impl Statement {
    pub fn rules(&self) -> Rules {
        static PATTERNS: LazyLock<[Regex; 5]> = LazyLock::new(|| {
            [INTERACTIVE, TOLERANCE, ANY_CASE, SEVERAL, ANOTHER_ANSWER].map(pattern)
        });
        let [interactive, error_bound, any_case, several, another_answer] = &*PATTERNS;
        fn sentences_of(blocks: &[Paragraph]) -> impl Iterator<Item = &str> {
            blocks.iter().flat_map(|block| sentences(&block.text))
        }
        let output: Vec<_> = sentences_of(&self.output).collect();
        let with_story = || output.iter().copied().chain(sentences_of(&self.story));
        // A story's "in any order" is about the problem, unless it speaks of what is accepted.
        let is_about_judging = |it: &&str| {
            [
                "accept",
                "print any",
                "output any",
                "正解",
                "正答",
                "出力して",
            ]
            .iter()
            .any(|word| it.contains(word))
        };
        let elsewhere = sentences_of(&self.story).filter(is_about_judging);
        let tolerance = with_story()
            .filter(|it| error_bound.is_match(it))
            .find_map(|it| self.small_power_in(it));
        let ignores_case = output.iter().any(|it| any_case.is_match(it));
        let states_several = output
            .iter()
            .copied()
            .chain(elsewhere)
            .any(|it| several.is_match(it));
        // Under a looser comparison, a note's other answer is only another spelling.
        let shows_several = tolerance.is_none()
            && !ignores_case
            && sentences_of(&self.notes).any(|it| another_answer.is_match(it));
        Rules {
            is_interactive: self.has_interaction_section && self.output.is_empty()
                || with_story().any(|it| interactive.is_match(it)),
            tolerance,
            ignores_case,
            has_several_answers: states_several || shows_several,
            no_answer: None,
        }
    }

    /// A number such as 10^{-6} or 0.001.
    fn small_power_in(&self, sentence: &str) -> Option<f64> {
        let nodes = self.inlines.as_formula(sentence, true).without_spaces();
        let power = nodes.windows(2).find_map(|pair| match pair {
            [Node::Number(ten), Node::Sup(exponent)] if ten == "10" => match &exponent
                .without_spaces()[..]
            {
                [Node::Symbol('-'), Node::Number(digits)] => format!("1e-{digits}").parse().ok(),
                _ => None,
            },
            _ => None,
        });
        let decimal = nodes.iter().find_map(|node| match node {
            Node::Number(number) if number.starts_with("0.0") => number.parse().ok(),
            _ => None,
        });
        power.or(decimal).filter(|tolerance| *tolerance < 1.0)
    }
}
