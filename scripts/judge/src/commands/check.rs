//! `judge check`.

use super::flags;
use crate::find::Workspace;
use crate::model::usage::wrong_call;
use crate::model::{Event, Profile};
use crate::report::protocol::Check;
use crate::report::{self, Progress};
use crate::{check, scores};
use anyhow::Result;
use lexopt::Parser;
use lexopt::prelude::*;
use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;

pub const HELP: &str = "\
Builds problems and judges them on their stored cases, and then on the extremes
of their input.spec.

Usage: judge check [NAME...] [FLAGS]

A NAME is a problem's name, a unique prefix of it, a path in its folders, its
id (abc362_d, 1916C) or url, or a contest such as abc128. Without one, every
problem is judged.

  --last           Only the problem that was saved last
  --skip-untouched Leave out problems whose source is still the template
  --list           Build nothing; list each problem's title and last verdict
  --history        Build nothing; list a scored problem's remembered runs
  --case CASE      Only this case or extreme; may be repeated
  --stored         Only stored cases, no extremes
  --stress         Then compare with the brute force, on seeded inputs
  -v, --verbose    Show each case's input, expected output, stdout and stderr
  --debug          Build unoptimised, with debug_assert! and backtraces
  --watch          Judge again on each save; on a terminal, the contest's screen
  --listen         With --watch: also receive problems from the browser
  --port P         With --listen: the port, as for `new --listen`
  --changed [REF]  Only problems that differ from a git revision (default HEAD)
  --remember DIR   Keep passes in DIR, and judge only what has changed since
  --shard I/N      Only the I-th of N parts of the problems, counted from 1
  --jobs N         Run N cases at a time (default: one for each core)
  --json           Print one JSON document in place of the report

Exit status: 0 if nothing failed, 1 if something did, 2 for a wrong call.

Examples:
  judge check
  judge check n-queens --case sample-1 -v
  judge check --changed origin/main --shard 1/4
  judge check --watch --listen
";

#[derive(Default)]
struct CheckFlags {
    check: Check,
    changed_since: Option<String>,
    shard: Option<(usize, usize)>,
    remember: Option<PathBuf>,
    port: Option<u16>,
    last: bool,
    list: bool,
    history: bool,
    skips_untouched: bool,
    watch: bool,
    listen: bool,
}

pub fn main(args: Parser) -> Result<ExitCode> {
    let mut options = parse(args)?;
    let workspace = Workspace::find()?;
    if options.last {
        flags::name_the_last(&workspace, &mut options.check.names)?;
    }
    if options.watch {
        #[cfg(feature = "full")]
        return crate::screen::watch(
            &workspace,
            options.check,
            options.listen.then_some(options.port),
        );
        #[cfg(not(feature = "full"))]
        return Err(wrong_call(
            "this judge lacks the feature `full`, which --watch needs",
        ));
    }
    if options.history {
        return scores::show_history(&workspace, &options.check.names[0])
            .map(|()| ExitCode::SUCCESS);
    }
    let progress = Progress::new();
    let mut names = workspace.select(&options.check.names)?;
    let mut untouched = 0;
    if options.skips_untouched {
        untouched = report::skip_untouched(&workspace, &mut names);
    }
    if let Some((index, count)) = options.shard {
        names = names.into_iter().skip(index - 1).step_by(count).collect();
    }
    if let Some(revision) = &options.changed_since {
        names = check::changed_since(&workspace, revision, names, &|event| progress.show(event))?;
    }
    if options.list {
        check::list(&workspace, &names, options.check.is_json);
        return Ok(ExitCode::SUCCESS);
    }
    if names.is_empty() {
        progress.show(Event::Notice("There is no problem to judge.".into()));
    }
    let results = match &options.remember {
        // A few cases are no pass of the problem, and -v is asked for to see the runs.
        Some(folder) if options.check.cases.is_empty() && !options.check.is_verbose => {
            check::run_remembering(&workspace, &names, &options.check, &progress, folder)?
        }
        _ => check::run(&workspace, &names, &options.check, &progress)?,
    };
    let has_passed = check::conclude(&workspace, &results, untouched, options.check.is_json);
    Ok(flags::exit_status(has_passed))
}

fn parse(mut args: Parser) -> Result<CheckFlags> {
    let mut options = CheckFlags::default();
    let check = &mut options.check;
    while let Some(arg) = args.next()? {
        match arg {
            Value(name) => check.names.push(name.string()?),
            Long("case") => check.cases.push(args.value()?.string()?),
            Long("changed") => {
                options.changed_since = flags::optional_value(&mut args)?.or(Some("HEAD".into()))
            }
            Long("shard") => options.shard = Some(args.value()?.parse_with(parse_shard)?),
            Long("jobs") | Short('j') => {
                check.jobs = Some(args.value()?.parse::<NonZero<usize>>()?.get())
            }
            Long("remember") => options.remember = Some(args.value()?.into()),
            Long("port") => options.port = Some(args.value()?.parse()?),
            Long("debug") => check.profile = Profile::Debug,
            Long("verbose") | Short('v') => check.is_verbose = true,
            Long("last") => options.last = true,
            Long("history") => options.history = true,
            Long("list") => options.list = true,
            Long("skip-untouched") => options.skips_untouched = true,
            Long("stress") => check.asks_reference = true,
            Long("stored") => check.skips_extremes = true,
            Long("json") => check.is_json = true,
            Long("watch") => options.watch = true,
            Long("listen") => options.listen = true,

            _ => return Err(arg.unexpected().into()),
        }
    }
    let fault = if options.watch && (options.shard.is_some() || options.changed_since.is_some()) {
        "--watch follows your saves, so it takes neither --shard nor --changed"
    } else if (options.list || options.history)
        && (options.watch || options.changed_since.is_some())
    {
        "--list and --history build nothing, so they take neither --watch nor --changed"
    } else if options.history && options.check.names.len() + usize::from(options.last) != 1 {
        "--history needs one problem"
    } else if options.remember.is_some() && (options.watch || options.list || options.history) {
        "--remember goes with none of --watch, --list and --history"
    } else if options.listen && !options.watch {
        "--listen goes with --watch"
    } else if options.port.is_some() && !options.listen {
        "--port goes with --listen"
    } else {
        return Ok(options);
    };
    Err(wrong_call(fault))
}

fn parse_shard(text: &str) -> Result<(usize, usize), &'static str> {
    match text
        .split_once('/')
        .map(|(index, count)| (index.parse(), count.parse()))
    {
        Some((Ok(index), Ok(count))) if (1..=count).contains(&index) => Ok((index, count)),
        _ => Err("--shard takes I/N, with I from 1 to N"),
    }
}
