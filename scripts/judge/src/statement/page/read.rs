//! Tells what kind of text a page is, and finds its problems.

use super::inlines::pattern;
use super::statement::Statement;
use super::{atcoder, codeforces, cses, document, markdown};
use anyhow::{Result, bail, ensure};
use scraper::ElementRef;

pub const LARGEST_MIB: usize = 16;
const MOST_PROBLEMS: usize = 100;
/// Of one statement's text, without its markup and samples.
const LONGEST_KIB: usize = 64;

const SITES: [fn(ElementRef) -> Vec<Statement>; 3] = [
    atcoder::statements,
    codeforces::statements,
    cses::statements,
];

/// At least one statement, each with some section or sample.
pub fn read(text: &str) -> Result<Vec<Statement>> {
    ensure!(
        text.len() <= LARGEST_MIB << 20,
        "the page is larger than the limit of {LARGEST_MIB} MiB"
    );
    ensure!(
        !text.trim().is_empty(),
        "it is empty; on the problem's page, press Ctrl-A and Ctrl-C"
    );
    let text = &text.replace("\r\n", "\n").replace('\r', "\n");
    // Markdown may start with a comment too.
    let start: String = text.chars().take(2000).collect();
    let start = pattern(r"(?s)^(\s*<!--.*?-->)+").replace(&start, "");
    let is_html = pattern(r"^\s*<|<(html|body|meta)\b").is_match(&start);
    let mut statements = Vec::new();
    if is_html {
        let page = document::parse(text)?;
        let page = page.root_element();
        let count = document::all(page, "#task-statement, .problem-statement").len();
        ensure!(
            count <= MOST_PROBLEMS,
            "the page has more problems than the limit of {MOST_PROBLEMS}"
        );
        statements.extend(SITES.iter().flat_map(|site| site(page)));
        let is_login = document::first(page, "input[type=password]").is_some();
        ensure!(
            !(is_login && statements.is_empty()),
            "this is a login page; log in, and copy the problem's page"
        );
    } else if markdown::is_markdown(text) {
        ensure!(
            text.len() <= 1 << 20,
            "the Markdown is larger than the limit of 1 MiB"
        );
        statements.push(markdown::statement(text)?);
    } else {
        bail!(
            "this is plain text, where 10^5 reads as 105; \
             press Ctrl-A and Ctrl-C on the page itself, or save it as HTML"
        );
    }
    statements
        .retain(|it| !it.input.is_empty() || !it.samples.is_empty() || it.has_interaction_section);
    ensure!(
        !statements.is_empty(),
        "there is no problem on this page; those of AtCoder, Codeforces and CSES can be read, and Markdown"
    );
    for statement in &statements {
        let sections = [
            &statement.story,
            &statement.constraints,
            &statement.input,
            &statement.output,
        ];
        let length: usize = sections
            .into_iter()
            .flatten()
            .map(|block| block.text.len())
            .sum();
        ensure!(
            length <= LONGEST_KIB << 10,
            "a statement is longer than the limit of {LONGEST_KIB} KiB"
        );
    }
    Ok(statements)
}

/// The address of a problem, from that of its contest's page and a title such as "A - Sum".
pub fn task_address(contest: &str, title: &str) -> String {
    let index: String = title
        .chars()
        .take_while(char::is_ascii_alphanumeric)
        .collect();
    let on_site = atcoder::task_address(contest, &index)
        .or_else(|| codeforces::task_address(contest, &index));
    on_site.unwrap_or(contest.into())
}
