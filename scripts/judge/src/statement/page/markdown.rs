//! Markdown with TeX between dollar signs, as Luogu and many archives offer it.

use super::document::{self, all, text_of};
use super::inlines::pattern;
use super::sections::statement_in;
use super::statement::Statement;
use anyhow::Result;
use pulldown_cmark::{Options, Parser, html};

pub fn is_markdown(text: &str) -> bool {
    let is_heading =
        |line: &str| line.starts_with('#') && line.trim_start_matches('#').starts_with(' ');
    text.lines().any(is_heading) && text.contains(['$', '`'])
}

pub fn statement(text: &str) -> Result<Statement> {
    // Sites take `$ x $` for a formula, and CommonMark's extension does not.
    let spaced = pattern(r"(?s)```.*?```|`[^`\n]*`|\$\$.*?\$\$|\$[ \t]*([^$\n]*?)[ \t]*\$");
    let tight = spaced.replace_all(text, |found: &regex_lite::Captures| {
        found.get(1).map_or(found[0].to_string(), |inner| {
            format!("${}$", inner.as_str())
        })
    });
    let mut markup = String::new();
    html::push_html(&mut markup, Parser::new_ext(&tight, Options::ENABLE_MATH));
    let page = document::parse(&markup)?;
    let mut statement = statement_in(page.root_element());
    statement.read_limits(&text_of(page.root_element()));
    // A title is the first thing in the file, and stands above the sections.
    let headings = all(page.root_element(), "body > h1:first-child");
    let sections = pattern(r"^(problem statement|description|statement|问题描述|题目(描述|背景))$");
    statement.title = headings
        .into_iter()
        .map(text_of)
        .find(|title| !sections.is_match(title));
    Ok(statement)
}
