//! Compares a solution that has passed its cases with whatever reference can be had, unasked.

use super::earlier;
use super::prober::{Prober, Tried};
use super::saving::offered;
use super::schedule::Schedule;
use super::search::{Stressed, stress};
use crate::judging::{
    Grader, Helpers, Patience, Role, Submission, Task, has_brute_within, try_on_stored_cases,
};
use crate::model::{
    CaseResult, Events, Failure, Helper, Label, Outcome, ProblemResult, Reason, Searched, Verdict,
    usage,
};
use crate::run::Pool;
use anyhow::Result;
use std::sync::Arc;

pub struct Reference<'a> {
    /// The solution, with the reference as its brute force.
    submission: Submission<'a>,
    is_earlier_version: bool,
}

/// Nothing if there is none, or no input to give it. One that cannot be trusted adds a warning.
pub fn find_reference<'a>(
    grader: &mut Grader<'a>,
    submission: &Submission<'a>,
    warnings: &mut Vec<String>,
) -> Option<Reference<'a>> {
    let problem = submission.problem();
    let has_brute = problem.has(Helper::Brute) || has_brute_within(problem);
    let earlier = earlier::program(submission.workspace, problem).filter(|_| !has_brute);
    if !problem.can_have_a_reference() || (!has_brute && earlier.is_none()) {
        return None;
    } else if submission.task.spec.is_none() && !problem.has(Helper::Generator) {
        warnings.extend(
            has_brute
                .then(|| "the brute force is not asked, for want of a spec or a generator".into()),
        );
        return None;
    }
    let is_earlier_version = earlier.is_some();
    let roles = [Helper::Brute, Helper::Generator].map(Role::Helper);
    let built = grader.prepare_one(Task::without_inputs(problem.clone()), &roles);
    let trusted = built.and_then(|built| {
        let helpers = Helpers {
            brute: built.helpers.brute.clone().or(earlier),
            generator: built.helpers.generator.clone(),
            ..(*submission.helpers).clone()
        };
        let submission = Submission {
            helpers: Arc::new(helpers),
            is_verbose: false,
            ..submission.clone()
        };
        try_on_stored_cases(&submission, grader.pool.first(), Patience::Short).map(|()| submission)
    });
    match trusted {
        Ok(submission) => Some(Reference {
            submission,
            is_earlier_version,
        }),
        Err(failure) => {
            warnings.extend(has_brute.then(|| unusable(&failure)));
            None
        }
    }
}

impl Reference<'_> {
    /// Adds the search to a result. A fault of the set-up is only a warning here.
    pub fn compare(
        &self,
        result: &mut ProblemResult,
        schedule: Schedule,
        pool: &mut Pool,
        events: Events,
    ) -> Result<()> {
        let prober = Prober {
            is_against_earlier_version: self.is_earlier_version,
            ..Prober::new(&self.submission)
        };
        let stressed =
            stress(&prober, schedule, pool, events).and_then(|stressed| match stressed.outcome {
                Outcome::Failed(failure) if failure.verdict == Verdict::Error => Err(failure),
                _ => Ok(stressed),
            });
        let Stressed {
            mut outcome,
            found,
            tally,
            ..
        } = match stressed {
            Ok(stressed) => stressed,
            Err(failure) => {
                result.warnings.push(unusable(&failure));
                return Ok(());
            }
        };
        if let Some(Tried { trial, answer, .. }) = &found {
            let answer = (!self.is_earlier_version).then_some(&answer[..]);
            outcome = offered(&self.submission, outcome, &trial.text, answer)?;
        }
        if let Outcome::Unsure(Reason::EarlierVersion, failure) = &mut outcome {
            let keep = if usage::is_on_screen() {
                "; if it is right, B makes it the brute force"
            } else {
                ""
            };
            *failure = failure.clone().with(
                Label::Hint,
                &format!("`expected` is from the version that was too slow{keep}"),
            );
        }
        result.search = Some(Searched {
            case: CaseResult {
                name: "stress".into(),
                ..CaseResult::of(outcome)
            },
            inputs: tally.different_inputs,
            reference: Some(if self.is_earlier_version {
                "an earlier version"
            } else {
                "the brute force"
            }),
        });
        Ok(())
    }
}

fn unusable(failure: &Failure) -> String {
    let said = failure.panic().map(|(_, said)| said);
    let errors = failure
        .detail(Label::Rustc)
        .or(failure.detail(Label::Compiler));
    let cause = said.or(errors.and_then(|it| it.lines().next()));
    let cause = cause.map_or(String::new(), |cause| format!(" ({cause})"));
    format!("no reference is asked, since {}{cause}", failure.message)
}
