//! `judge run`.

use crate::find::{Workspace, recent};
use crate::judging::{Grader, Ran, Task, WatchedRun};
use crate::model::{Cost, Failure, Limits, Profile};
use crate::report::{self, Progress, cost_line};
use crate::run::Ending;
use anyhow::Result;
use lexopt::Parser;
use lexopt::prelude::*;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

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
    let mut name = None;
    let mut case = None;
    let mut profile = Profile::Release;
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
        None => report::announced(recent::current(&workspace)?),
    };
    let progress = Progress::new();
    let events = |event| progress.show(event);
    let mut grader = Grader::new(&workspace, profile, None, &events)?;
    let run = match &case {
        None => WatchedRun::on_stdin(&grader, Task::without_inputs(workspace.problem(&name)?)),
        Some(case) => match Task::load(&workspace, &name) {
            Ok(task) if !task.has_case(case) => return Err(task.unknown_case(case)),
            task => task.and_then(|task| WatchedRun::on_case(&mut grader, task, case)),
        },
    };
    progress.clear();
    if run.is_ok() && case.is_none() && io::stdin().is_terminal() {
        report::note("Type the input. Ctrl-D ends it.");
    }
    let status = run.and_then(|run| {
        show(
            run.start(&mut grader)?,
            run.submission.problem().settings.limits,
        )
    });
    Ok(status.unwrap_or_else(|failure| {
        report::fail_on_stderr(&name, &failure);
        ExitCode::FAILURE
    }))
}

fn show(ran: Ran, limits: Limits) -> Result<ExitCode, Failure> {
    match ran {
        Ran::Conversed(result) => {
            report::say(
                &result
                    .streams
                    .and_then(|streams| streams.exchange)
                    .unwrap_or_default(),
            );
            show_cost(result.cost, limits);
            result
                .outcome
                .failure()
                .cloned()
                .map_or(Ok(ExitCode::SUCCESS), Err)
        }
        Ran::Attached {
            execution,
            frames,
            written,
        } => {
            report::print_bytes(&written);
            if let Some(file) = &execution.missing_file {
                report::note(&format!("warning: it did not write {file}"));
            }
            let frames: String = frames
                .lines()
                .map(|frame| format!("  at {frame}\n"))
                .collect();
            let held_back = frames + &execution.stderr;
            if !held_back.is_empty() {
                report::note(&held_back);
            }
            show_cost(execution.cost, limits);
            Ok(ExitCode::from(match execution.ending {
                Ending::Exited(code) => code as u8,
                // As a shell reports it.
                Ending::Signalled(signal) => 128 + signal as u8,
                Ending::CutOff => 1,
            }))
        }
    }
}

fn show_cost(cost: Cost, limits: Limits) {
    if io::stderr().is_terminal() {
        report::note(&cost_line(cost, limits));
    }
}
