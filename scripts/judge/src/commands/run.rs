//! `judge run`.

use super::flags;
use crate::jobs::judging::{self, Loaded, Submission};
use crate::jobs::{recent, running};
use crate::model::{Cost, Failure, Problem, Profile, Program};
use crate::steps::build::{Builder, Target};
use crate::steps::find::{Workspace, cases_if_any};
use crate::steps::run::{Ending, Pool, run_attached, split_backtrace};
use crate::views::{self, Progress, terminal};
use anyhow::Result;
use lexopt::{Parser, prelude::*};
use std::fs::File;
use std::io::{self, IsTerminal};
use std::process::{ExitCode, Stdio};

pub const HELP: &str = "\
Builds a solution and runs it on typed or piped input. Nothing is compared and
nothing is limited, but the stack is as large as when it is judged.
The exit status is the solution's.

Usage: judge run [NAME] [FLAGS]

Without a NAME: the problem whose folder you are in, or the one saved last.

  --case CASE  Take this case or extreme as the input. An interactive problem
               then talks to its interactor, and the exchange is shown
  --debug      Build unoptimised, with debug_assert! and backtraces

Examples:
  judge run n-queens --case extreme-largest
  echo 4 2 | judge run combinations
";

pub fn main(mut args: Parser) -> Result<ExitCode> {
    let (mut name, mut case, mut profile) = (None, None, Profile::Release);
    while let Some(arg) = args.next()? {
        match arg {
            Value(value) if name.is_none() => name = Some(value.string()?),
            Long("case") if case.is_none() => case = Some(args.value()?.string()?),
            Long("debug") => profile = Profile::Debug,
            _ => return Err(arg.unexpected().into()),
        }
    }
    let workspace = Workspace::find()?;
    let name = match name {
        Some(name) => workspace.resolve(&name)?,
        None => flags::announced(recent::current(&workspace)?),
    };
    let ran = match case {
        Some(case) => run_on_case(&workspace, &name, &case, profile)?,
        None => run_on_stdin(&workspace, &workspace.problem(&name)?, profile),
    };
    Ok(ran.unwrap_or_else(|failure| flags::fail_on_stderr(&name, &failure)))
}

fn run_on_stdin(
    workspace: &Workspace,
    problem: &Problem,
    profile: Profile,
) -> Result<ExitCode, Failure> {
    let progress = Progress::new();
    let programs = Builder::new(workspace, profile, &|event| progress.show(event))
        .build(&[Target::solution(problem)])?;
    let solution = programs.get(&problem.source)?;
    progress.clear();
    if io::stdin().is_terminal() {
        views::note("Type the input. Ctrl-D ends it.");
    }
    run(workspace, problem, &solution, Stdio::inherit())
}

/// The outer error is a wrong call.
fn run_on_case(
    workspace: &Workspace,
    name: &str,
    case: &str,
    profile: Profile,
) -> Result<Result<ExitCode, Failure>> {
    let loaded = match Loaded::without_cases(workspace, name) {
        Ok(loaded) => Loaded { cases: cases_if_any(&loaded.problem)?, ..loaded },
        Err(failure) => return Ok(Err(failure)),
    };
    let (problem, chosen, progress) =
        (&loaded.problem, running::choose(&loaded, case)?, Progress::new());
    let (events, mut pool) = (&|event| progress.show(event), Pool::new(None)?);
    let targets: Vec<_> = judging::referees(problem).chain([Target::solution(problem)]).collect();
    let programs = Builder::new(workspace, profile, events).build(&targets)?;
    Ok(programs.get(&problem.source).and_then(|solution| {
        let mut submission = Submission::new(workspace, &loaded, solution, &programs)?;
        let input = running::input_file(&submission, &chosen, &mut pool, events)?;
        progress.clear();
        if !problem.is_interactive() {
            return run(workspace, problem, &submission.solution, File::open(input)?.into());
        }
        submission.is_verbose = true;
        let result = submission.judge_input(pool.first(), &input, None);
        views::say(&result.streams.and_then(|streams| streams.exchange).unwrap_or_default());
        show_cost(result.cost, problem);
        result.failure.map_or(Ok(ExitCode::SUCCESS), Err)
    }))
}

fn run(
    workspace: &Workspace,
    problem: &Problem,
    solution: &Program,
    stdin: Stdio,
) -> Result<ExitCode, Failure> {
    let outcome = run_attached(solution, stdin, problem.settings.limits)?;
    let (rest, backtrace) = split_backtrace(&outcome.stderr, solution, &workspace.root);
    let held_back =
        backtrace.lines().map(|frame| format!("  at {frame}\n")).collect::<String>() + &rest;
    if !held_back.is_empty() {
        views::note(&held_back);
    }
    show_cost(outcome.cost, problem);
    Ok(ExitCode::from(match outcome.ending {
        Ending::Exited(code) => code as u8,
        // As a shell reports it.
        Ending::Signalled(signal) => 128 + signal as u8,
        Ending::CutOff => 1,
    }))
}

fn show_cost(cost: Cost, problem: &Problem) {
    if io::stderr().is_terminal() {
        views::note(&terminal::cost_line(cost, problem.settings.limits));
    }
}
