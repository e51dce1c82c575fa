//! Makes problems ready for stress testing.

use super::prober::{Prober, Size};
use crate::judging::{Grader, Loaded, Prepared, Role, Task};
use crate::model::{Failure, Helper, Label, usage};
use crate::run::INPUT;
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
        let mut task = Task::load(grader.workspace, name);
        if let Ok(Task { problem, .. }) = &mut task
            && (problem.is_interactive() || problem.compares_nothing() || problem.is_scored())
        {
            problem
                .helpers
                .retain(|(helper, _)| *helper != Helper::Brute);
        }
        if let Ok(Task { problem, .. }) = &mut task
            && needs_spec
        {
            problem
                .helpers
                .retain(|(helper, _)| !matches!(helper, Helper::Brute | Helper::Generator));
        }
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
    grader.prepare(
        loaded,
        &[Role::JUDGED, &[GENERATOR, Role::Helper(Helper::Brute)]].concat(),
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
    let (trial, _) = Prober::new(&submission).generate(runner, seed, size)?;
    let trial = trial.ok_or_else(|| Failure::error("no valid input of this size was found"))?;
    match trial.sample {
        Some(sample) => Ok(sample.text),
        None => Ok(std::fs::read(runner.path(INPUT))?),
    }
}

/// Why no input can be generated for a problem, if none can.
fn missing_inputs(Task { problem, spec, .. }: &Task, needs_spec: bool) -> Option<Failure> {
    let name = problem.name.as_str();
    if problem.lacks_an_interactor() {
        let failure =
            Failure::error("it is interactive, and nothing can run it without an interactor");
        return Some(failure.with(
            Label::Create,
            &usage::command("new", &[name, "--helper", "interactor"]),
        ));
    } else if spec.is_some() || problem.has(Helper::Generator) {
        return None;
    } else if problem.spec.is_some() {
        return Some(Failure::error(format!(
            "testcases/{name}/input.spec still has a `?`; fill it in"
        )));
    }
    let mut args = vec![name, "--helper", "spec"];
    let has_use_for_brute = !needs_spec && !problem.is_interactive() && !problem.compares_nothing();
    if has_use_for_brute && !problem.has(Helper::Brute) {
        args.extend(["--helper", "brute"]);
    }
    let other = if needs_spec { "" } else { " or generator.rs" };
    let message = format!("testcases/{name} needs input.spec{other}");
    Some(Failure::error(message).with(Label::Create, &usage::command("new", &args)))
}
