//! `judge bench`.

use super::flags;
use crate::bench;

use crate::find::Workspace;
use crate::judging::{self, Grader, Loaded, Prepared, Role};
use crate::model::{Event, Helper, Profile, usage};
use crate::report::{self, Progress, Style};
use anyhow::Result;
use lexopt::Parser;
use lexopt::prelude::*;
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
    let mut wanted = Vec::new();
    let mut cases = Vec::new();
    let mut rivals = Vec::new();
    while let Some(arg) = args.next()? {
        match arg {
            Value(name) => wanted.push(name.string()?),
            Long("case") => cases.push(args.value()?.string()?),
            Long("against") => rivals.push(PathBuf::from(args.value()?)),
            _ => return Err(arg.unexpected().into()),
        }
    }
    if let Some(missing) = rivals.iter().find(|folder| !folder.is_dir()) {
        return Err(usage::wrong_call(format!(
            "--against: {} is not a folder",
            missing.display()
        )));
    }
    let workspace = Workspace::find()?;
    let names = workspace.select(&wanted)?;
    let mut loaded = names
        .iter()
        .map(|name| Loaded::with_cases(&workspace, name))
        .collect();
    judging::keep_cases(&mut loaded, &cases, !wanted.is_empty())?;
    let progress = Progress::new();
    let events = |event| progress.show(event);
    let mut grader = Grader::new(&workspace, Profile::Release, None, &events)?;
    let roles = [Role::JUDGED, &[Role::Helper(Helper::Brute)]].concat();

    let mut has_passed = true;
    for Prepared {
        name, submission, ..
    } in grader.prepare(loaded, &roles)?
    {
        progress.show(Event::Working(format!("Timing {name}")));
        let race = submission.and_then(|it| bench::race(grader.pool.first(), &it, &rivals));
        progress.clear();
        report::print(&match &race {
            Ok(race) => bench::render_race(&name, race),
            Err(failure) => report::render_failure(&name, failure, Style::of(std::io::stdout())),
        });
        has_passed &= race.is_ok();
    }
    Ok(flags::exit_status(has_passed))
}
