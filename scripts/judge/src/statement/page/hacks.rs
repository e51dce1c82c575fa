//! Finds the hidden input of an interactive problem, which Codeforces describes under "Hacks".

use super::inlines::{pattern, sentences};
use super::statement::{Paragraph, Statement};
use regex_lite::Regex;
use std::sync::LazyLock;

const LEAD: &str = r"^\W*((input |test )?format (for|of) )?hack(s|ing)?( input)?( format)?\W*$|^(to|for|in) (make |the |a )*hack.*\bformat";
const ABOUT_HACKING: &str = r"\bhack|^(please,? )?use the following";
/// The section tells a hacker what to write, where an input's section tells what is given.
const ORDERS: [(&str, &str); 4] = [
    (
        r",? and the (following|next|second) line\b",
        ". The $1 line",
    ),
    (
        r"\b(should|must|has to|have to|will) (only )?contain\b",
        "contains",
    ),
    (r"\b(should|must|has to|have to) consist\b", "consists"),
    (
        r"^(?:in|on) (.{0,30}?\blines?),? (?:you )?(?:should |must |have to )?(?:print|output|write)\b",
        "$1 contains",
    ),
];

impl Statement {
    /// A statement whose input is the hidden one, if the page describes that.
    pub fn hidden_input(&self) -> Option<Statement> {
        static PATTERNS: LazyLock<[Regex; 2]> =
            LazyLock::new(|| [LEAD, ABOUT_HACKING].map(pattern));
        let [lead, about_hacking] = &*PATTERNS;
        let sections = [&self.story, &self.input, &self.output, &self.notes];
        let section = sections.into_iter().find_map(|section| {
            Some(&section[section.iter().position(|it| lead.is_match(&it.text))?..])
        })?;
        let as_given = |paragraph: &Paragraph| {
            let own = sentences(&paragraph.text).into_iter();
            let own = own
                .filter(|it| !about_hacking.is_match(it))
                .map(as_description);
            Paragraph {
                kind: paragraph.kind.clone(),
                text: Vec::from_iter(own).join(" "),
            }
        };
        let input: Vec<_> = section
            .iter()
            .map(as_given)
            .filter(|it| !it.text.is_empty())
            .collect();
        let story = self.story.iter().take_while(|it| !lead.is_match(&it.text));
        (!input.is_empty()).then(|| Statement {
            story: story.cloned().collect(),
            input,
            inlines: self.inlines.clone(),
            ..Statement::default()
        })
    }
}

fn as_description(sentence: &str) -> String {
    static PATTERNS: LazyLock<[(Regex, &str); 4]> =
        LazyLock::new(|| ORDERS.map(|(order, plain)| (pattern(order), plain)));
    PATTERNS
        .iter()
        .fold(sentence.into(), |text, (order, plain)| {
            order.replace_all(&text, *plain).into_owned()
        })
}
