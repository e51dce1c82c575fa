//! The report that programs read.

use crate::model::NextStep;
use crate::model::{CaseResult, Difference, Failure, ProblemResult, Score, Totals, totals};
use crate::report::json_line;
use serde_json::{Value, json};

pub fn render(results: &[ProblemResult], untouched: usize) -> String {
    let Totals { passed, failed, .. } = totals(results);
    let problems: Vec<_> = results.iter().map(problem).collect();
    let mut document = json!({ "passed": passed, "failed": failed, "problems": problems });
    if untouched > 0 {
        document["untouched"] = untouched.into();
    }
    json_line(&document)
}

fn problem(result: &ProblemResult) -> Value {
    let [cases, extremes] =
        [&result.cases, &result.extremes].map(|list| Vec::from_iter(list.iter().map(case)));
    let mut fields = json!({
        "name": result.name,
        "verdict": result.verdict().code(),
        "cases": cases,
        "extremes": extremes,
        "warnings": warnings(result),
        "unsure": result.has_something_unsure(),
    });
    if result.remembered.is_some() {
        fields["remembered"] = true.into();
    }
    if result.is_scored {
        fields["score"] = number(result.total_score());
    }
    if let Some(limits) = result.limits {
        fields["time_limit_ms"] = limits.time_ms.into();
        fields["memory_limit_mib"] = limits.memory_mib.into();
    }
    if let Some(search) = &result.search {
        fields["stress"] = case(&search.case);
        fields["stress"]["inputs"] = search.inputs.into();
    }
    if let Some(failure) = result.own.failure() {
        add_failure(&mut fields, failure);
    }
    if result.verdict().is_failure() && !result.rustc_warnings.is_empty() {
        fields["rustc_warnings"] = result.rustc_warnings.as_str().into();
    }
    fields
}

/// A program that reads only the warnings still learns of a doubtful failure.
fn warnings(result: &ProblemResult) -> Vec<String> {
    let doubtful = result
        .extremes
        .iter()
        .filter(|it| it.verdict().is_failure())
        .filter_map(|it| {
            let reason = it.outcome.reason()?.words();
            Some(format!(
                "the {} on {} is doubtful: {reason}",
                it.verdict().code(),
                it.name
            ))
        });
    result.warnings.iter().cloned().chain(doubtful).collect()
}

fn case(result: &CaseResult) -> Value {
    let [cpu_ms, wall_ms] =
        [result.cost.cpu, result.cost.wall].map(|time| time.as_micros().div_ceil(1000) as u64);
    let mut fields = json!({
        "name": result.name,
        "verdict": result.verdict().code(),
        "cpu_ms": cpu_ms,
        "wall_ms": wall_ms,
        "memory_kib": result.cost.memory_kib,
    });
    if result.score.is_some() {
        fields["score"] = number(result.score);
    }
    if let Some(failure) = result.outcome.evidence() {
        add_failure(&mut fields, failure);
    }
    if let Some(reason) = result.outcome.reason() {
        fields["unsure"] = reason.words().into();
        if result.verdict().is_failure() {
            fields["doubtful"] = true.into();
        }
    }
    if let Some(streams) = &result.streams {
        fields["streams"] = json!({
            "input": streams.input,
            "expected": streams.expected,
            "stdout": streams.stdout,
            "exchange": streams.exchange,
            "stderr": streams.stderr,
            "referee": streams.referee,
        });
    }
    fields
}

/// With all its digits.
fn number(score: Option<Score>) -> Value {
    score
        .and_then(|score| score.to_string().parse().ok())
        .unwrap_or_default()
}

fn add_failure(fields: &mut Value, failure: &Failure) {
    fields["message"] = failure.message.as_str().into();
    if let Some(Difference::At { printed, .. }) = failure.difference.as_deref() {
        fields["line"] = printed.line.into();
        fields["column"] = printed.column.into();
    }
    if let Some(test) = &failure.test {
        fields["test"] = test.number.into();
    }
    for detail in &failure.details {
        let text = detail.worded(NextStep::as_command);
        if !text.is_empty() {
            fields[detail.label.name()] = text.into();
        }
    }
}
