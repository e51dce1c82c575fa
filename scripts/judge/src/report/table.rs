//! The table of verdicts, with time and memory against their limits.

use super::style::{Style, escape, pad, width};
use crate::model::{CaseResult, Cost, Limits, Reason, Verdict};

/// A case has no `count` and no `limits`; a problem that could not run has only a name.
pub struct Row {
    pub verdict: Verdict,
    pub unsure: Option<Reason>,
    pub name: String,
    pub count: String,
    pub cost: Option<Cost>,
    pub limits: Option<Limits>,
}

impl Row {
    pub fn of_case(case: &CaseResult) -> Self {
        Self {
            verdict: case.verdict(),
            unsure: case.outcome.reason(),
            name: format!("  {}", case.name),
            count: String::new(),
            cost: Some(case.cost),
            limits: None,
        }
    }

    /// The name, the count, the two costs and their two limits.
    fn cells(&self) -> [String; 6] {
        let [time, memory] = self.cost.map(cost_cells).unwrap_or_default();
        let limits = self
            .limits
            .map(|limits| [limits.time_ms, limits.memory_mib].map(|limit| limit.to_string()));
        let [time_limit, memory_limit] = limits.unwrap_or_default();
        [
            escape(&self.name),
            self.count.clone(),
            time,
            time_limit,
            memory,
            memory_limit,
        ]
    }
}

pub fn table(rows: &[Row], style: Style) -> String {
    let cells: Vec<_> = rows.iter().map(Row::cells).collect();
    let widths: [usize; 6] = std::array::from_fn(|column| {
        cells
            .iter()
            .map(|row| width(&row[column]))
            .max()
            .unwrap_or(0)
    });
    let lines = rows.iter().zip(&cells).map(|(row, cells)| {
        let right = |column: usize| format!("{:>1$}", cells[column], widths[column]);
        let mut line = format!(
            "{} {}  {}",
            style.outcome(row.verdict, row.unsure),
            pad(&cells[0], widths[0]),
            right(1)
        );
        for (column, unit) in [(2, "ms"), (4, "MiB")] {
            let limit = format!("/ {} {unit}", right(column + 1));
            let limit = if row.limits.is_some() {
                style.dim(&limit)
            } else {
                " ".repeat(limit.len())
            };
            line += &format!("  {} {limit}", right(column));
        }
        let mut line = line.trim_end().to_string();
        if let Some(reason) = row.unsure.filter(|_| row.limits.is_some()) {
            line += &style.caution(&format!("  unsure: {}", reason.words()));
        }
        line + "\n"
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
