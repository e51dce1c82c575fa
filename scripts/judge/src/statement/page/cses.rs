//! CSES: a task's page.

use super::document::{first, link_like, text_of};
use super::inlines::pattern;
use super::sections::statement_in;
use super::statement::Statement;
use scraper::ElementRef;

pub fn statements(page: ElementRef) -> Vec<Statement> {
    let Some(limits) = first(page, ".task-constraints") else {
        return Vec::new();
    };
    let body = first(page, ".md").or(limits.parent().and_then(ElementRef::wrap));
    let mut statement = statement_in(body.unwrap_or(page));
    statement.read_limits(&text_of(limits));
    let heading = first(page, ".title-block h1").or(first(page, "title"));
    statement.title = heading.map(|it| text_of(it).trim_start_matches("CSES - ").into());

    // The side bar links to other tasks, so the id comes from the tabs or the hidden form.
    let hidden = |name| first(page, &format!("input[name={name}]"))?.attr("value");
    let in_form = || Some(format!("/{}/task/{}", hidden("course")?, hidden("task")?));
    let tab = pattern(r"/(\w+)/task/(\w+)/?$");
    let groups = first(page, ".title-block")
        .and_then(|block| link_like(block, &tab))
        .or_else(|| {
            let address = in_form()?;
            tab.captures(&address)
                .map(|found| vec![found[1].into(), found[2].into()])
        });
    statement.url = groups.map(|it| format!("https://cses.fi/{}/task/{}", it[0], it[1]));
    vec![statement]
}
