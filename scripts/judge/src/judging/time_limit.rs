//! A generated input that breaks the time limit is run again alone, with more time.
//!
//! The other cores' work slows a run down, and the judge's machine may be faster than this one.

use super::case_run::Provenance;
use super::submission::Submission;
use crate::model::{CaseResult, Failure, Limits, Outcome, Reason, Verdict};
use crate::run::Runner;
use std::path::Path;

impl Submission<'_> {
    pub fn has_used_its_time(&self, result: &CaseResult) -> bool {
        result.outcome.is_failed()
            && result.verdict() == Verdict::TimeLimit
            && result.cost.cpu >= self.limits.time()
    }

    /// Up to one and a half times the limit, the outcome is unsure. Nothing else may be running.
    pub fn judge_alone(
        &self,
        runner: &mut Runner,
        input: &Path,
        expected: Option<&Path>,
        provenance: Provenance,
    ) -> CaseResult {
        let limit_ms = self.limits.time_ms;
        let patient = Self {
            limits: Limits {
                time_ms: limit_ms * 3 / 2,
                ..self.limits
            },
            ..self.clone()
        };
        let mut result = patient.judge(runner, input, expected, provenance);
        let message = format!("used more than {limit_ms} ms of CPU time");
        match result.outcome.evidence_mut() {
            Some(failure) if failure.verdict == Verdict::TimeLimit => failure.message = message,
            None if result.cost.cpu > self.limits.time() => {
                let message = format!(
                    "{message}: {} ms, when it ran alone",
                    result.cost.cpu.as_millis()
                );
                let failure = Failure {
                    input: super::answer::preview(input),
                    ..Failure::new(Verdict::TimeLimit, message)
                };
                result.outcome = Outcome::weigh(failure, &[Reason::NearTheLimit]);
            }
            _ => {}
        }
        result
    }
}
