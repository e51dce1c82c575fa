//! What judging returns, and every report renders.

use crate::compare::Difference;
use crate::run::{Cost, Limits};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    /// The problem is set up wrongly; the solution is not to blame.
    Error,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
            Self::Error => "ERR",
        }
    }
}

#[derive(Clone)]
pub struct Failure {
    pub verdict: Verdict,
    pub message: String,
    pub input: Option<String>,
    pub difference: Option<Box<Difference>>,
    /// Further labelled texts, such as stderr or a hint.
    pub details: Vec<(&'static str, String)>,
}

impl Failure {
    pub fn new(verdict: Verdict, message: impl Into<String>) -> Self {
        Self {
            verdict,
            message: message.into(),
            input: None,
            difference: None,
            details: Vec::new(),
        }
    }

    /// Adds a detail, unless it is blank.
    pub fn with(mut self, label: &'static str, text: &str) -> Self {
        if !text.trim().is_empty() {
            self.details.push((label, text.trim_matches('\n').into()));
        }
        self
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        Self::new(Verdict::Error, format!("{error:#}"))
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        Self::new(Verdict::Error, error.to_string())
    }
}

pub struct CaseResult {
    pub name: String,
    pub cost: Cost,
    pub failure: Option<Failure>,
}

impl CaseResult {
    pub fn verdict(&self) -> Verdict {
        let failure = self.failure.as_ref();
        failure.map_or(Verdict::Accepted, |failure| failure.verdict)
    }
}

pub struct ProblemResult {
    pub name: String,
    /// The cases and the limits that they ran under, or why none could run.
    pub judged: Result<(Vec<CaseResult>, Limits), Failure>,
}

impl ProblemResult {
    pub fn cases(&self) -> &[CaseResult] {
        self.judged.as_ref().map_or(&[], |(cases, _)| cases)
    }

    /// Each failure, with its case unless it is the whole problem's.
    pub fn failures(&self) -> impl Iterator<Item = (Option<&str>, &Failure)> {
        let whole = self.judged.as_ref().err().map(|failure| (None, failure));
        let cases = self.cases().iter();
        let of_cases = cases.filter_map(|case| Some((Some(&*case.name), case.failure.as_ref()?)));
        whole.into_iter().chain(of_cases)
    }

    pub fn verdict(&self) -> Verdict {
        let first = self.failures().next();
        first.map_or(Verdict::Accepted, |(_, failure)| failure.verdict)
    }

    pub fn passed(&self) -> usize {
        let cases = self.cases().iter();
        cases.filter(|case| case.failure.is_none()).count()
    }

    /// The slowest time and the largest memory of any case.
    pub fn peak(&self) -> Cost {
        let costs = self.cases().iter().map(|case| case.cost);
        costs.fold(Cost::default(), Cost::max)
    }
}

/// Cases passed and failed. A problem that could not be run is one failure.
pub fn totals(results: &[ProblemResult]) -> (usize, usize) {
    let passed = results.iter().map(ProblemResult::passed).sum();
    (passed, results.iter().flat_map(|r| r.failures()).count())
}
