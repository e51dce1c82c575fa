//! The lines of `check --list`.

use crate::find::Workspace;
use crate::judging::last_verdict::{self, LastVerdict, Listed};
use crate::model::Reason;
use crate::report::{self, Style, escape, json_line, pad, width};
use serde_json::json;

pub fn render(problems: &[Listed], style: Style) -> String {
    let columns = problems
        .iter()
        .map(|it| width(&escape(&it.name)))
        .max()
        .unwrap_or(0);
    let mut text = String::new();
    for Listed {
        name,
        title,
        last_verdict,
    } in problems
    {
        let word = pad(word(last_verdict), "untouched".len());
        let painted = match last_verdict {
            LastVerdict::Judged(summary) => style.as_summary(summary, &word),
            _ => style.dim(&word),
        };
        let mut title = escape(title.as_deref().unwrap_or_default());
        if let Some(reason) = unsure(last_verdict) {
            title += &style.caution(&format!("  (unsure: {})", reason.words()));
        }
        text += format!("{painted}  {}  {title}", pad(&escape(name), columns)).trim_end();
        text.push('\n');
    }
    text
}

pub fn render_json(problems: &[Listed]) -> String {
    let entry = |it: &Listed| json!({ "name": it.name, "title": it.title, "verdict": verdict(&it.last_verdict), "unsure": unsure(&it.last_verdict).is_some() });
    json_line(&json!({ "problems": Vec::from_iter(problems.iter().map(entry)) }))
}

fn verdict(last_verdict: &LastVerdict) -> &'static str {
    match last_verdict {
        LastVerdict::Judged(summary) => summary.verdict.code(),
        other => word(other),
    }
}

fn word(last_verdict: &LastVerdict) -> &'static str {
    match last_verdict {
        LastVerdict::Untouched => "untouched",
        LastVerdict::Unjudged => "unjudged",
        LastVerdict::Changed => "changed",
        LastVerdict::Judged(summary) => summary.shown.code(),
    }
}

pub fn list(workspace: &Workspace, names: &[String], is_json: bool) {
    let problems: Vec<_> = names
        .iter()
        .map(|name| last_verdict::listed(workspace, name))
        .collect();
    if is_json {
        report::print(&render_json(&problems));
    } else {
        report::print(&render(&problems, Style::of(std::io::stdout())));
    }
}

fn unsure(last_verdict: &LastVerdict) -> Option<Reason> {
    match last_verdict {
        LastVerdict::Judged(summary) => summary.unsure,
        _ => None,
    }
}
