//! Makes problems ready for stress testing.

use super::inputs::{Size, first_valid, random_input};
use super::pace::Pace;
use crate::judging::{Grader, Loaded, Prepared, Role, Task};
use crate::model::NextStep;
use crate::model::{Failure, Helper, Label};
use crate::run::Runner;
use anyhow::Result;

const GENERATOR: Role = Role::Helper(Helper::Generator);

/// A problem for which no input can be generated is left out, unless it was named.
pub fn prepare<'a>(
    grader: &Grader<'a>,
    names: &[String],
    were_named: bool,
    needs_spec: bool,
) -> Result<Vec<Prepared<'a>>> {
    let mut loaded = Vec::new();
    for name in names {
        let task = Task::load(grader.workspace, name);

        let missing = task
            .as_ref()
            .ok()
            .and_then(|task| missing_inputs(task, needs_spec));
        if missing.is_none() || were_named {
            loaded.push(Loaded {
                name: name.clone(),
                task: missing.map_or(task, Err),
            });
        }
    }
    let makers = [GENERATOR, Role::Helper(Helper::Brute)];
    grader.prepare(
        loaded,
        &[Role::JUDGED, if needs_spec { &[] } else { &makers }].concat(),
    )
}

/// One valid input, for `--print`.
pub fn one_input(
    grader: &mut Grader,
    name: &str,
    seed: u64,
    size: Size,
) -> Result<Vec<u8>, Failure> {
    let task = Task::load(grader.workspace, name)?;
    missing_inputs(&task, false).map_or(Ok(()), Err)?;
    let submission = grader.prepare_one(task, &[GENERATOR, Role::Helper(Helper::Validator)])?;
    let runner = grader.pool.first();
    let make =
        |runner: &mut Runner, seed| random_input(&submission, runner, &Pace::new(), seed, size);
    let (trial, _) = first_valid(&submission, runner, seed, &make)?;
    trial
        .map(|it| it.text)
        .ok_or_else(|| Failure::error("no valid input of this size was found"))
}

/// Why no input can be generated for a problem, if none can.
fn missing_inputs(Task { problem, spec, .. }: &Task, needs_spec: bool) -> Option<Failure> {
    let name = problem.name.as_str();
    if problem.lacks_an_interactor() {
        let failure =
            Failure::error("it is interactive, and nothing can run it without an interactor");
        return Some(failure.with_step(
            Label::Create,
            NextStep::AddHelpers(name.into(), vec!["interactor"]),
        ));
    } else if spec.is_some() || problem.has(Helper::Generator) {
        return None;
    } else if problem.spec.is_some() {
        return Some(Failure::error(format!(
            "testcases/{name}/input.spec still has a `?`; fill it in"
        )));
    }
    let mut helpers = vec!["spec"];
    let has_use_for_brute = !needs_spec && !problem.is_interactive() && !problem.compares_nothing();
    if has_use_for_brute && !problem.has(Helper::Brute) {
        helpers.push("brute");
    }
    let other = if needs_spec { "" } else { " or generator.rs" };
    let message = format!("testcases/{name} needs input.spec{other}");
    Some(
        Failure::error(message)
            .with_step(Label::Create, NextStep::AddHelpers(name.into(), helpers)),
    )
}
