//! A problem, and what it is to be judged on.

use crate::model::{Case, Failure, Helper, Problem, usage};
use crate::steps::build::Target;
use crate::steps::find::{Workspace, cases_of};
use crate::steps::spec::{self, Spec};
use anyhow::Result;

pub struct Task {
    pub name: String,
    pub loaded: Result<Loaded, Failure>,
}

pub struct Loaded {
    pub problem: Problem,
    pub spec: Option<Spec>,
    pub cases: Vec<Case>,
    pub extremes: Extremes,
    /// No stored case has an answer to compare, and the manifest does not say that this is meant.
    pub lacks_answers: bool,
}

#[derive(PartialEq)]
pub enum Extremes {
    All,
    Named(Vec<String>),
    Skipped,
}

impl Task {
    pub fn load(workspace: &Workspace, name: &str) -> Self {
        let loaded = Loaded::without_cases(workspace, name).and_then(Loaded::with_cases);
        Self { name: name.into(), loaded }
    }
}

impl Loaded {
    pub fn without_cases(workspace: &Workspace, name: &str) -> Result<Self, Failure> {
        let problem = workspace.problem(name)?;
        let spec = problem.spec.as_deref().map(spec::load).transpose()?;
        Ok(Self { problem, spec, cases: Vec::new(), extremes: Extremes::All, lacks_answers: false })
    }

    pub fn with_cases(self) -> Result<Self, Failure> {
        let cases = cases_of(&self.problem)?;
        let is_unchecked =
            |case: &Case| case.files.as_ref().is_ok_and(|files| files.expected.is_none());
        let needs_answers = !self.problem.judges_any_input() && !self.problem.compares_nothing();
        Ok(Self { lacks_answers: needs_answers && cases.iter().all(is_unchecked), cases, ..self })
    }

    fn extreme_names(&self) -> Vec<String> {
        self.spec.iter().flat_map(spec::extremes).map(|(name, _)| name).collect()
    }

    pub fn has_case(&self, wanted: &str) -> bool {
        self.cases.iter().any(|case| case.is_called(wanted))
            || self.extreme_names().iter().any(|name| name == wanted)
    }

    pub fn unknown_case(&self, wanted: &str) -> anyhow::Error {
        let names =
            [self.cases.iter().map(|case| case.name.clone()).collect(), self.extreme_names()]
                .concat();
        usage::unknown("case", wanted, names.iter().map(String::as_str))
    }

    fn keep(&mut self, wanted: &[String]) {
        self.cases.retain(|case| wanted.iter().any(|name| case.is_called(name)));
        let mut extremes = self.extreme_names();
        extremes.retain(|name| {
            wanted.contains(name) && !self.cases.iter().any(|case| case.name == *name)
        });
        self.extremes =
            if extremes.is_empty() { Extremes::Skipped } else { Extremes::Named(extremes) };
        self.lacks_answers = false;
    }
}

/// The helpers that take part in every verdict.
pub fn referees(problem: &Problem) -> impl Iterator<Item = Target<'_>> {
    let helpers = [Helper::Checker, Helper::Interactor, Helper::Validator].into_iter();
    helpers.filter_map(move |helper| Some(Target { problem, source: problem.helper(helper)? }))
}

/// The solutions and their referees.
pub fn targets(tasks: &[Task]) -> Vec<Target<'_>> {
    let problems = tasks.iter().flat_map(|task| &task.loaded).map(|loaded| &loaded.problem);
    problems.flat_map(|problem| referees(problem).chain([Target::solution(problem)])).collect()
}

/// Narrows the tasks to the `wanted` cases. A problem without them is dropped, unless it was named.
pub fn keep_cases(tasks: &mut Vec<Task>, wanted: &[String], were_named: bool) -> Result<()> {
    if wanted.is_empty() {
        return Ok(());
    }
    let loaded: Vec<_> = tasks.iter().flat_map(|task| &task.loaded).collect();
    for name in wanted {
        let lacking: Vec<_> = loaded.iter().filter(|loaded| !loaded.has_case(name)).collect();
        if !lacking.is_empty() && (were_named || lacking.len() == loaded.len()) {
            return Err(lacking[0].unknown_case(name));
        }
    }
    tasks.retain_mut(|task| {
        let Ok(loaded) = &mut task.loaded else { return true };
        loaded.keep(wanted);
        !loaded.cases.is_empty() || loaded.extremes != Extremes::Skipped
    });
    Ok(())
}
