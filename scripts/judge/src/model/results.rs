//! What judging returns, and every view renders.

use super::failure::Failure;
use super::limits::{Cost, Limits};
use super::score::Score;
use super::verdict::Verdict;

#[derive(Default)]
pub struct CaseResult {
    pub name: String,
    pub cost: Cost,
    pub stderr_bytes: u64,
    /// A comparison, a checker or an interactor accepted the answer.
    pub is_accepted: bool,
    /// A case that has failed has none.
    pub score: Option<Score>,
    pub failure: Option<Failure>,
    /// It is shown as a failure is, and counts for nothing: an answer that may be right too, or
    /// a failure on an input that the statement may not allow.
    pub doubt: Option<Failure>,
    /// Kept only when they were asked for.
    pub streams: Option<Streams>,
}

/// All that went into a run and came out of it.
#[derive(Default)]
pub struct Streams {
    pub input: String,
    pub expected: Option<String>,
    pub stdout: Option<String>,
    pub exchange: Option<String>,
    pub stderr: String,
    /// What a checker or an interactor said when it accepted.
    pub referee: String,
}

#[derive(Default)]
pub struct ProblemResult {
    pub name: String,
    /// The limits that it ran under, if it could run.
    pub limits: Option<Limits>,
    pub cases: Vec<CaseResult>,
    /// Those that ran, up to the first that failed.
    pub extremes: Vec<CaseResult>,
    /// A failure of the whole problem.
    pub failure: Option<Failure>,
    /// Nothing could run it.
    pub is_only_built: bool,
    pub is_scored: bool,
    pub warnings: Vec<String>,
    pub rustc_warnings: String,
}

impl Streams {
    /// How much of each stream is kept.
    pub const KEPT_BYTES: usize = 64 << 10;
}

impl CaseResult {
    pub fn verdict(&self) -> Verdict {
        match self.shown_failure() {
            Some(failure) => failure.verdict,
            None if self.is_accepted => Verdict::Accepted,
            None => Verdict::Ran,
        }
    }

    pub fn shown_failure(&self) -> Option<&Failure> {
        self.failure.as_ref().or(self.doubt.as_ref())
    }

    /// The slowest time and the largest memory of any of them.
    pub fn peak(cases: &[Self]) -> Cost {
        cases
            .iter()
            .map(|case| case.cost)
            .fold(Cost::default(), Cost::max)
    }
}

impl ProblemResult {
    pub fn failed(name: &str, failure: Failure) -> Self {
        Self {
            name: name.into(),
            failure: Some(failure),
            ..Self::default()
        }
    }

    /// Each failure, with its case unless it is the whole problem's.
    pub fn failures(&self) -> impl Iterator<Item = (Option<&str>, &Failure)> {
        let cases = self.cases.iter().chain(&self.extremes);
        let of_cases = cases.filter_map(|case| Some((Some(&*case.name), case.failure.as_ref()?)));
        of_cases.chain(self.failure.iter().map(|failure| (None, failure)))
    }

    pub fn verdict(&self) -> Verdict {
        match self.failures().next() {
            Some((_, failure)) => failure.verdict,
            None if self.is_only_built => Verdict::Built,
            None if self.cases.iter().any(|case| case.doubt.is_some()) => Verdict::Ran,
            None if self.passed() > 0 => Verdict::Accepted,
            None => Verdict::Ran,
        }
    }

    /// Of the stored cases, if each has a score.
    pub fn total_score(&self) -> Option<Score> {
        Score::total(self.cases.iter().map(|case| case.score)).filter(|_| !self.cases.is_empty())
    }

    /// How many stored cases were accepted.
    pub fn passed(&self) -> usize {
        self.cases
            .iter()
            .filter(|case| case.verdict() == Verdict::Accepted)
            .count()
    }
}

/// Stored cases that passed, and failures of any kind.
pub fn totals(results: &[ProblemResult]) -> (usize, usize) {
    let passed = results.iter().map(ProblemResult::passed).sum();
    (
        passed,
        results.iter().flat_map(ProblemResult::failures).count(),
    )
}
