//! Counts what a search has compared and skipped, and says whether that is enough for a pass.

use super::trial_runner::{Skip, Tried};
use crate::model::{Failure, Label, Outcome, Reason, Verdict, counted};
use std::collections::HashSet;
use xxhash_rust::xxh3::xxh3_64;

/// The validator lets almost none through if it refuses this many for each that it accepts.
const MOST_REFUSED_PER_INPUT: usize = 30;
/// Runs are mostly repeats if there are this many for each different input.
const MOST_RUNS_PER_INPUT: usize = 5;
/// A search that its time has cut short needs this many different inputs to pass.
const ENOUGH_INPUTS: usize = 30;
/// Later inputs count as different, so that memory stays flat.
const MOST_REMEMBERED: usize = 100_000;

#[derive(Default)]
pub struct Tally {
    /// Those that were not skipped, repeats too.
    pub runs: usize,
    pub different_inputs: usize,
    /// The greatest size of an input that was run, and its name.
    pub largest_size: Option<(i128, String)>,
    pub too_slow: usize,
    pub crashed: usize,
    /// Those of a kind that the user has called invalid.
    pub dismissed: usize,
    first_crash: Option<Failure>,
    judged: usize,
    valid: usize,
    refused: usize,
    hashes: HashSet<u64>,
}

impl Tally {
    pub fn has_seen(&self, input: &[u8]) -> bool {
        self.hashes.contains(&xxh3_64(input))
    }

    pub fn note_validation(&mut self, is_valid: bool, refused: usize) {
        self.valid += usize::from(is_valid);
        self.refused += refused;
    }

    pub fn note_run(&mut self, tried: &Tried) {
        self.runs += 1;
        self.dismissed += usize::from(tried.kind.is_some() && tried.outcome.evidence().is_none());
        self.judged += usize::from(!matches!(tried.outcome, Outcome::Ran));
        self.different_inputs += usize::from(!self.has_seen(&tried.trial.text));
        if self.hashes.len() < MOST_REMEMBERED {
            self.hashes.insert(xxh3_64(&tried.trial.text));
        }
        self.largest_size = self.largest_size.take().max(tried.trial.largest_size());
    }

    pub fn note_skip(&mut self, skip: Skip) {
        match skip {
            Skip::TooSlow => self.too_slow += 1,
            Skip::Crashed(failure) => {
                self.crashed += 1;
                self.first_crash.get_or_insert(*failure);
            }
        }
    }

    pub fn is_hopeless(&self) -> bool {
        self.refused > 300 && self.is_starved()
    }

    pub fn is_mostly_repeats(&self) -> bool {
        MOST_RUNS_PER_INPUT * self.different_inputs <= self.runs
    }

    /// "3 that were too slow for the brute force", or blank.
    pub fn skipped(&self) -> String {
        let causes = [
            (self.too_slow, "where the reference was too slow"),
            (self.crashed, "where the reference failed"),
        ];
        let said = causes.iter().filter(|(count, _)| *count > 0);
        Vec::from_iter(said.map(|(count, cause)| format!("{} {cause}", counted(*count, "input"))))
            .join(", and ")
    }

    /// For a search in which nothing looked wrong. `could_go_on` says that more inputs were to be
    /// had: its runs or its time ran out, or its generator repeats itself.
    pub fn outcome(&self, could_go_on: bool) -> Outcome {
        if self.is_starved() {
            let all = counted(self.valid + self.refused, "input");
            let failure = Failure::error(format!(
                "the validator lets almost none through: {} of {all}",
                self.valid
            ));
            let hint = "tighten input.spec, or write a generator.rs that keeps the guarantee";
            return Outcome::Failed(failure.with(Label::Hint, hint));
        } else if self.runs + self.crashed == 0 {
            return Outcome::Failed(Failure::error("the brute force answered no input in time"));
        } else if self.judged == 0 && self.crashed == 0 {
            return Outcome::Ran;
        }
        let is_mostly_skipped = self.too_slow + self.crashed > self.runs;
        let is_too_short = could_go_on && self.different_inputs < ENOUGH_INPUTS;
        if !is_mostly_skipped && !is_too_short {
            return Outcome::Passed;
        }
        let cause = match (is_mostly_skipped, self.is_mostly_repeats()) {
            (true, _) => "most were skipped",
            (false, true) => "does the generator use its seed?",
            (false, false) => "give it more runs or more time, or make the reference quicker",
        };
        let message = format!(
            "it agrees on only {}; {cause}",
            counted(self.different_inputs, "different input")
        );
        let crash = self.first_crash.as_ref();
        let failure = Failure {
            input: crash.and_then(|it| it.input.clone()),
            ..Failure::new(Verdict::Ran, message)
        }
        .with(Label::Skipped, &self.skipped())
        .with(
            Label::Stderr,
            crash
                .and_then(|it| it.detail(Label::Stderr))
                .unwrap_or_default(),
        );
        Outcome::weigh(failure, &[Reason::FewInputs])
    }

    fn is_starved(&self) -> bool {
        self.refused > MOST_REFUSED_PER_INPUT * self.valid
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stress::trial::Trial;

    fn after(inputs: impl Iterator<Item = usize>, outcome: Outcome) -> Tally {
        let mut tally = Tally::default();
        for input in inputs {
            let trial = Trial {
                text: input.to_string().into(),
                seed: 0,
                size: 1,
                sample: None,
                is_near_a_sample: false,
            };
            tally.note_validation(true, 0);
            tally.note_run(&Tried {
                trial,
                outcome: outcome.clone(),
                answer: Vec::new(),
                kind: None,
                is_out_of_time: false,
            });
        }
        tally
    }

    #[test]
    fn a_pass_needs_enough_different_inputs_unless_no_more_were_asked_for() {
        let unsure = |count, could_go_on| {
            after(0..count, Outcome::Passed)
                .outcome(could_go_on)
                .reason()
                .is_some()
        };
        assert_eq!(
            [unsure(29, true), unsure(30, true), unsure(3, false)],
            [true, false, false]
        );
        let repeats = after((0..100).map(|run| run % 20), Outcome::Passed);
        assert_eq!(
            (
                repeats.runs,
                repeats.different_inputs,
                repeats.is_mostly_repeats()
            ),
            (100, 20, true)
        );
        assert!(matches!(
            after(0..50, Outcome::Ran).outcome(true),
            Outcome::Ran
        ));
    }

    #[test]
    fn a_search_that_skips_most_inputs_is_unsure_and_counts_them() {
        let mut tally = after(0..2, Outcome::Passed);
        tally.note_skip(Skip::TooSlow);
        tally.note_skip(Skip::Crashed(Box::new(Failure::error("crash"))));
        assert_eq!(tally.outcome(false).verdict(), Verdict::Accepted);
        tally.note_skip(Skip::TooSlow);
        assert_eq!(tally.outcome(false).reason(), Some(Reason::FewInputs));
        assert_eq!(
            tally.skipped(),
            "2 inputs where the reference was too slow, and 1 input where the reference failed"
        );
    }

    #[test]
    fn a_validator_may_refuse_thirty_for_each_input() {
        let mut tally = after(0..10, Outcome::Passed);
        tally.note_validation(false, 300);
        assert!(!tally.is_hopeless() && !tally.outcome(false).is_failed());
        tally.note_validation(false, 1);
        assert!(tally.is_hopeless() && tally.outcome(false).is_failed());
    }

    #[test]
    fn memory_stays_flat() {
        let tally = after(0..MOST_REMEMBERED + 5, Outcome::Passed);
        assert_eq!(
            (tally.hashes.len(), tally.different_inputs),
            (MOST_REMEMBERED, MOST_REMEMBERED + 5)
        );
    }
}
