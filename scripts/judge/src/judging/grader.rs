//! Takes problems, builds what they need, and makes them ready to be judged.

use super::extremes::judge_extremes;
use super::stored_cases::judge_stored;
use super::submission::{Helpers, Prepared, Submission};
use super::task::{Loaded, Task};
use super::variants::Variants;
use crate::build::{Builder, Programs, Target, Variant, build_tool};
use crate::find::{Workspace, files_below};
use crate::model::{
    Event, Events, Failure, Helper, Problem, ProblemResult, Profile, Program, Verdict,
};
use crate::run::Pool;
use crate::source;
use anyhow::Result;
use std::path::PathBuf;
use std::sync::Arc;

pub struct Grader<'a> {
    pub workspace: &'a Workspace,
    pub events: Events<'a>,
    pub pool: Pool,
    /// Whether results keep all that went in and came out.
    pub is_verbose: bool,
    pub builder: Arc<Builder<'a>>,
}

/// One of a problem's programs.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Solution,
    Helper(Helper),
}

impl Role {
    /// The solution, and the helpers that take part in every verdict.
    pub const JUDGED: &[Self] = &[
        Self::Solution,
        Self::Helper(Helper::Checker),
        Self::Helper(Helper::Interactor),
        Self::Helper(Helper::Validator),
    ];

    /// Those helpers alone, for judging another program than the solution.
    pub const REFEREES: &[Self] = Self::JUDGED.split_at(1).1;
}

/// Those of the roles that a problem has.
pub fn targets<'a>(problem: &'a Problem, roles: &[Role]) -> Vec<Target<'a>> {
    let target = |role: &Role| match *role {
        Role::Solution => Some(Target::solution(problem)),
        Role::Helper(Helper::Brute) if !problem.can_have_a_reference() => None,
        Role::Helper(helper) => Some(Target {
            problem,
            source: problem.helper(helper)?,
        }),
    };
    roles.iter().filter_map(target).collect()
}

/// Whether the solution's own source, built with `cfg(brute)`, is a brute force.
pub fn has_brute_within(problem: &Problem) -> bool {
    let files = files_below(&problem.folder.join("src")).unwrap_or_default();
    problem.can_have_a_reference() && files.iter().any(|file| source::asks_for_brute(file))
}

fn files_of(problem: &Problem, roles: &[Role], programs: &Programs) -> Vec<PathBuf> {
    let targets = targets(problem, roles);
    let built = targets
        .iter()
        .filter_map(|target| programs.built(target.source));
    built
        .flat_map(|built| built.program.files.clone())
        .collect()
}

impl<'a> Grader<'a> {
    /// `jobs` is how many inputs are judged at a time.
    pub fn new(
        workspace: &'a Workspace,
        profile: Profile,
        jobs: Option<usize>,
        events: Events<'a>,
    ) -> Result<Self> {
        let builder = Arc::new(Builder::new(workspace, profile, events));
        Ok(Self {
            workspace,
            events,
            pool: Pool::new(jobs)?,
            is_verbose: false,
            builder,
        })
    }

    /// Builds these roles of each problem. A submission lacks those that were not asked for.
    pub fn prepare(&self, mut loaded: Vec<Loaded>, roles: &[Role]) -> Result<Vec<Prepared<'a>>> {
        let tasks = loaded.iter().flat_map(|loaded| &loaded.task);
        let mut programs = self.build(&Vec::from_iter(
            tasks.flat_map(|it| targets(&it.problem, roles)),
        ))?;
        for task in loaded.iter_mut().flat_map(|loaded| &mut loaded.task) {
            self.supply_crates(&mut task.problem, roles, &mut programs)?;
        }
        let prepare = |Loaded { name, task }| {
            let files = task
                .iter()
                .flat_map(|it| files_of(&it.problem, roles, &programs))
                .collect();
            let submission = task.and_then(|task| self.submission(task, roles, &programs));
            Prepared {
                name,
                files,
                submission,
            }
        };
        Ok(loaded.into_iter().map(prepare).collect())
    }

    pub fn prepare_one(&self, mut task: Task, roles: &[Role]) -> Result<Submission<'a>, Failure> {
        let mut programs = self.build(&targets(&task.problem, roles))?;
        self.supply_crates(&mut task.problem, roles, &mut programs)?;
        self.submission(task, roles, &programs)
    }

    /// Builds other programs that are to take a solution's place.
    pub fn build(&self, targets: &[Target]) -> Result<Programs> {
        self.builder.build(targets)
    }

    pub fn judge_stored(&mut self, prepared: &[Prepared]) -> Result<Vec<ProblemResult>> {
        judge_stored(prepared, &mut self.pool, self.events)
    }

    /// Adds the extremes to the result of each problem whose stored cases have passed.
    pub fn judge_extremes(
        &mut self,
        prepared: &[Prepared],
        results: &mut [ProblemResult],
    ) -> Result<()> {
        for (prepared, result) in prepared.iter().zip(results) {
            if let Ok(submission) = &prepared.submission
                && !result.verdict().is_failure()
            {
                judge_extremes(submission, result, &mut self.pool, self.events)?;
            }
        }
        Ok(())
    }

    fn supply_crates(
        &self,
        problem: &mut Problem,
        roles: &[Role],
        programs: &mut Programs,
    ) -> Result<()> {
        let sources: Vec<_> = targets(problem, roles)
            .iter()
            .map(|it| it.source.to_path_buf())
            .collect();
        sources
            .iter()
            .try_for_each(|source| self.builder.supply_crates(problem, source, programs))
    }

    fn submission(
        &self,
        task: Task,
        roles: &[Role],
        programs: &Programs,
    ) -> Result<Submission<'a>, Failure> {
        let problem = &task.problem;
        let files = files_of(problem, roles, programs);
        let files = files
            .iter()
            .map(|file| file.display().to_string())
            .collect();
        (self.events)(Event::Built {
            name: problem.name.clone(),
            files,
        });

        let program = if roles.contains(&Role::Solution) {
            programs.get(&problem.source)?
        } else {
            Program::default()
        };
        let helper = |helper| {
            let wanted = targets(problem, &[Role::Helper(helper)])
                .pop()
                .filter(|_| roles.contains(&Role::Helper(helper)));
            wanted.map(|target| programs.get(target.source)).transpose()
        };
        let mut brute = helper(Helper::Brute)?;
        if brute.is_none()
            && roles.contains(&Role::Helper(Helper::Brute))
            && has_brute_within(problem)
        {
            brute = Some(
                self.builder
                    .build_variant(problem, Variant::Brute)
                    .map_err(|failure| Failure {
                        verdict: Verdict::Error,
                        message: "its cfg(brute) does not compile".into(),
                        ..failure
                    })?,
            );
        }
        let tool = problem
            .tool
            .filter(|_| roles.contains(&Role::Helper(Helper::Checker)));
        let tool = tool.map(|tool| build_tool(self.workspace, problem, tool, self.events));
        let helpers = Helpers {
            tool: tool.transpose()?,
            interactor: helper(Helper::Interactor)?,
            checker: helper(Helper::Checker)?,
            validator: helper(Helper::Validator)?,
            generator: helper(Helper::Generator)?,
            is_own_jury: Arc::default(),
            brute,
        };
        let limits = match program.profile {
            Profile::Release => problem.settings.limits,
            Profile::Debug => problem.settings.limits.for_debugging(),
        };
        Ok(Submission {
            workspace: self.workspace,
            task: Arc::new(task),
            program,
            helpers: Arc::new(helpers),
            variants: Some(Arc::new(Variants::new(Arc::clone(&self.builder)))),
            limits,
            is_verbose: self.is_verbose,
        })
    }
}
