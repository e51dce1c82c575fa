//! Annotations and the job summary, under GitHub Actions.

use crate::find::Workspace;
use crate::model::{CaseResult, ProblemResult, totals};
use crate::report::{Report, Style, cost_cells, escape, totals_lines};
use crate::scores;
use std::io::Write;
use std::path::Path;
use std::{env, fs};

/// One workflow command for each problem that failed or is unsure, on its solution's file.
pub fn annotations(workspace: &Workspace, results: &[ProblemResult]) -> String {
    // Paths count from the checkout, of which the workspace may be a subfolder.
    let checkout =
        env::var_os("GITHUB_WORKSPACE").and_then(|folder| Path::new(&folder).canonicalize().ok());
    let checkout = checkout
        .filter(|folder| workspace.root.starts_with(folder))
        .unwrap_or(workspace.root.clone());
    let data = |text: &str| text.replace('%', "%25").replace('\n', "%0A");
    let property = |text: &str| data(&escape(text)).replace(':', "%3A").replace(',', "%2C");
    let lines = results.iter().filter_map(|result| {
        let outcome = result.outcome();
        outcome.evidence()?;
        let (level, word) = match outcome.reason() {
            Some(_) => ("warning", "unsure"),
            None => ("error", outcome.verdict().code()),
        };
        let source = workspace.source(&result.name);
        let file = property(&source.strip_prefix(&checkout).ok()?.to_string_lossy());
        let title = property(&format!("{word} {}", result.name));
        let message = data(Report::plain(Style::PLAIN).gravest(result).trim_end());
        Some(format!("::{level} file={file},title={title}::{message}\n"))
    });
    lines.collect()
}

pub fn append_summary(results: &[ProblemResult]) -> std::io::Result<()> {
    let Some(path) = env::var_os("GITHUB_STEP_SUMMARY") else {
        return Ok(());
    };
    let mut text = format!(
        "### {}\n",
        totals_lines(totals(results)).trim_end().replace('\n', ", ") + "\n"
    );
    text += "| Verdict | Problem | Cases | Time (ms) | Memory (MiB) | First failure |\n";
    text += "| --- | --- | ---: | ---: | ---: | --- |\n";
    for failed in [true, false] {
        let group = results
            .iter()
            .filter(|result| failed == result.verdict().is_failure());
        text.extend(group.map(summary_row));
    }
    for result in results.iter().filter(|result| result.is_scored) {
        text += &format!(
            "\nScore of {}: {}\n",
            markdown(&result.name),
            scores::total(result)
        );
    }
    let mut file = fs::File::options().create(true).append(true).open(path)?;
    file.write_all((text + "\n").as_bytes())
}

fn summary_row(result: &ProblemResult) -> String {
    let [time, memory] =
        cost_cells(CaseResult::peak(&result.cases).max(CaseResult::peak(&result.extremes)));
    let figures = match &result.limits {
        Some(limits) => format!(
            "{}/{} | {time} / {} | {memory} / {}",
            result.passed(),
            result.cases.len(),
            limits.time_ms,
            limits.memory_mib
        ),
        None if result.remembered.is_some() => "remembered | |".into(),
        None => "| |".into(),
    };
    let shown = result
        .outcomes()
        .find(|(_, outcome)| std::ptr::eq(*outcome, result.outcome()));
    let failure = shown.and_then(|(case, outcome)| {
        let mut message = outcome.evidence()?.message.replace('\n', " ");
        message.extend(
            outcome
                .reason()
                .map(|reason| format!("; {}", reason.words())),
        );
        Some(case.map_or(message.clone(), |case| format!("{case}: {message}")))
    });
    let unsure = if result.outcome().reason().is_some() {
        ", unsure"
    } else {
        ""
    };
    let name = markdown(&result.name);
    let failure = markdown(&failure.unwrap_or_default());
    format!(
        "| {}{unsure} | {name} | {figures} | {failure} |\n",
        result.verdict().code()
    )
}

/// Text for a table cell, with whatever could be markup written as an entity.
fn markdown(text: &str) -> String {
    let is_plain =
        |character: char| !character.is_ascii_punctuation() || "-,./;".contains(character);
    let visible = escape(text);
    visible
        .chars()
        .map(|character| {
            if is_plain(character) {
                character.to_string()
            } else {
                format!("&#{};", u32::from(character))
            }
        })
        .collect()
}
