//! Judges one program on one input of an interactive problem.

use super::case_run::CaseRun;
use super::submission::Submission;
use super::{answer, scoring};
use crate::model::{Failure, Label, Language, Outcome, Program, Tool, Verdict};
use crate::run::{Conversation, EXPECTED, OUTPUT, ends_of};
use crate::text;

impl CaseRun<'_> {
    /// Runs the program in the way that its problem has.
    pub fn run_and_judge(&mut self) -> Result<Outcome, Failure> {
        let Submission { helpers, task, .. } = self.submission;
        let tester = helpers
            .tool
            .as_ref()
            .filter(|_| task.problem.tool == Some(Tool::Tester));
        match (&helpers.interactor, tester) {
            (Some(interactor), _) => self.converse(interactor),
            (None, Some(tester)) => self.meet_tester(tester),
            (None, None) => self.run(),
        }
    }

    fn converse(&mut self, interactor: &Program) -> Result<Outcome, Failure> {
        let mut conversation = self.talk(interactor, false)?;
        let backtrace = self.record(&mut conversation.solution);
        let judged = answer::of_conversation(self.submission.problem(), &conversation, interactor)
            .and_then(|()| self.conclude(&conversation, interactor));

        let is_slow = judged
            .as_ref()
            .is_err_and(|failure| failure.verdict == Verdict::TimeLimit);
        let wants_log = !is_slow && (judged.is_err() || self.submission.is_verbose);
        // The verdict stays that of the first run, which the relay did not slow down.
        if wants_log && !conversation.is_logged_whole {
            conversation.exchange = self.talk(interactor, true)?.exchange;
        }
        if let Some(streams) = &mut self.result.streams {
            streams.exchange = Some(conversation.exchange.clone());
        }
        judged.map_err(|failure| {
            failure
                .with(Label::Backtrace, &backtrace)
                .with(Label::Exchange, &ends_of(&conversation.exchange))
        })
    }

    fn talk(&mut self, interactor: &Program, logs_all: bool) -> anyhow::Result<Conversation> {
        let input = self.input.to_string_lossy();
        let mut args = vec![&*input];
        // The others are called as testlib expects.
        if interactor.language() != Some(Language::Rust) {
            args.push(OUTPUT);
            if let Some(expected) = self.expected {
                self.runner.stage(&mut text::open(expected)?, EXPECTED)?;
                args.push(EXPECTED);
            }
        }
        self.runner.stage(&mut std::io::empty(), OUTPUT)?;
        let Submission {
            program, limits, ..
        } = self.submission;
        self.runner
            .converse(program, interactor, &args, *limits, logs_all)
    }

    /// After the interactor has accepted.
    fn conclude(
        &mut self,
        conversation: &Conversation,
        interactor: &Program,
    ) -> Result<Outcome, Failure> {
        let said = &conversation.interactor.stderr;
        self.note_acceptance(said);
        let is_scored = self.submission.problem().is_scored();
        // An interactor that writes an output leaves the verdict to whoever reads that.
        if self.submission.helpers.checker.is_some()
            || (!is_scored && self.runner.path(OUTPUT).metadata()?.len() > 0)
        {
            return self.judge_output(&conversation.solution);
        }
        if is_scored {
            self.result.score = Some(scoring::of_referee(
                interactor,
                &conversation.interactor,
                said,
            )?);
        }
        Ok(Outcome::Passed)
    }

    /// With AtCoder's `tester` as the other side.
    fn meet_tester(&mut self, tester: &Program) -> Result<Outcome, Failure> {
        let Submission {
            program, limits, ..
        } = self.submission;
        let mut tested = self.runner.test(program, tester, self.input, *limits)?;
        let backtrace = self.record(&mut tested.solution);
        if let Some(streams) = &mut self.result.streams {
            streams.exchange = answer::whole(&self.runner.path(OUTPUT));
        }
        let scored = scoring::of_tool(tester, &tested.tester, &tested.tester.stderr);
        // A solution that crashes on being hung up on has been rejected first.
        let own_fault = tested
            .solution
            .failure()
            .filter(|_| !tested.was_hung_up || scored.is_ok());
        let score = own_fault.map_or(scored, Err).map_err(|failure| {
            failure
                .with(Label::Stderr, &ends_of(&tested.solution.stderr))
                .with(Label::Backtrace, &backtrace)
        })?;
        self.result.score = Some(score);
        Ok(Outcome::Passed)
    }
}
