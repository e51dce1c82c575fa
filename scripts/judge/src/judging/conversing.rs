//! Judges one program on one input of an interactive problem.

use super::submission::{Submission, note_acceptance};
use super::{answer, scoring};
use crate::model::{CaseResult, Failure, Label, Language, Program, Verdict};
use crate::run::{EXPECTED, OUTPUT, Runner, ends_of};
use crate::text;
use std::path::Path;

impl Submission<'_> {
    pub(super) fn converse(
        &self,
        runner: &mut Runner,
        interactor: &Program,
        input: &Path,
        expected: Option<&Path>,
        result: &mut CaseResult,
    ) -> Result<(), Failure> {
        let input_name = input.to_string_lossy();
        let mut args = vec![&*input_name];
        // The others are called as testlib expects.
        if interactor.language() != Some(Language::Rust) {
            args.push(OUTPUT);
            if let Some(expected) = expected {
                runner.stage(&mut text::open(expected)?, EXPECTED)?;
                args.push(EXPECTED);
            }
        }
        let converse = |runner: &mut Runner, logs_all| {
            runner.stage(&mut std::io::empty(), OUTPUT)?;
            runner.converse(&self.program, interactor, &args, self.limits, logs_all)
        };
        let mut conversation = converse(runner, false)?;
        let backtrace = self.record(&mut conversation.solution, result);
        let judged =
            answer::of_conversation(self.problem(), &conversation, interactor).and_then(|()| {
                let said = &conversation.interactor.stderr;
                note_acceptance(result, said);
                let is_scored = self.problem().is_scored();
                // An interactor that writes an output leaves the verdict to whoever reads that.
                if self.helpers.checker.is_some()
                    || (!is_scored && runner.path(OUTPUT).metadata()?.len() > 0)
                {
                    return self.judge_output(
                        runner,
                        input,
                        expected,
                        &conversation.solution,
                        result,
                    );
                }
                if is_scored {
                    result.score = Some(scoring::of_referee(
                        interactor,
                        &conversation.interactor,
                        said,
                    )?);
                }
                result.is_accepted = true;
                Ok(())
            });
        let is_slow = judged
            .as_ref()
            .is_err_and(|failure| failure.verdict == Verdict::TimeLimit);
        let wants_log = !is_slow && (judged.is_err() || self.is_verbose);
        // The verdict stays that of the first run, which the relay did not slow down.
        if wants_log && !conversation.is_logged_whole {
            conversation.exchange = converse(runner, true)?.exchange;
        }
        if let Some(streams) = &mut result.streams {
            streams.exchange = Some(conversation.exchange.clone());
        }
        judged.map_err(|failure| {
            let failure = failure
                .with(Label::Backtrace, &backtrace)
                .with(Label::Exchange, &ends_of(&conversation.exchange));
            self.with_overflow_hint(failure, &conversation.solution)
        })
    }

    /// With AtCoder's `tester` as the other side.
    pub(super) fn meet_tester(
        &self,
        runner: &mut Runner,
        tester: &Program,
        input: &Path,
        result: &mut CaseResult,
    ) -> Result<(), Failure> {
        let mut tested = runner.test(&self.program, tester, input, self.limits)?;
        let backtrace = self.record(&mut tested.solution, result);
        if let Some(streams) = &mut result.streams {
            streams.exchange = answer::whole(&runner.path(OUTPUT));
        }
        let scored = scoring::of_tool(tester, &tested.tester, &tested.tester.stderr);
        // A solution that crashes on being hung up on has been rejected first.
        let own_fault = tested
            .solution
            .failure()
            .filter(|_| !tested.was_hung_up || scored.is_ok());
        let score = own_fault.map_or(scored, Err).map_err(|failure| {
            let failure = failure
                .with(Label::Stderr, &ends_of(&tested.solution.stderr))
                .with(Label::Backtrace, &backtrace);
            self.with_overflow_hint(failure, &tested.solution)
        })?;
        result.score = Some(score);
        result.is_accepted = true;
        Ok(())
    }
}
