//! What judging returns, and every view renders.

use super::case::Case;
use super::failure::Failure;
use super::limits::{Cost, Limits};
use super::outcome::{Outcome, Summary};
use super::program::Ingredients;
use super::score::Score;
use super::verdict::Verdict;
use super::words::counted;

#[derive(Default)]
pub struct CaseResult {
    pub name: String,
    pub cost: Cost,
    pub stderr_bytes: u64,
    pub outcome: Outcome,
    /// A case that has failed has none.
    pub score: Option<Score>,

    /// Kept only when they were asked for.
    pub streams: Option<Streams>,
    /// Under an `assume`, equal for the inputs on which the programs go wrong in the same way.
    pub kind: Option<u64>,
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
    /// What came of generated inputs, after the extremes.
    pub search: Option<Searched>,
    /// What became of the whole problem, apart from its inputs.
    pub own: Outcome,
    /// Nothing could run it.
    pub is_only_built: bool,
    pub is_scored: bool,
    /// It has an `input.spec` that cannot be used yet.
    pub lacks_extremes: bool,
    /// The checker has judged whether the extremes' answers are valid.
    pub has_valid_extremes: bool,
    pub warnings: Vec<String>,
    pub rustc_warnings: String,
    pub made_of: Ingredients,
    /// It was not judged again, and this was its verdict. It then has no cases.
    pub remembered: Option<Verdict>,
}

impl Streams {
    /// How much of each stream is kept.
    pub const KEPT_BYTES: usize = 64 << 10;
}

/// Many generated inputs, as one result.
pub struct Searched {
    /// With the least input that looks wrong, if any does.
    pub case: CaseResult,
    pub inputs: usize,
    pub basis: Basis,
    /// Under an `assume`, the least inputs of other kinds that look wrong.
    pub others: Vec<Outcome>,
}

/// What a search judged its answers by.
#[derive(Clone, Copy, PartialEq)]
pub enum Basis {
    Nothing,
    BruteForce,
    EarlierVersion,
    /// It can tell the best answer.
    Checker,
    /// The checker, as far as it can tell without a jury's answer.
    Validity,
}

impl Basis {
    /// What so many passed inputs prove.
    pub fn words(self, inputs: usize) -> Option<String> {
        let against = |reference| Some(format!("{} against {reference}", counted(inputs, "input")));
        match self {
            Self::Nothing => None,
            Self::BruteForce => against("the brute force"),
            Self::EarlierVersion => against("an earlier version"),
            Self::Checker => against("the checker"),
            Self::Validity => {
                let verb = if inputs == 1 { "is" } else { "are" };
                Some(format!(
                    "{} {verb} valid by the checker",
                    counted(inputs, "answer")
                ))
            }
        }
    }
}

pub struct Totals {
    /// Stored cases.
    pub passed: usize,
    /// Failures of any kind.
    pub failed: usize,
    /// Problems.
    pub unsure: usize,
    /// Problems.
    pub remembered: usize,
}

impl CaseResult {
    pub fn of(outcome: Outcome) -> Self {
        Self {
            outcome,
            ..Self::default()
        }
    }

    pub fn verdict(&self) -> Verdict {
        self.outcome.verdict()
    }

    /// The slowest time and the largest memory of any of them.
    pub fn peak(cases: &[Self]) -> Cost {
        cases
            .iter()
            .map(|case| case.cost)
            .fold(Cost::default(), Cost::max)
    }

    pub fn fold(cases: &[Self]) -> &Outcome {
        Outcome::fold(cases.iter().map(|case| &case.outcome))
    }
}

impl ProblemResult {
    pub fn failed(name: &str, failure: Failure) -> Self {
        Self {
            name: name.into(),
            own: Outcome::Failed(failure),
            ..Self::default()
        }
    }

    /// Each outcome, with its case unless it is the whole problem's.
    pub fn outcomes(&self) -> impl Iterator<Item = (Option<&str>, &Outcome)> {
        let searched = self
            .search
            .iter()
            .map(|search| (None, &search.case.outcome));
        let cases = self.cases.iter().chain(&self.extremes);
        cases
            .map(|case| (Some(&*case.name), &case.outcome))
            .chain(searched)
            .chain([(None, &self.own)])
    }

    pub fn outcome(&self) -> &Outcome {
        Outcome::fold(self.outcomes().map(|(_, outcome)| outcome))
    }

    /// Whether any run is unsure, also beside a failure.
    pub fn has_something_unsure(&self) -> bool {
        self.outcomes()
            .any(|(_, outcome)| outcome.reason().is_some())
    }

    pub fn summary(&self) -> Summary {
        let are_samples = self
            .cases
            .iter()
            .all(|case| case.name.starts_with(Case::SAMPLE));
        let searched = self
            .search
            .as_ref()
            .and_then(|it| it.basis.words(it.inputs));
        let mut rests_on = searched.unwrap_or_else(|| match self.passed() {
            0 => String::new(),
            _ if are_samples => "the samples alone".into(),
            passed => format!("{} alone", counted(passed, "case")),
        });
        if self.lacks_extremes {
            rests_on += "; no extreme ran";
        }
        let unsure = self.outcome().reason();
        Summary {
            verdict: self.verdict(),
            unsure,
            shown: unsure.map_or(self.verdict(), |_| self.outcome().verdict()),
            rests_on,
        }
    }

    /// Its first failure's, or else that of its stored cases.
    pub fn verdict(&self) -> Verdict {
        if let Some(verdict) = self.remembered {
            return verdict;
        }
        match (self.outcome(), CaseResult::fold(&self.cases)) {
            (Outcome::Failed(failure), _) => failure.verdict,
            _ if self.is_only_built => Verdict::Built,
            (_, Outcome::Passed) => Verdict::Accepted,
            _ => Verdict::Ran,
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

pub fn totals(results: &[ProblemResult]) -> Totals {
    let outcomes = results.iter().flat_map(ProblemResult::outcomes);
    Totals {
        remembered: results.iter().filter(|it| it.remembered.is_some()).count(),
        passed: results.iter().map(ProblemResult::passed).sum(),
        failed: outcomes.filter(|(_, outcome)| outcome.is_failed()).count(),
        unsure: results
            .iter()
            .filter(|it| it.has_something_unsure())
            .count(),
    }
}
