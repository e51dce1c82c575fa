//! AtCoder: a task's page, or a contest's `tasks_print`.

use super::document::{all, first, link_like, own_text, text_of};
use super::inlines::pattern;
use super::sections::statement_in;
use super::statement::Statement;
use scraper::ElementRef;

pub fn statements(page: ElementRef) -> Vec<Statement> {
    let bodies = all(page, "#task-statement");
    let titles = all(page, "span.h2");
    let contest_link = pattern(r"^(?:https?://atcoder\.jp)?(/contests/[\w-]+)/?(?:$|tasks)");
    let contest = link_like(page, &contest_link).map(|groups| groups[0].clone());
    let read = |(index, body): (usize, &ElementRef)| {
        // A page's source has both languages.
        let languages = [".lang-en", ".lang-ja"]
            .into_iter()
            .filter_map(|it| first(*body, it));
        let mut shown = languages.filter(|language| first(*language, "h3").is_some());
        let mut statement = statement_in(shown.next().unwrap_or(*body));
        let above = body.prev_siblings().filter_map(ElementRef::wrap).take(8);
        statement.read_limits(&above.map(text_of).collect::<Vec<_>>().join(" "));
        if let Some(title) = titles.get(index) {
            let own = own_address(page).filter(|_| bodies.len() == 1);
            // The tasks of a page for printing are then told apart by their titles.
            let of_contest = contest
                .as_ref()
                .filter(|_| bodies.len() > 1)
                .map(|path| format!("https://atcoder.jp{path}/tasks_print"));
            statement.url = own
                .or_else(|| address(*title, contest.as_deref()))
                .or(of_contest);
            statement.title = Some(own_text(*title));
        }
        statement
    };
    bodies.iter().enumerate().map(read).collect()
}

/// A copy has it in the buttons for sharing, and in each link to `#`.
fn own_address(page: ElementRef) -> Option<String> {
    let task = pattern(r"^(https://atcoder\.jp/contests/[\w-]+/tasks/\w+)");
    let shared = all(page, "[data-a2a-url], a[href$='#']").into_iter();
    let mut addresses = shared.filter_map(|it| it.attr("data-a2a-url").or(it.attr("href")));
    addresses.find_map(|address| Some(task.captures(address)?[1].to_string()))
}

/// The link to its editorial has the task's id. Without that, the id is the usual one.
fn address(title: ElementRef, contest: Option<&str>) -> Option<String> {
    let task_link = pattern(r"/contests/([\w-]+)/tasks/(\w+)");
    match link_like(title, &task_link).as_deref() {
        Some([contest, task]) => Some(format!(
            "https://atcoder.jp/contests/{contest}/tasks/{task}"
        )),
        _ => task_address(contest?, own_text(title).split(' ').next()?),
    }
}

/// Before these, the ids of tasks have digits, or are those of another contest.
const FIRST_WITH_USUAL_IDS: [(&str, u32); 4] = [("abc", 126), ("arc", 104), ("agc", 1), ("ahc", 1)];

fn has_usual_ids(contest: &str) -> bool {
    FIRST_WITH_USUAL_IDS.iter().any(|(series, first)| {
        let number = contest
            .strip_prefix(series)
            .and_then(|it| it.parse::<u32>().ok());
        number.is_some_and(|number| number >= *first)
    })
}

pub fn task_address(contest: &str, letter: &str) -> Option<String> {
    let contest = &pattern(r"^(?:https?://atcoder\.jp)?/contests/([\w-]+)").captures(contest)?[1];
    let letter = if letter == "Ex" {
        "h".into()
    } else {
        letter.to_lowercase()
    };
    let task = format!("{contest}_{letter}");
    let is_plain = letter.chars().all(|it| it.is_ascii_alphanumeric());
    (is_plain && has_usual_ids(contest))
        .then(|| format!("https://atcoder.jp/contests/{contest}/tasks/{task}"))
}
