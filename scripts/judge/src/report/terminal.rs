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

fn table(results: &[ProblemResult], list_cases: bool, style: Style) -> String {
    // After the verdict: the name, the cases, the time and its limit, the memory and its limit.
    let mut rows: Vec<(Verdict, [String; 6])> = Vec::new();
    let row = |name: String, cost: Cost| {
        let [time, memory] = cost_cells(cost);
        [name, String::new(), time, String::new(), memory, String::new()]
    };
    for result in results {
        let mut cells = row(escape(&result.name), result.peak());
        if let Ok((cases, limits)) = &result.judged {
            cells[1] = format!("{}/{}", result.passed(), cases.len());
            (cells[3], cells[5]) = (limits.time_ms.to_string(), limits.memory_mib.to_string());
        } else {
            cells[1..].fill(String::new());
        }
        rows.push((result.verdict(), cells));
        for case in result.cases().iter().filter(|_| list_cases) {
            rows.push((case.verdict(), row(format!("  {}", escape(&case.name)), case.cost)));
        }
    }
    let widest =
        |column: usize| rows.iter().map(|(_, cells)| width(&cells[column])).max().unwrap_or(0);
    let widths = [0, 1, 2, 3, 4, 5].map(widest);
    let lines = rows.iter().map(|(verdict, cells)| {
        let right = |column: usize| format!("{:>1$}", cells[column], widths[column]);
        let figure = |column: usize, unit: &str| match cells[column + 1].is_empty() {
            _ if cells[column].is_empty() => String::new(),
            true => {
                format!("{}   {}", right(column), " ".repeat(widths[column + 1] + 1 + unit.len()))
            }
            false => format!(
                "{} {}",
                right(column),
                style.dim(&format!("/ {} {unit}", right(column + 1)))
            ),
        };
        let (verdict, name) = (style.verdict(*verdict), pad(&cells[0], widths[0]));
        let line =
            format!("{verdict} {name}  {}  {}  {}", right(1), figure(2, "ms"), figure(4, "MiB"));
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
