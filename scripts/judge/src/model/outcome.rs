//! What became of a run on one input, and of a whole problem: sure, or unsure.

use super::failure::Failure;
use super::verdict::Verdict;
use nanoserde::{DeBin, SerBin};

#[derive(Clone, Debug, Default)]
pub enum Outcome {
    /// Its answer was judged right.
    Passed,
    /// It is certainly wrong.
    Failed(Failure),
    /// It looks wrong, as the failure shows, but may be right. That blocks nothing.
    Unsure(Reason, Failure),
    /// The limits held, and nothing could judge the answer.
    #[default]
    Ran,
}

/// Why what looks wrong may be right.
#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Reason {
    AnotherAnswer,
    Assumed,
    EarlierVersion,
    FewInputs,
    HarmlessWrap,
    NotANumber,
    Spacing,
    UnconfirmedLeak,
    LetterCase,
    NearTheLimit,
    CheckerCrashed,
}

/// A problem's outcome without its evidence, as lists show and remember it.
#[derive(Clone, Debug, PartialEq, SerBin, DeBin)]
pub struct Summary {
    pub verdict: Verdict,
    pub unsure: Option<Reason>,
    /// What a list shows. Where something is unsure, that is its verdict, as in the report.
    pub shown: Verdict,
    /// What the answers were judged by, such as "the samples alone".
    pub rests_on: String,
}

impl Outcome {
    /// The one place that chooses between failed and unsure. `reasons` are all that hold of the
    /// run; the first that can explain its failure counts.
    pub fn weigh(failure: Failure, reasons: &[Reason]) -> Self {
        match reasons
            .iter()
            .find(|reason| reason.explains(failure.verdict))
        {
            Some(&reason) => Self::Unsure(reason, failure),
            None => Self::Failed(failure),
        }
    }

    /// Many outcomes as one: the first of the gravest kind.
    pub fn fold<'a>(outcomes: impl IntoIterator<Item = &'a Self>) -> &'a Self {
        static NOTHING: Outcome = Outcome::Ran;
        let gravest = outcomes.into_iter().min_by_key(|outcome| match outcome {
            Self::Failed(_) => 0,
            Self::Unsure(..) => 1,
            Self::Passed => 2,
            Self::Ran => 3,
        });
        gravest.unwrap_or(&NOTHING)
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.evidence().filter(|_| self.reason().is_none())
    }

    /// What looks wrong, whether or not that is sure.
    pub fn evidence(&self) -> Option<&Failure> {
        match self {
            Self::Failed(failure) | Self::Unsure(_, failure) => Some(failure),
            Self::Passed | Self::Ran => None,
        }
    }

    pub fn evidence_mut(&mut self) -> Option<&mut Failure> {
        match self {
            Self::Failed(failure) | Self::Unsure(_, failure) => Some(failure),
            Self::Passed | Self::Ran => None,
        }
    }

    pub fn reason(&self) -> Option<Reason> {
        match self {
            Self::Unsure(reason, _) => Some(*reason),
            _ => None,
        }
    }

    pub fn is_failed(&self) -> bool {
        self.failure().is_some()
    }

    /// An unsure run has the verdict that it would get, unless only its answer is another one.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Passed => Verdict::Accepted,
            Self::Ran
            | Self::Unsure(
                Reason::AnotherAnswer
                | Reason::FewInputs
                | Reason::NotANumber
                | Reason::Spacing
                | Reason::LetterCase
                | Reason::CheckerCrashed,
                _,
            ) => Verdict::Ran,
            Self::Failed(failure) | Self::Unsure(_, failure) => failure.verdict,
        }
    }
}

impl Reason {
    /// A fault of the set-up is never unsure.
    fn explains(self, verdict: Verdict) -> bool {
        match self {
            Self::Assumed => !matches!(verdict, Verdict::Error | Verdict::CompileError),
            Self::HarmlessWrap => verdict == Verdict::RuntimeError,
            Self::FewInputs | Self::CheckerCrashed => verdict == Verdict::Ran,
            Self::NearTheLimit => verdict == Verdict::TimeLimit,
            Self::AnotherAnswer
            | Self::EarlierVersion
            | Self::NotANumber
            | Self::Spacing
            | Self::LetterCase
            | Self::UnconfirmedLeak => verdict == Verdict::WrongAnswer,
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::AnotherAnswer => "another answer may be right too",
            Self::Assumed => "an input may break what is assumed",
            Self::EarlierVersion => "an earlier version answers otherwise",
            Self::FewInputs => "too few inputs were compared",
            Self::HarmlessWrap => "an integer wraps, perhaps harmlessly",
            Self::NearTheLimit => "a faster machine may be in time",
            Self::CheckerCrashed => "the checker needs a jury's answer",
            Self::NotANumber => "it prints NaN or an infinity",
            Self::Spacing => "the judge usually forgives other spacing",
            Self::LetterCase => "the judge usually takes any letter case",
            Self::UnconfirmedLeak => "one test may leak into the next",
        }
    }
}

impl Summary {
    pub fn of(verdict: Verdict) -> Self {
        Self {
            verdict,
            unsure: None,
            shown: verdict,
            rests_on: String::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Verdict::{Error, RuntimeError, TimeLimit, WrongAnswer};

    fn weighed(verdict: Verdict, reasons: &[Reason]) -> Outcome {
        Outcome::weigh(Failure::new(verdict, verdict.code()), reasons)
    }

    #[test]
    fn a_reason_explains_only_its_own_kind_of_failure() {
        let reasons = [
            Reason::AnotherAnswer,
            Reason::HarmlessWrap,
            Reason::FewInputs,
        ];
        for (verdict, alone, when_assumed) in [
            (
                WrongAnswer,
                Some(Reason::AnotherAnswer),
                Some(Reason::AnotherAnswer),
            ),
            (
                RuntimeError,
                Some(Reason::HarmlessWrap),
                Some(Reason::HarmlessWrap),
            ),
            (
                Verdict::Ran,
                Some(Reason::FewInputs),
                Some(Reason::FewInputs),
            ),
            (TimeLimit, None, Some(Reason::Assumed)),
            (Error, None, None),
        ] {
            assert!(weighed(verdict, &[]).is_failed());
            assert_eq!(weighed(verdict, &reasons).reason(), alone);
            let all = [&reasons[..], &[Reason::Assumed]].concat();
            assert_eq!(weighed(verdict, &all).reason(), when_assumed);
            assert_eq!(weighed(verdict, &all).is_failed(), when_assumed.is_none());
        }
    }

    #[test]
    fn the_first_of_the_gravest_outcomes_stands_for_all() {
        let all = [
            Outcome::Ran,
            Outcome::Passed,
            weighed(WrongAnswer, &[Reason::Assumed]),
            weighed(RuntimeError, &[]),
            weighed(TimeLimit, &[]),
            Outcome::Passed,
        ];
        let codes = [0, 1, 2, 3, 4, 6].map(|end| Outcome::fold(&all[..end]).verdict().code());
        assert_eq!(codes, ["RAN", "RAN", "AC", "WA", "RE", "RE"]);
    }
}
