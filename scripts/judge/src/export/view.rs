//! What is said of an export that has been delivered.

use super::pipeline::Export;
use crate::model::{ProblemResult, Verdict, counted};
use crate::report::protocol::Route;
use crate::report::{Report, Style, escape, escape_lines};

/// A lone file has no `result`.
pub fn summary(
    name: &str,
    export: &Export,
    result: Option<&ProblemResult>,
    copied: Option<Route>,
) -> String {
    let Export {
        text,
        judge,
        rustc,
        edition,
        ..
    } = export;
    let tested = result.map_or("only compiled (no cases)".into(), tested);
    let mut line = format!(
        "{name} for {}: {} bytes, {tested}, rustc {rustc}",
        judge.name,
        text.len()
    );
    if !rustc.starts_with(&format!("{}.", judge.rustc)) {
        line += &format!(" (the judge has {})", judge.rustc);
    }
    if !export.unchecked.is_empty() {
        line += &format!(", not checked: {}", export.unchecked.join(" and "));
    }
    line += match copied {
        Some(Route::Tool) => ", copied",
        Some(Route::Terminal) => ", sent through the terminal, which may cut or ignore it",
        None => "",
    };
    line += "; submit as Rust";
    if let Some(editions) = &export.only_editions {
        line += &format!(" {}, and in no other edition", editions.join(" or "));
    } else if judge.editions.len() > 1 && !judge.has_unknown_edition() {
        line += &format!(" {edition}");
    }
    let report = Report::plain(Style::of(std::io::stderr()));
    let line = match result.and_then(|it| it.outcome().reason()) {
        Some(reason) => {
            report
                .style
                .caution(&escape(&format!("{line}; UNSURE: {}", reason.words())))
                + "\n"
        }
        None if copied == Some(Route::Terminal) => report.style.caution(&escape(&line)) + "\n",
        None => escape_lines(&line),
    };
    report.warnings(name, &export.warnings) + &line
}

fn tested(result: &ProblemResult) -> String {
    let all = counted(result.cases.len(), "case");
    let cases = match (result.verdict(), result.passed()) {
        (verdict, _) if verdict.is_failure() => {
            return format!("FORCED despite {}", verdict.code());
        }
        (Verdict::Built, _) => "only compiled (no interactor)".into(),
        (_, 0) => format!("{all} ran but no answer was judged"),
        (Verdict::Ran, passed) => format!("{passed} of {all} passed"),
        (_, passed) => format!("{} passed", counted(passed, "case")),
    };
    let mut parts = vec![cases];
    if !result.extremes.is_empty() {
        parts.push(format!("{} ran", counted(result.extremes.len(), "extreme")));
    }
    if result.search.is_some() {
        parts.push(result.summary().rests_on);
    }
    parts.join(", ")
}
