//! `judge bench`.

use super::flags;
use crate::jobs::judging::{self, Task};
use crate::jobs::timing;
use crate::model::{Event, Helper, Profile, usage};
use crate::steps::build::{Builder, Target};
use crate::steps::find::Workspace;
use crate::steps::run::Runner;
use crate::views::{self, Progress, Style};
use anyhow::Result;
use lexopt::{Parser, prelude::*};
use std::path::PathBuf;
use std::process::ExitCode;

pub const HELP: &str = "\
Times each solution on its heaviest case, beside its brute.rs and beside `cat`
of its output. Times are medians of whole processes that write to a file.

Usage: judge bench [NAME...] [FLAGS]

  --against DIR  Also time DIR/<name>, where it exists; may be repeated
  --case CASE    Use this stored case in place of the heaviest

Examples:
  judge bench
  judge bench n-queens --case twelve --against ../cpp/build
";

pub fn main(mut args: Parser) -> Result<ExitCode> {
    let (mut wanted, mut cases, mut rivals) = (vec![], vec![], vec![]);
    while let Some(arg) = args.next()? {
        match arg {
            Value(name) => wanted.push(name.string()?),
            Long("case") => cases.push(args.value()?.string()?),
            Long("against") => rivals.push(PathBuf::from(args.value()?)),
            _ => return Err(arg.unexpected().into()),
        }
    }
    if let Some(missing) = rivals.iter().find(|folder| !folder.is_dir()) {
        return Err(usage::wrong_call(format!("--against: {} is not a folder", missing.display())));
    }
    let (workspace, progress) = (Workspace::find()?, Progress::new());
    let mut tasks: Vec<_> =
        workspace.select(&wanted)?.iter().map(|name| Task::load(&workspace, name)).collect();
    judging::keep_cases(&mut tasks, &cases, !wanted.is_empty())?;
    let problems = tasks.iter().flat_map(|task| &task.loaded).map(|loaded| &loaded.problem);
    let brutes = problems
        .filter_map(|problem| Some(Target { problem, source: problem.helper(Helper::Brute)? }));
    let targets: Vec<_> = brutes.chain(judging::targets(&tasks)).collect();
    let programs = Builder::new(&workspace, Profile::Release, &|event| progress.show(event))
        .build(&targets)?;

    let (mut runner, mut has_passed) = (Runner::new()?, true);
    for (task, submission) in
        tasks.iter().zip(judging::submissions_of(&workspace, &tasks, &programs))
    {
        progress.show(Event::Working(format!("Timing {}", task.name)));
        let race = submission
            .and_then(|submission| timing::race(&mut runner, &submission, &programs, &rivals));
        progress.clear();
        views::print(&match &race {
            Ok(race) => views::timing::render(&task.name, race),
            Err(failure) => {
                views::render_failure(&task.name, failure, Style::of(std::io::stdout()))
            }
        });
        has_passed &= race.is_ok();
    }
    Ok(flags::exit_status(has_passed))
}
