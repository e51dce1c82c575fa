//! Finds the sentences that are about the answer, and the form that the samples' answers have.

use crate::statement::page::{Paragraph, Statement, pattern, sentences};
use regex_lite::Regex;
use std::sync::LazyLock;

/// A sentence of the story that sets the task, or speaks of what is printed or accepted.
const TASK: &str = concat!(
    r"(^|[,:] (and |so )?)(please )?(find|construct|build|restore|determine|calculate|compute|count|present|show|give|provide|tell|help)\b",
    r"|\b(your task|you (have|need|are (asked|required)) to|asks? you to|can you|print|output|accepted|your (answer|program)|to minimi[sz]e the)\b",
    r"|ください|求めよ|せよ|出力|正解|正答|输出",
);
/// It describes something that the story goes on to ask about.
const DEFINITION: &str = r"\b(as follows|in the following (way|manner))\b";

pub struct Answer<'a> {
    pub output: Vec<&'a str>,
    pub task: Vec<&'a str>,
    pub notes: Vec<&'a str>,
    /// Of all the samples' outputs, but for blank ones.
    pub lines: Vec<&'a str>,
}

pub fn sentences_of(blocks: &[Paragraph]) -> Vec<&str> {
    blocks
        .iter()
        .flat_map(|block| sentences(&block.text))
        .collect()
}

impl<'a> Answer<'a> {
    pub fn of(statement: &'a Statement) -> Self {
        static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| [TASK, DEFINITION].map(pattern));
        let [task, definition] = &*PATTERNS;
        let mut story = sentences_of(&statement.story);
        story.retain(|it| task.is_match(it) && !definition.is_match(it));
        let lines = statement
            .samples
            .iter()
            .flat_map(|[_, output]| output.lines());
        Self {
            output: sentences_of(&statement.output),
            task: story,
            notes: sentences_of(&statement.notes),
            lines: lines
                .map(str::trim)
                .filter(|line| !line.is_empty())
                .collect(),
        }
    }

    /// Those of the output's section, and the task's own.
    pub fn sentences(&self) -> impl Iterator<Item = &'a str> {
        self.output.iter().chain(&self.task).copied()
    }
}

pub fn is_yes_or_no(word: &str) -> bool {
    word.eq_ignore_ascii_case("yes") || word.eq_ignore_ascii_case("no")
}
