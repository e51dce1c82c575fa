//! A problem, and what it is to be judged on.

use super::answer::FASTOUT_HINT;
use crate::find::{Workspace, cases_of};
use crate::model::{Case, Failure, Problem, usage};
use crate::model::{Label, NextStep};
use crate::source;
use crate::spec::{self, Spec, Unusable};
use anyhow::Result;

const FEW_CASES: usize = 3;

/// A problem by its name, which may have failed to load.
pub struct Loaded {
    pub name: String,
    pub task: Result<Task, Failure>,
}

pub struct Task {
    pub problem: Problem,
    pub spec: Option<Spec>,
    /// Those that are to be judged.
    pub cases: Vec<Case>,
    pub all_cases: Vec<Case>,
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

impl Extremes {
    pub fn includes(&self, name: &str) -> bool {
        match self {
            Self::All => true,
            Self::Named(names) => names.iter().any(|it| it == name),
            Self::Skipped => false,
        }
    }
}

impl Loaded {
    /// A problem that must have stored cases.
    pub fn with_cases(workspace: &Workspace, name: &str) -> Self {
        let task = Task::load(workspace, name).and_then(|task| task.require_cases().map(|()| task));
        Self {
            name: name.into(),
            task,
        }
    }
}

impl Task {
    pub fn load(workspace: &Workspace, name: &str) -> Result<Self, Failure> {
        let mut problem = workspace.problem(name)?;
        if problem.lacks_an_interactor() {
            let add = workspace.word(&NextStep::AddHelpers(name.into(), vec!["interactor"]));
            problem.warnings.push(format!(
                "it is interactive, and was not run; add an interactor: {add}"
            ));
            if source::uses_fastout(&problem.source) {
                problem.warnings.push(FASTOUT_HINT.into());
            }
            return Ok(Self::without_inputs(problem));
        }
        let spec = match problem.spec.as_deref().map(spec::load).transpose() {
            Ok(spec) => spec,
            Err(Unusable::Faulty(failure)) => return Err(*failure),
            Err(Unusable::Unfinished { line }) => {
                let warning = format!("input.spec is not used, since line {line} still has a `?`");
                problem.warnings.push(warning);
                None
            }
        };
        let cases = cases_of(&problem)?;

        let needs_answers = !problem.judges_any_input() && !problem.compares_nothing();
        let lacks_answers = needs_answers && cases.iter().all(Case::is_unchecked);
        Ok(Self {
            spec,
            all_cases: cases.clone(),
            cases,
            lacks_answers,
            extremes: Extremes::All,
            problem,
        })
    }

    /// For an input that the user gives, so that a broken spec or case is in nobody's way.
    pub fn without_inputs(problem: Problem) -> Self {
        let extremes = Extremes::Skipped;
        Self {
            problem,
            spec: None,
            cases: Vec::new(),
            all_cases: Vec::new(),
            extremes,
            lacks_answers: false,
        }
    }

    pub fn require_cases(&self) -> Result<(), Failure> {
        if !self.cases.is_empty() || self.problem.lacks_an_interactor() {
            return Ok(());
        }
        let name = &self.problem.name;
        let failure = Failure::error(format!("testcases/{name} has no cases"));
        Err(failure.with_step(Label::Create, NextStep::AddCase(name.clone())))
    }

    /// Each case of a scored problem may take its whole time limit, and there may be hundreds.
    pub fn hurry(&mut self, workspace: &Workspace) {
        if !self.problem.is_scored() {
            return;
        }
        self.extremes = Extremes::Skipped;
        if self.cases.len() > FEW_CASES {
            let all = workspace.word(&NextStep::JudgeAllCases(self.problem.name.clone()));
            self.problem.warnings.push(format!(
                "only {FEW_CASES} of {} cases were judged; for all: {all}",
                self.cases.len()
            ));
            self.cases.truncate(FEW_CASES);
        }
    }

    fn extreme_names(&self) -> Vec<String> {
        let generated = self
            .spec
            .iter()
            .flat_map(spec::extremes)
            .map(|(name, _)| name);
        let has_many_tests = self.spec.as_ref().is_some_and(Spec::has_many_tests);
        generated
            .chain(has_many_tests.then(|| Case::LEAKS.into()))
            .collect()
    }

    pub fn has_case(&self, wanted: &str) -> bool {
        self.cases.iter().any(|case| case.is_called(wanted))
            || self.extreme_names().iter().any(|name| name == wanted)
    }

    pub fn unknown_case(&self, wanted: &str) -> anyhow::Error {
        let mut names: Vec<_> = self.cases.iter().map(|case| case.name.clone()).collect();
        names.extend(self.extreme_names());
        usage::unknown("case", wanted, names.iter().map(String::as_str))
    }

    fn keep(&mut self, wanted: &[String]) {
        self.cases
            .retain(|case| wanted.iter().any(|name| case.is_called(name)));
        let mut extremes = self.extreme_names();
        extremes.retain(|name| {
            wanted.contains(name) && !self.cases.iter().any(|case| case.name == *name)
        });
        self.extremes = if extremes.is_empty() {
            Extremes::Skipped
        } else {
            Extremes::Named(extremes)
        };
        self.lacks_answers = false;
    }
}

/// Narrows the tasks to the `wanted` cases. A problem without them is dropped, unless it was named.
pub fn keep_cases(loaded: &mut Vec<Loaded>, wanted: &[String], were_named: bool) -> Result<()> {
    if wanted.is_empty() {
        return Ok(());
    }
    let tasks: Vec<_> = loaded.iter().flat_map(|loaded| &loaded.task).collect();
    for name in wanted {
        let lacking: Vec<_> = tasks.iter().filter(|task| !task.has_case(name)).collect();
        if !lacking.is_empty() && (were_named || lacking.len() == tasks.len()) {
            return Err(lacking[0].unknown_case(name));
        }
    }
    loaded.retain_mut(|loaded| {
        let Ok(task) = &mut loaded.task else {
            return true;
        };
        task.keep(wanted);
        !task.cases.is_empty() || task.extremes != Extremes::Skipped
    });
    Ok(())
}
