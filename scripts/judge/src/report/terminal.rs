//! The report that people read: a table, the failures, and the totals.

use super::text::{Style, escape, pad, width};
use super::{counted, render_failure};
use crate::run::Cost;
use crate::usage;
use crate::verdict::{Failure, ProblemResult, Verdict};

/// With `in_detail`, every case is listed and more failures are explained.
pub fn render(results: &[ProblemResult], in_detail: bool, style: Style) -> String {
    let mut text = table(results, in_detail, style);
    let mut explained: Vec<&Failure> = Vec::new();
    for result in results {
        let shown = if in_detail { 3 } else { 1 };
        for (case, failure) in result.failures().take(shown) {
            // One broken manifest fails every problem in the same words.
            let is_repeat = |other: &&Failure| {
                other.message == failure.message && other.details == failure.details
            };
            if case.is_none() && explained.iter().any(is_repeat) {
                continue;
            }
            explained.push(failure);
            text = text + "\n" + &explain(&result.name, case, failure, style);
        }
        if let more @ 1.. = result.failures().count().saturating_sub(shown) {
            text += &style.dim(&format!(
                "    and {} of {}",
                counted(more, "more failed case"),
                escape(&result.name)
            ));
            text.push('\n');
        }
    }
    if explained.is_empty() { text } else { text + "\n" }
}

/// A failure of a stored case or a whole problem, with the command that reruns it.
pub fn explain(problem: &str, case: Option<&str>, failure: &Failure, style: Style) -> String {
    let Some(case) = case else {
        return render_failure(problem, failure, style);
    };
    let rerun = usage::command("check", &[problem, "--case", case]);
    render_failure(
        &format!("{problem}, case {case}"),
        &failure.clone().with("rerun", &rerun),
        style,
    )
}

/// A line of the table. A case has no `passed` and no `limits`; an unjudged problem only a name.
#[derive(Default)]
struct Row {
    name: String,
    passed: String,
    cost: [String; 2],
    limits: [String; 2],
}

fn rows(results: &[ProblemResult], list_cases: bool) -> Vec<(Verdict, Row)> {
    let mut rows = Vec::new();
    for result in results {
        let mut row = Row { name: escape(&result.name), ..Row::default() };
        if let Ok((cases, limits)) = &result.judged {
            row.passed = format!("{}/{}", result.passed(), cases.len());
            row.cost = cost_cells(result.peak());
            row.limits = [limits.time_ms, limits.memory_mib].map(|limit| limit.to_string());
        }
        rows.push((result.verdict(), row));
        for case in result.cases().iter().filter(|_| list_cases) {
            let name = format!("  {}", escape(&case.name));
            let row = Row { name, cost: cost_cells(case.cost), ..Row::default() };
            rows.push((case.verdict(), row));
        }
    }
    rows
}

fn table(results: &[ProblemResult], list_cases: bool, style: Style) -> String {
    let rows = rows(results, list_cases);
    let widest = |cell: &dyn Fn(&Row) -> &String| {
        rows.iter().map(|(_, row)| width(cell(row))).max().unwrap_or(0)
    };
    let (name_width, passed_width) = (widest(&|row| &row.name), widest(&|row| &row.passed));
    let cost_widths = [0, 1].map(|i| widest(&|row| &row.cost[i]));
    let limit_widths = [0, 1].map(|i| widest(&|row| &row.limits[i]));
    let lines = rows.iter().map(|(verdict, row)| {
        let (verdict, name) = (style.verdict(*verdict), pad(&row.name, name_width));
        let mut line = format!("{verdict} {name}  {:>passed_width$}", row.passed);
        for (i, unit) in ["ms", "MiB"].iter().enumerate() {
            let limit = format!("/ {:>1$} {unit}", row.limits[i], limit_widths[i]);
            let limit =
                if row.limits[i].is_empty() { " ".repeat(limit.len()) } else { style.dim(&limit) };
            line += &format!("  {:>1$} {limit}", row.cost[i], cost_widths[i]);
        }
        line.trim_end().to_string() + "\n"
    });
    lines.collect()
}

/// CPU time in milliseconds, and memory in MiB.
pub fn cost_cells(cost: Cost) -> [String; 2] {
    [
        cost.cpu.as_micros().div_ceil(1000).to_string(),
        format!("{:.1}", cost.memory_kib as f64 / 1024.0),
    ]
}

pub fn totals_line((passed, failed): (usize, usize)) -> String {
    format!("{passed} passed, {failed} failed\n")
}
