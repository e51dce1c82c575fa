//! Codeforces: a problem's page, or a contest's `problems`.

use super::document::{all, first, link_like, text_of};
use super::inlines::pattern;
use super::sections::statement_in;
use super::statement::Statement;
use scraper::ElementRef;

/// The start of every address within a contest.
const CONTEST: &str =
    r"^(?:https?://(?:\w+\.)?codeforc[\w.]+)?(/(?:group/\w+/)?(?:contest|gym)/\d+)";

pub fn task_address(contest: &str, index: &str) -> Option<String> {
    let path = &pattern(CONTEST).captures(contest)?[1];
    let is_plain = !index.is_empty() && index.chars().all(|it| it.is_ascii_alphanumeric());
    is_plain.then(|| format!("https://codeforces.com{path}/problem/{index}"))
}

pub fn statements(page: ElementRef) -> Vec<Statement> {
    // A side bar may link to the next contest too, but not to its submissions.
    let link = |rest: &str| link_like(page, &pattern(&format!("{CONTEST}{rest}")));
    let contest = link("/(?:submit|my|status|problem)").or_else(|| link("/?$"));
    let read = |body: ElementRef| {
        let header = first(body, ".header")?;
        let mut statement = statement_in(body);
        statement.read_limits(&text_of(header));
        statement.files.input = file_name(header, ".input-file");
        statement.files.output = file_name(header, ".output-file");
        let title = text_of(first(header, ".title")?);
        let index = title.split_once(". ").map(|(index, _)| index);
        statement.url = contest
            .as_ref()
            .zip(index)
            .and_then(|(it, index)| task_address(&it[0], index));
        statement.title = Some(title);
        Some(statement)
    };
    all(page, ".problem-statement")
        .into_iter()
        .filter_map(read)
        .collect()
}

/// After its title, the field has a file's name, or words such as "standard input".
fn file_name(header: ElementRef, field: &str) -> Option<String> {
    let value = first(header, field)?
        .text()
        .map(str::trim)
        .filter(|it| !it.is_empty())
        .last()?;
    (value.contains('.') && !value.contains(' ')).then(|| value.into())
}
