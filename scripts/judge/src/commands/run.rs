//! `judge run`.

use crate::find::{Problem, Workspace};
use crate::report::{self, Style};
use crate::{build, sys, usage};
use anyhow::Result;
use lexopt::{Parser, prelude::*};
use std::io::IsTerminal;
use std::os::unix::process::CommandExt;

pub const HELP: &str = "\
Builds a solution and runs it on typed or piped input. Nothing is compared and
nothing is limited, but the stack is as large as when it is judged.
The exit status is the solution's.

Usage: judge run NAME

Examples:
  judge run n-queens
  echo 4 2 | judge run combinations
";

pub fn main(mut args: Parser) -> Result<bool> {
    let mut name = None;
    while let Some(arg) = args.next()? {
        match arg {
            Value(value) if name.is_none() => name = Some(value.string()?),
            _ => return Err(arg.unexpected().into()),
        }
    }
    let name = name.ok_or_else(|| usage::wrong_call("name the problem to run"))?;
    let workspace = Workspace::find()?;
    let problem = Problem::load(&workspace, &workspace.resolve(&name)?)?;
    match build::build(&workspace, &[&problem.name], &[])?.of(&problem.source) {
        Err(failure) => {
            eprint!(
                "{}",
                report::render_failure(&problem.name, &failure, Style::of(std::io::stderr()))
            );
            Ok(false)
        }
        Ok(executable) => {
            if std::io::stdin().is_terminal() {
                report::note("Type the input. Ctrl-D ends it.");
            }
            let mut command = std::process::Command::new(executable);
            sys::set_limits(&mut command, problem.settings.limits.memory_mib << 20, u64::MAX);
            Err(command.exec().into())
        }
    }
}
