//! How long a search goes on, and how its sizes climb.

use super::pace::LARGEST_SIZE;
use crate::judging::Submission;
use crate::model::NextStep;
use crate::model::Profile;
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Schedule {
    pub seed: u64,
    pub runs: usize,
    pub time: Duration,
}

impl Schedule {
    pub const USUAL: Self = Self {
        seed: 1,
        runs: 1000,
        time: Duration::from_secs(3),
    };
    /// For before an export, which someone waits for.
    pub const SHORT: Self = Self {
        time: Duration::from_secs(1),
        ..Self::USUAL
    };

    /// For two versions that are both too slow for large inputs.
    pub const SMALL: Self = Self {
        runs: 500,
        ..Self::SHORT
    };

    /// Sizes climb from 1 to 100 and start again; with fewer runs, they climb faster.
    pub fn size(self, run: usize) -> usize {
        let steps = self.runs.min(LARGEST_SIZE);
        1 + run % steps * (LARGEST_SIZE - 1) / (steps - 1).max(1)
    }

    /// How many of the first runs go to the tiniest inputs.
    pub fn tiny_runs(self) -> usize {
        self.runs.min(Self::USUAL.runs) / 5
    }

    /// A search of a few runs is meant to be quick.
    pub fn goes_on_to_large_inputs(self) -> bool {
        self.runs >= Self::USUAL.runs
    }

    /// A command that makes the same trials, through the one with the index `run`.
    pub fn command_to_repeat(self, submission: &Submission, run: usize) -> NextStep {
        let seed = self.seed.to_string();
        let runs = self.runs.min(Self::USUAL.runs).max(run + 1).to_string();
        let mut args = vec![
            &*submission.problem().name,
            "--seed",
            &seed,
            "--runs",
            &runs,
        ];
        args.extend((submission.program.profile == Profile::Debug).then_some("--debug"));
        NextStep::repeat("stress", &args)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_reach_100_in_any_number_of_runs() {
        let sizes = |runs, picked: [usize; 3]| {
            picked.map(|run| {
                Schedule {
                    runs,
                    ..Schedule::USUAL
                }
                .size(run)
            })
        };
        assert_eq!(sizes(1000, [0, 99, 100]), [1, 100, 1]);
        assert_eq!(sizes(4, [0, 1, 3]), [1, 34, 100]);
    }

    #[test]
    fn a_short_search_has_fewer_tiny_inputs_and_no_large_ones() {
        let plan = |runs| {
            let schedule = Schedule {
                runs,
                ..Schedule::USUAL
            };
            (schedule.tiny_runs(), schedule.goes_on_to_large_inputs())
        };
        assert_eq!(
            [50, 1000, 9999].map(plan),
            [(10, false), (200, true), (200, true)]
        );
    }
}
