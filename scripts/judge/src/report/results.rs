//! The report that people read: a table, the failures, the warnings and the totals.

use super::causes::{also, by_cause};
use super::failure::{render_case, render_failure, render_other_kinds};
use super::style::{Style, escape};
use super::table::{Row, cost_cells, table};
use crate::model::{Basis, Case};
use crate::model::{
    CaseResult, Cost, Detail, Failure, Label, Limits, NextStep, Outcome, ProblemResult, Profile,
    Searched, Totals, counted,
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
            .filter(|it| !it.cases.is_empty() || it.own.is_failed() || it.is_only_built)
        {
            let limits = result.limits.filter(|_| !result.is_only_built);
            let count = limits.map(|_| format!("{}/{}", result.passed(), result.cases.len()));
            rows.push(Row {
                verdict: result.verdict(),
                unsure: CaseResult::fold(&result.cases).reason(),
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
                    // The screen has few rows, and the failures follow in full.
                    .filter(|case| !self.style.has_keys || case.streams.is_some())
                    .map(Row::of_case),
            );
        }
        let mut blocks = Vec::new();
        let mut explained: Vec<&Failure> = Vec::new();
        for result in results {
            blocks.extend(self.cases(result, &result.cases));
            // One broken manifest fails every problem in the same words.
            if let Some(failure) = result.own.failure()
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

    /// Of the problems that were not judged again, only the unsure ones need a line.
    pub fn remembered(self, results: &[ProblemResult]) -> String {
        let line = |result: &ProblemResult| {
            let reason = result.outcome().reason()?;
            let verdict = self.style.outcome(result.verdict(), Some(reason));
            let words = self.style.caution(&format!("unsure: {}", reason.words()));
            Some(format!(
                "{verdict} {}  remembered, {words}\n",
                escape(&result.name)
            ))
        };
        results.iter().filter_map(line).collect()
    }

    /// The extremes of the problems whose stored cases have passed.
    pub fn extremes(self, results: &[&ProblemResult]) -> String {
        let mut rows = Vec::new();
        let mut blocks = Vec::new();
        let mut proofs = String::new();
        for result in results {
            let outcome = CaseResult::fold(&result.extremes);
            if result.has_valid_extremes && outcome.evidence().is_none() {
                let answered = result
                    .extremes
                    .iter()
                    .filter(|it| it.name != Case::LEAKS)
                    .count();
                let words = Basis::Validity.words(answered).unwrap_or_default();
                proofs += &format!("    {}  {words}\n", escape(&result.name));
            }
            if !result.extremes.is_empty() {
                rows.push(Row {
                    verdict: outcome.verdict(),
                    unsure: outcome.reason(),
                    name: result.name.clone(),
                    count: counted(result.extremes.len(), "extreme"),
                    cost: Some(CaseResult::peak(&result.extremes)),
                    limits: result.limits,
                });
            }
            let verbose = || result.extremes.iter().filter(|case| case.streams.is_some());
            rows.extend(verbose().map(Row::of_case));
            // Whole extremes would flood the screen, so only one that was asked for is shown.
            if result.cases.is_empty() {
                blocks.extend(self.cases(result, &result.extremes));
            } else {
                blocks.extend(self.causes(result, &result.extremes));
            }
            blocks.extend(
                result
                    .own
                    .failure()
                    .map(|it| render_failure(&result.name, it, self.style)),
            );
        }
        table(&rows, self.style) + &proofs + &spaced(&blocks)
    }

    /// What came of the generated inputs. Tiny ones that only ran are not worth a line.
    pub fn search(self, result: &ProblemResult) -> String {
        let Some(Searched {
            case,
            inputs,
            basis,
            others,
        }) = &result.search
        else {
            return String::new();
        };
        match (case.outcome.evidence(), basis.words(*inputs)) {
            (Some(_), _) => spaced(&[self.explained(result, None, &case.outcome)
                + &render_other_kinds(&result.name, others, self.style)]),
            (None, Some(words)) => format!(
                "{} {}  {words}\n",
                self.style.verdict(case.verdict()),
                escape(&result.name)
            ),
            (None, None) => String::new(),
        }
    }

    /// The first failure of a problem, or else the first thing that is unsure.
    pub fn gravest(self, result: &ProblemResult) -> String {
        let is_it = |(_, outcome): &(_, &Outcome)| {
            std::ptr::eq(*outcome, result.outcome()) && outcome.evidence().is_some()
        };
        let found = result.outcomes().find(is_it);
        found.map_or(String::new(), |(case, outcome)| {
            self.explained(result, case, outcome)
        })
    }

    /// A block for each case whose streams were kept, or else for the first causes.
    fn cases(self, result: &ProblemResult, cases: &[CaseResult]) -> Vec<String> {
        if cases.iter().all(|case| case.streams.is_none()) {
            return self.causes(result, cases);
        }
        let first_wrong = cases
            .iter()
            .position(|case| case.outcome.evidence().is_some());
        let shown = cases.iter().enumerate();
        shown
            .map(|(place, case)| self.block(result, &[case], Some(place) == first_wrong))
            .collect()
    }

    fn causes(self, result: &ProblemResult, cases: &[CaseResult]) -> Vec<String> {
        let most_explained = if self.is_detailed && !result.is_scored {
            3
        } else {
            1
        };
        let groups = by_cause(cases);
        let (explained, others) = groups.split_at(groups.len().min(most_explained));
        let shown = explained.iter().enumerate();
        let mut blocks: Vec<_> = shown
            .map(|(place, group)| self.block(result, group, place == 0))
            .collect();
        let failed = others
            .iter()
            .flatten()
            .filter(|case| case.outcome.is_failed())
            .count();
        let unsure = others.iter().flatten().count() - failed;
        for (count, noun) in [(failed, "more failed case"), (unsure, "more unsure case")] {
            if let Some(last) = blocks.last_mut().filter(|_| count > 0) {
                let more = format!(
                    "    and {} of {}",
                    counted(count, noun),
                    escape(&result.name)
                );
                *last += &(self.style.dim(&more) + "\n");
            }
        }
        blocks
    }

    /// The first case of a group stands for all.
    fn block(self, result: &ProblemResult, group: &[&CaseResult], is_first: bool) -> String {
        let case = group[0];
        let mut outcome = self.with_rerun(result, Some(&case.name), &case.outcome, is_first);
        if let Some(failure) = outcome.evidence_mut().filter(|_| group.len() > 1) {
            failure.details.insert(
                0,
                Detail {
                    label: Label::Also,
                    text: also(group),
                    step: None,
                },
            );
        }
        let subject = format!("{}, case {}", result.name, case.name);
        render_case(&subject, &outcome, case.streams.as_ref(), self.style)
    }

    fn explained(self, result: &ProblemResult, case: Option<&str>, outcome: &Outcome) -> String {
        let subject = case.map_or(result.name.clone(), |case| {
            format!("{}, case {case}", result.name)
        });
        render_case(
            &subject,
            &self.with_rerun(result, case, outcome, case.is_some()),
            None,
            self.style,
        )
    }

    fn with_rerun(
        self,
        result: &ProblemResult,
        case: Option<&str>,
        outcome: &Outcome,
        is_first: bool,
    ) -> Outcome {
        let mut outcome = outcome.clone();
        let is_stored = result.cases.iter().any(|it| Some(&*it.name) == case);
        let is_the_first_failure = is_first && outcome.is_failed();
        if let Some(failure) = outcome.evidence_mut() {
            let mut shown = failure.clone();
            if let Some(case) = case {
                let mut args = vec![&*result.name, "--case", case];
                args.extend((self.profile == Profile::Debug).then_some("--debug"));
                shown = shown.with_step(Label::Rerun, NextStep::repeat("check", &args));
            }
            if is_the_first_failure && !is_stored && shown.input.is_some() {
                shown = shown.with_step(Label::Case, NextStep::KeepInput);
            }
            if is_the_first_failure {
                shown = shown.with(Label::Rustc, &result.rustc_warnings);
            }
            *failure = shown;
        }
        outcome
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

pub fn totals_lines(totals: Totals) -> String {
    let mut lines = String::new();
    for (count, word) in [(totals.unsure, "unsure"), (totals.remembered, "remembered")] {
        if count > 0 {
            lines += &format!("{count} {word}\n");
        }
    }
    lines + &format!("{} passed, {} failed\n", totals.passed, totals.failed)
}

/// What one run used, against the limits.
pub fn cost_line(cost: Cost, limits: Limits) -> String {
    let [time, memory] = cost_cells(cost);
    format!(
        "{time} / {} ms, {memory} / {} MiB",
        limits.time_ms, limits.memory_mib
    )
}
