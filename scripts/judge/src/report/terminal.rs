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
    let mut rows: Vec<(Verdict, [String; 6])> = Vec::new();
    for result in results {
        let mut cells = [const { String::new() }; 6];
        if let Ok((cases, limits)) = &result.judged {
            let [time, memory] = cost_cells(result.peak());
            let count = format!("{}/{}", result.passed(), cases.len());
            cells = [
                String::new(),
                count,
                time,
                format!("/ {} ms", limits.time_ms),
                memory,
                format!("/ {} MiB", limits.memory_mib),
            ];
        }
        cells[0] = escape(&result.name);
        rows.push((result.verdict(), cells));
        for case in result.cases().iter().filter(|_| list_cases) {
            let [time, memory] = cost_cells(case.cost);
            let name = format!("  {}", escape(&case.name));
            rows.push((
                case.verdict(),
                [name, String::new(), time, "ms".into(), memory, "MiB".into()],
            ));
        }
    }
    let widths: [usize; 6] = std::array::from_fn(|column| {
        rows.iter().map(|(_, cells)| width(&cells[column])).max().unwrap_or(0)
    });
    let lines = rows.iter().map(|(verdict, [name, count, time, time_limit, memory, memory_limit])| {
        let [name_width, count_width, time_width, limit_width, memory_width, _] = widths;
        let (verdict, name) = (style.verdict(*verdict), pad(name, name_width));
        if time.is_empty() {
            return format!("{verdict} {}\n", name.trim_end());
        }
        let (time_limit, memory_limit) = (style.dim(&pad(time_limit, limit_width)), style.dim(memory_limit));
        format!("{verdict} {name}  {count:>count_width$}  {time:>time_width$} {time_limit}  {memory:>memory_width$} {memory_limit}\n")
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
