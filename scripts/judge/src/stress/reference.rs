//! The search that follows a solution's cases: against whatever can judge its answers.

use super::inputs::unsteady_generator;
use super::saving::offered;
use super::schedule::Schedule;
use super::search::{Stressed, stress};
use super::trial_runner::{TrialRunner, Tried};
use super::{counterexample, earlier, same_program};
use crate::judging::{
    Grader, Helpers, Patience, Role, Submission, Task, has_brute_within, try_on_stored_cases,
};
use crate::model::{Basis, CaseResult, Failure, Helper, Label, ProblemResult, Searched, Verdict};
use anyhow::Result;
use std::sync::Arc;

/// Adds the search to a result, if there is anything to search with. Returns why the reference
/// cannot be used, where that is a fault of the set-up.
pub fn search<'a>(
    grader: &mut Grader<'a>,
    submission: &Submission<'a>,
    result: &mut ProblemResult,
    schedule: Schedule,
) -> Result<Option<Failure>> {
    let problem = submission.problem();
    if !problem.can_have_a_reference() {
        return Ok(None);
    } else if submission.task.spec.is_none() && !problem.has(Helper::Generator) {
        let warning = "the brute force is not asked, for want of a spec or a generator";
        result.warnings.extend(
            (problem.has(Helper::Brute) || has_brute_within(problem)).then(|| warning.into()),
        );
        return Ok(None);
    }
    let (fault, (submission, basis)) =
        match with_reference(grader, submission, &mut result.warnings) {
            Ok(found) => (None, found),
            // The checker may still find something. Without its generator, it needs the spec.
            Err(fault) if submission.task.spec.is_some() => (
                Some(fault),
                (submission.clone(), basis_without_reference(submission)),
            ),
            Err(fault) => return Ok(Some(fault)),
        };
    Ok(compare(grader, &submission, basis, result, schedule)
        .err()
        .or(fault))
}

/// The solution with the reference as its brute force, and with its generator.
fn with_reference<'a>(
    grader: &mut Grader<'a>,
    submission: &Submission<'a>,
    warnings: &mut Vec<String>,
) -> Result<(Submission<'a>, Basis), Failure> {
    let problem = submission.problem();
    submission.try_checker_as_jury(grader.pool.first());
    let has_one = problem.has(Helper::Brute) || has_brute_within(problem);
    let is_a_twin = has_one
        .then(|| same_program::why_no_reference(problem))
        .flatten();
    warnings.extend(is_a_twin.map(String::from));
    let has_brute = has_one && is_a_twin.is_none();
    let earlier = earlier::other_program(submission.workspace, problem).filter(|_| !has_one);
    let basis = match earlier {
        _ if has_brute => Basis::BruteForce,
        Some(_) => Basis::EarlierVersion,
        None => basis_without_reference(submission),
    };
    if basis == Basis::Nothing {
        return Ok((submission.clone(), basis));
    }
    let mut roles = vec![Role::Helper(Helper::Generator)];
    roles.extend(has_brute.then_some(Role::Helper(Helper::Brute)));
    let built = grader
        .prepare_one(Task::without_inputs(problem.clone()), &roles)?
        .helpers;
    let helpers = Helpers {
        brute: built.brute.clone().or(earlier),
        generator: built.generator.clone(),
        ..(*submission.helpers).clone()
    };
    let paired = Submission {
        helpers: Arc::new(helpers),
        is_verbose: false,
        ..submission.clone()
    };
    let tried = paired
        .helpers
        .brute
        .as_ref()
        .map(|_| try_on_stored_cases(&paired, grader.pool.first(), Patience::Short));
    match tried {
        // A case that was added since has shown that version to be wrong.
        Some(Err(_)) if basis == Basis::EarlierVersion => Ok((submission.clone(), Basis::Nothing)),
        Some(Err(failure)) => Err(failure),
        _ => Ok((paired, basis)),
    }
}

fn basis_without_reference(submission: &Submission) -> Basis {
    match submission.helpers.checker {
        Some(_) if submission.problem().judges_any_input() => Basis::Checker,
        Some(_) if submission.validates_answers() => Basis::Validity,
        _ => Basis::Nothing,
    }
}

/// An error is a fault of the set-up.
fn compare(
    grader: &mut Grader,
    submission: &Submission,
    basis: Basis,
    result: &mut ProblemResult,
    schedule: Schedule,
) -> Result<(), Failure> {
    let is_against_earlier_version = basis == Basis::EarlierVersion;
    let trial_runner = TrialRunner {
        is_against_earlier_version,
        ..TrialRunner::new(submission)
    };
    result
        .warnings
        .extend(unsteady_generator(submission, grader.pool.first()));
    let stressed = match counterexample::retry(&trial_runner, grader.pool.first())? {
        Some(tried) => Stressed::of_one(tried),
        None if basis == Basis::Nothing => return Ok(()),
        None => stress(&trial_runner, schedule, &mut grader.pool, grader.events)?,
    };
    let mut outcome = stressed.outcome;
    if let Some(failure) = outcome.failure().filter(|it| it.verdict == Verdict::Error) {
        return Err(failure.clone());
    }
    if let Some(found @ Tried { trial, answer, .. }) = &stressed.found {
        if outcome.is_failed() {
            counterexample::keep(&trial_runner, &trial.text)?;
        }
        let answer = (basis == Basis::BruteForce).then_some(&answer[..]);
        outcome = offered(submission, outcome, &trial.text, answer, found.kind)?;
    }
    result
        .warnings
        .extend(crate::judging::dismissed::warning(stressed.tally.dismissed));
    result.search = Some(Searched {
        case: CaseResult {
            name: "stress".into(),
            ..CaseResult::of(outcome)
        },
        inputs: stressed.tally.different_inputs,
        basis,
        others: stressed.others,
    });
    Ok(())
}

/// On the screen: keeps a version that is only too slow as a reference for later ones. An older
/// such version gives way only if the two agree, since either may be the right one.
pub fn keep_if_only_slow<'a>(
    grader: &mut Grader<'a>,
    submission: &Submission<'a>,
    result: &mut ProblemResult,
) -> Result<()> {
    if !earlier::is_only_slow(submission, result) {
        return Ok(());
    }
    if earlier::other_program(submission.workspace, submission.problem()).is_some() {
        let mut compared = ProblemResult::default();
        search(grader, submission, &mut compared, Schedule::SMALL)?;
        if let Some(search) = compared
            .search
            .filter(|it| it.case.verdict() == Verdict::WrongAnswer)
        {
            result.search = Some(search);
            return Ok(());
        }
    }
    earlier::keep(submission)
}

/// The warning for a reference that cannot be used, where nobody has asked for it.
pub fn unusable(failure: &Failure) -> String {
    let said = failure.panic().map(|(_, said)| said);
    let errors = failure
        .detail(Label::Rustc)
        .or(failure.detail(Label::Compiler));
    let cause = said.or(errors.and_then(|it| it.lines().next()));
    let cause = cause.map_or(String::new(), |cause| format!(" ({cause})"));
    format!("no reference is asked, since {}{cause}", failure.message)
}
