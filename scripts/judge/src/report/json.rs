//! The report that programs read.

use crate::compare::Difference;
use crate::verdict::{CaseResult, Failure, ProblemResult, totals};
use serde_json::{Value, json};

pub fn render(results: &[ProblemResult]) -> String {
    let (passed, failed) = totals(results);
    let problems: Vec<_> = results.iter().map(problem).collect();
    let document = json!({ "passed": passed, "failed": failed, "problems": problems });
    // The same JSON, in which GitHub's runner finds no command.
    document.to_string().replace("##[", r"##\u005b") + "\n"
}

fn problem(result: &ProblemResult) -> Value {
    let cases: Vec<_> = result.cases().iter().map(case).collect();
    let mut fields =
        json!({ "name": result.name, "verdict": result.verdict().code(), "cases": cases });
    match &result.judged {
        Ok((_, limits)) => {
            fields["time_limit_ms"] = limits.time_ms.into();
            fields["memory_limit_mib"] = limits.memory_mib.into();
        }
        Err(failure) => add_failure(&mut fields, failure),
    }
    fields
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
    if let Some(failure) = &result.failure {
        add_failure(&mut fields, failure);
    }
    fields
}

fn add_failure(fields: &mut Value, failure: &Failure) {
    fields["message"] = failure.message.as_str().into();
    if let Some(Difference::At { printed, .. }) = failure.difference.as_deref() {
        fields["line"] = printed.line.into();
        fields["column"] = printed.column.into();
    }
    for (label, text) in &failure.details {
        fields[label] = text.as_str().into();
    }
}
