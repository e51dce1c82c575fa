//! Markdown with TeX between dollar signs, as Luogu and many archives offer it.

use super::document::{self, all, text_of};
use super::inlines::pattern;
use super::sections::statement_in;
use super::statement::Statement;
use anyhow::Result;
use pulldown_cmark::{Event, Options, Parser, Tag, html};
use regex_lite::Captures;
use std::ops::Range;

pub fn is_markdown(text: &str) -> bool {
    let is_heading =
        |line: &str| line.starts_with('#') && line.trim_start_matches('#').starts_with(' ');
    text.lines().any(is_heading) && (text.contains(['$', '`']) || text.contains("~~~"))
}

/// Where the blocks of code stand.
fn code_blocks(text: &str) -> Vec<Range<usize>> {
    let events = Parser::new(text).into_offset_iter();
    events
        .filter_map(|(event, place)| {
            matches!(event, Event::Start(Tag::CodeBlock(_))).then_some(place)
        })
        .collect()
}

/// Sites take `$ x $` for a formula, and CommonMark's extension does not.
fn with_tight_formulas(text: &str, blocks: &[Range<usize>]) -> String {
    let spaced = pattern(r"(?s)`[^`\n]*`|\$\$.*?\$\$|\$[ \t]*([^$\n]*?)[ \t]*\$");
    let tighten = |found: &Captures| {
        found.get(1).map_or(found[0].to_string(), |inner| {
            format!("${}$", inner.as_str())
        })
    };
    let mut tight = String::new();
    let mut start = 0;
    for block in blocks {
        tight += &spaced.replace_all(&text[start..block.start], tighten);
        tight += &text[block.clone()];
        start = block.end;
    }
    tight + &spaced.replace_all(&text[start..], tighten)
}

fn is_left_open(block: &str) -> bool {
    ["```", "~~~"].iter().any(|fence| {
        block
            .strip_prefix(fence)
            .is_some_and(|rest| !rest.trim_end().ends_with(fence))
    })
}

pub fn statement(text: &str) -> Result<Statement> {
    let mut blocks = code_blocks(text);
    let cut = blocks.pop_if(|last| is_left_open(&text[last.clone()]));
    let tight = with_tight_formulas(
        &text[..cut.as_ref().map_or(text.len(), |it| it.start)],
        &blocks,
    );
    let mut markup = String::new();
    html::push_html(&mut markup, Parser::new_ext(&tight, Options::ENABLE_MATH));
    let page = document::parse(&markup)?;
    let mut statement = statement_in(page.root_element());
    statement.read_limits(&text_of(page.root_element()));
    statement.warnings.extend(
        cut.map(|_| {
            "the text ends inside a block, which is left out; was all of it copied?".into()
        }),
    );
    // A title is the first thing in the file, and stands above the sections.
    let headings = all(page.root_element(), "body > h1:first-child");
    let sections = pattern(r"^(problem statement|description|statement|问题描述|题目(描述|背景))$");
    statement.title = headings
        .into_iter()
        .map(text_of)
        .find(|title| !sections.is_match(title));
    Ok(statement)
}
