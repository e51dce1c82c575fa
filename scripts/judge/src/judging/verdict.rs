//! From one input to its outcome. Every command's verdicts come from here.

use super::answer::{preview, whole};
use super::case_run::{CaseRun, Provenance};
use super::dismissed;
use super::overflow::examine_overflow;
use super::submission::Submission;
use crate::model::Verdict;
use crate::model::{CaseResult, Failure, Label, Outcome, Reason, Streams};
use crate::run::OUTPUT;
use crate::run::Runner;
use crate::text;
use std::path::Path;

impl Submission<'_> {
    /// Judges the clean text in the file `input`. The result has no name.
    pub fn judge(
        &self,
        runner: &mut Runner,
        input: &Path,
        expected: Option<&Path>,
        provenance: Provenance,
    ) -> CaseResult {
        let mut case_run = CaseRun::new(self, runner, input, expected);
        let outcome = case_run.run_and_judge().unwrap_or_else(|failure| {
            let failure = Failure {
                input: preview(input),
                ..failure
            };
            let failure = examine_overflow(&mut case_run, failure, provenance);
            self.weigh(failure, &case_run.reasons, provenance)
        });
        let mut result = CaseResult {
            outcome,
            ..case_run.result
        };
        if let Outcome::Unsure(Reason::Assumed, failure) = &result.outcome {
            let printed = expected.and_then(|_| preview(&runner.path(OUTPUT)));
            let answers = [expected.and_then(preview), printed].map(|it| {
                it.filter(|_| failure.verdict == Verdict::WrongAnswer)
                    .unwrap_or_default()
            });
            let kind = dismissed::kind_of(failure, [&answers[0], &answers[1]], self.assumptions());
            result.kind = Some(kind);
            if dismissed::of(self.workspace, &self.problem().name).contains(&kind) {
                result.outcome = Outcome::Ran;
            }
        }
        if let Some(streams) = &mut result.streams {
            streams.input = whole(input).unwrap_or_default();
            streams.expected = expected
                .and_then(|path| text::start_of(text::open(path).ok()?, Streams::KEPT_BYTES).ok());
        }
        result
    }

    /// Adds what the input's provenance leaves open to the run's own `reasons`.
    pub fn weigh(&self, failure: Failure, reasons: &[Reason], provenance: Provenance) -> Outcome {
        let assumed = if provenance == Provenance::Spec {
            self.assumptions()
        } else {
            &[]
        };
        let mut reasons = reasons.to_vec();
        reasons.extend((!assumed.is_empty()).then_some(Reason::Assumed));
        match Outcome::weigh(failure, &reasons) {
            Outcome::Unsure(Reason::Assumed, failure) => Outcome::Unsure(
                Reason::Assumed,
                failure.with(Label::Assumed, &assumed.join("\n")),
            ),
            outcome => outcome,
        }
    }
}
