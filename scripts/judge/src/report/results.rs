//! The report that people read: a table, the failures, the warnings and the totals.

use super::failure::{render_case, render_failure};
use super::style::{Style, escape};
use super::table::{Row, cost_cells, table};
use crate::model::{
    CaseResult, Cost, Failure, Label, Limits, ProblemResult, Profile, counted, usage,
};

#[derive(Clone, Copy)]
pub struct Report {
    pub style: Style,
    /// Every case is listed, and more failures are explained.
    pub is_detailed: bool,
    pub profile: Profile,
}

impl Report {
    pub fn plain(style: Style) -> Self {
        Self {
            style,
            is_detailed: false,
            profile: Profile::Release,
        }
    }

    /// What is known before the extremes run.
    pub fn stored(self, results: &[ProblemResult]) -> String {
        let mut rows = Vec::new();
        for result in results
            .iter()
            .filter(|it| !it.cases.is_empty() || it.failure.is_some() || it.is_only_built)
        {
            let limits = result.limits.filter(|_| !result.is_only_built);
            let count = limits.map(|_| format!("{}/{}", result.passed(), result.cases.len()));
            rows.push(Row {
                verdict: result.verdict(),
                name: result.name.clone(),
                count: count.unwrap_or_default(),
                cost: limits.map(|_| CaseResult::peak(&result.cases)),
                limits,
            });
            rows.extend(
                result
                    .cases
                    .iter()
                    .filter(|_| self.is_detailed && !result.is_scored)
                    .map(Row::of_case),
            );
        }
        let mut blocks = Vec::new();
        let mut explained: Vec<&Failure> = Vec::new();
        for result in results {
            blocks.extend(self.cases(result, &result.cases));
            // One broken manifest fails every problem in the same words.
            if let Some(failure) = &result.failure
                && !explained.iter().any(|other| {
                    other.message == failure.message && other.details == failure.details
                })
            {
                explained.push(failure);
                blocks.push(render_failure(&result.name, failure, self.style));
            }
        }
        table(&rows, self.style) + &spaced(&blocks)
    }

    /// The extremes of the problems whose stored cases have passed.
    pub fn extremes(self, results: &[&ProblemResult]) -> String {
        let mut rows = Vec::new();
        let mut blocks = Vec::new();
        for result in results {
            if let Some(last) = result.extremes.last() {
                let doubt = if last.doubt.is_some() {
                    ", doubtful"
                } else {
                    ""
                };
                let count = counted(result.extremes.len(), "extreme") + doubt;
                let cost = Some(CaseResult::peak(&result.extremes));
                rows.push(Row {
                    verdict: last.verdict(),
                    name: result.name.clone(),
                    count,
                    cost,
                    limits: result.limits,
                });
            }
            // Whole extremes would flood the screen, so only one that was asked for is shown.
            let shown = if result.cases.is_empty() {
                0
            } else {
                result
                    .extremes
                    .iter()
                    .take_while(|it| it.shown_failure().is_none())
                    .count()
            };
            rows.extend(
                result
                    .extremes
                    .iter()
                    .filter(|case| case.streams.is_some())
                    .map(Row::of_case),
            );
            blocks.extend(self.cases(result, &result.extremes[shown..]));
            blocks.extend(
                result
                    .failure
                    .iter()
                    .map(|failure| render_failure(&result.name, failure, self.style)),
            );
        }
        table(&rows, self.style) + &spaced(&blocks)
    }

    /// What was doubted of a problem that has not failed.
    pub fn doubts(self, result: &ProblemResult) -> String {
        if result.verdict().is_failure() {
            return String::new();
        }
        [
            self.cases(result, &result.cases),
            self.cases(result, &result.extremes),
        ]
        .concat()
        .concat()
    }

    /// The first failure of a problem.
    pub fn first_failure(self, result: &ProblemResult) -> String {
        match result.failures().next() {
            Some((Some(case), failure)) => {
                let failure = self.with_rerun(result, case, failure, true);
                render_failure(
                    &format!("{}, case {case}", result.name),
                    &failure,
                    self.style,
                )
            }
            Some((None, failure)) => render_failure(&result.name, failure, self.style),
            None => String::new(),
        }
    }

    /// A block for each case whose streams were kept, and for the first that failed.
    fn cases(self, result: &ProblemResult, cases: &[CaseResult]) -> Vec<String> {
        let most_explained = if self.is_detailed && !result.is_scored {
            3
        } else {
            1
        };
        let mut blocks = Vec::new();
        let mut failed = 0;
        let mut unexplained = 0;
        // A failure is explained before a doubt.
        let has_failure = cases.iter().any(|case| case.failure.is_some());
        for case in cases {
            let failure = case
                .shown_failure()
                .filter(|_| case.failure.is_some() || !has_failure);
            failed += usize::from(failure.is_some());
            if case.streams.is_some() || (failure.is_some() && failed <= most_explained) {
                let failure = failure
                    .map(|failure| self.with_rerun(result, &case.name, failure, failed == 1));
                let subject = format!("{}, case {}", result.name, case.name);
                blocks.push(render_case(
                    &subject,
                    case.verdict(),
                    failure.as_ref(),
                    case.streams.as_ref(),
                    self.style,
                ));
            } else {
                unexplained += usize::from(case.failure.is_some());
            }
        }
        if let Some(last) = blocks.last_mut().filter(|_| unexplained > 0) {
            let more = format!(
                "    and {} of {}",
                counted(unexplained, "more failed case"),
                escape(&result.name)
            );
            *last += &(self.style.dim(&more) + "\n");
        }
        blocks
    }

    fn with_rerun(
        self,
        result: &ProblemResult,
        case: &str,
        failure: &Failure,
        is_first: bool,
    ) -> Failure {
        let mut args = vec![result.name.as_str(), "--case", case];
        args.extend((self.profile == Profile::Debug).then_some("--debug"));
        let failure = failure
            .clone()
            .with(Label::Rerun, &usage::command("check", &args));
        failure.with(
            Label::Rustc,
            if is_first { &result.rustc_warnings } else { "" },
        )
    }

    pub fn warnings(self, name: &str, warnings: &[String]) -> String {
        let line = |warning: &String| {
            format!(
                "{} {}: {}\n",
                self.style.caution("warning:"),
                escape(name),
                escape(warning)
            )
        };
        warnings.iter().map(line).collect()
    }
}

fn spaced(blocks: &[String]) -> String {
    if blocks.is_empty() {
        String::new()
    } else {
        format!("\n{}\n", blocks.join("\n"))
    }
}

pub fn totals_line((passed, failed): (usize, usize)) -> String {
    format!("{passed} passed, {failed} failed\n")
}

/// What one run used, against the limits.
pub fn cost_line(cost: Cost, limits: Limits) -> String {
    let [time, memory] = cost_cells(cost);
    format!(
        "{time} / {} ms, {memory} / {} MiB",
        limits.time_ms, limits.memory_mib
    )
}
