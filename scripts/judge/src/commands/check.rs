//! `judge check`.

use super::flags;
use crate::jobs::judging::{self, Extremes, Task};
use crate::jobs::{changed, protocol::Told};
use crate::model::{ProblemResult, Profile, totals, usage::wrong_call};
use crate::steps::build::{Builder, Programs};
use crate::steps::find::Workspace;
use crate::steps::run::Pool;
use crate::views::terminal::{Report, totals_line};
use crate::views::{self, Progress, Style, github};
use anyhow::Result;
use lexopt::{Parser, prelude::*};
use std::num::NonZero;
use std::process::ExitCode;

pub const HELP: &str = "\
Builds problems and judges them on their stored cases, and then on the extremes
of their input.spec.

Usage: judge check [NAME...] [FLAGS]

A NAME is a problem's name, a unique prefix of it, a path in its folders, or a
contest such as abc128. Without one, every problem is judged.

  --last           Only the problem that was saved last
  --case CASE      Only this case or extreme; may be repeated
  --stored         Only stored cases, no extremes
  -v, --verbose    Show each case's input, expected output, stdout and stderr
  --debug          Build unoptimised, with debug_assert! and backtraces
  --watch          Judge again on each save; on a terminal, the contest's screen
  --listen         With --watch: also receive problems from the browser
  --port P         With --listen: the port, as for `new --listen`
  --changed [REF]  Only problems that differ from a git revision (default HEAD)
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
struct Options {
    names: Vec<String>,
    cases: Vec<String>,
    changed_since: Option<String>,
    shard: Option<(usize, usize)>,
    jobs: Option<NonZero<usize>>,
    profile: Profile,
    port: Option<u16>,
    last: bool,
    stored: bool,
    verbose: bool,
    json: bool,
    watch: bool,
    listen: bool,
    /// A watcher has started this run, and wants to be told about it.
    watched: bool,
}

pub fn main(args: Parser) -> Result<ExitCode> {
    let mut options = parse(args)?;
    let workspace = Workspace::find()?;
    if options.last {
        flags::name_the_last(&workspace, &mut options.names)?;
    }
    if options.watch {
        return watch(&workspace, &options);
    }
    let progress = Progress::new();
    let results = judge(&workspace, &load(&workspace, &options, &progress)?, &options, &progress)?;
    progress.clear();
    conclude(&workspace, &results, &options);
    Ok(flags::exit_status(totals(&results).1 == 0))
}

fn load(workspace: &Workspace, options: &Options, progress: &Progress) -> Result<Vec<Task>> {
    let mut names = workspace.select(&options.names)?;
    if let Some((index, count)) = options.shard {
        names = names.into_iter().skip(index - 1).step_by(count).collect();
    }
    if let Some(revision) = &options.changed_since {
        names = changed::changed_since(workspace, revision, names, &|event| progress.show(event))?;
    }
    if names.is_empty() {
        progress.clear();
        views::note("There is no problem to judge.");
    }
    let mut tasks: Vec<_> = names.iter().map(|name| Task::load(workspace, name)).collect();
    for loaded in tasks.iter_mut().flat_map(|task| &mut task.loaded).filter(|_| options.stored) {
        loaded.extremes = Extremes::Skipped;
    }
    judging::keep_cases(&mut tasks, &options.cases, !options.names.is_empty())?;
    Ok(tasks)
}

/// Prints the report's parts as they become known.
fn judge(
    workspace: &Workspace,
    tasks: &[Task],
    options: &Options,
    progress: &Progress,
) -> Result<Vec<ProblemResult>> {
    let (events, mut pool) = (&|event| progress.show(event), Pool::new(options.jobs)?);
    let is_detailed = tasks.len() == 1 && !options.names.is_empty();
    let report =
        Report { style: Style::of(std::io::stdout()), is_detailed, profile: options.profile };
    let print = |text: String| {
        progress.clear();
        views::print(if options.json { "" } else { &text });
    };
    let programs =
        Builder::new(workspace, options.profile, events).build(&judging::targets(tasks))?;
    if options.watched {
        tell_files(tasks, &programs);
    }
    let mut submissions = judging::submissions_of(workspace, tasks, &programs);
    submissions.iter_mut().flatten().for_each(|submission| submission.is_verbose = options.verbose);
    let mut results = judging::judge_stored(tasks, &submissions, &mut pool, events)?;
    print(report.stored(&results));

    let mut passing = Vec::new();
    for (result, submission) in
        results.iter_mut().zip(&submissions).filter(|(result, _)| !result.verdict().is_failure())
    {
        judging::judge_extremes(
            submission.as_ref().expect("it has passed"),
            result,
            &mut pool,
            events,
        )?;
        passing.push(&*result);
    }
    print(report.extremes(&passing));
    print(results.iter().map(|result| report.warnings(&result.name, &result.warnings)).collect());
    Ok(results)
}

fn tell_files(tasks: &[Task], programs: &Programs) {
    for task in tasks {
        let targets = judging::targets(std::slice::from_ref(task));
        let built = targets.iter().filter_map(|target| programs.built(target.source));
        let files = built.flat_map(|built| built.program.files.clone()).collect();
        views::print(&Told::Files { name: task.name.clone(), files }.to_line());
    }
}

fn conclude(workspace: &Workspace, results: &[ProblemResult], options: &Options) {
    let annotations =
        if github::is_running() { github::annotations(workspace, results) } else { String::new() };
    for result in results.iter().filter(|_| options.watched) {
        views::print(&Told::verdict_of(result).to_line());
    }
    if options.json {
        views::print_on_stderr(&annotations);
        views::print(&views::json::render(results));
    } else {
        views::print(&(annotations + &totals_line(totals(results))));
    }
    if github::is_running()
        && let Err(error) = github::append_summary(results)
    {
        views::note(&format!("warning: cannot write the job summary: {error}"));
    }
}

#[cfg(feature = "full")]
fn watch(workspace: &Workspace, options: &Options) -> Result<ExitCode> {
    let cases = options.cases.iter().map(|case| format!("--case={case}"));
    let switches = [("--json", options.json), ("--stored", options.stored)]
        .into_iter()
        .filter(|(_, is_on)| *is_on);
    let flags = cases
        .chain(options.jobs.map(|jobs| format!("--jobs={jobs}")))
        .chain(switches.map(|(flag, _)| flag.into()));
    let settings = crate::jobs::watching::Settings {
        named: (!options.names.is_empty()).then(|| workspace.select(&options.names)).transpose()?,
        flags: flags.collect(),
        is_verbose: options.verbose,
        is_debug: options.profile == Profile::Debug,
        has_screen: !options.json
            && views::is_live(std::io::stdout())
            && views::is_live(std::io::stdin()),
    };
    super::watch::watch(workspace, settings, options.listen.then_some(options.port))
}

#[cfg(not(feature = "full"))]
fn watch(_: &Workspace, _: &Options) -> Result<ExitCode> {
    Err(wrong_call("this judge was built without the feature `full`, which --watch needs"))
}

fn parse(mut args: Parser) -> Result<Options> {
    let mut options = Options::default();
    while let Some(arg) = args.next()? {
        match arg {
            Value(name) => options.names.push(name.string()?),
            Long("case") => options.cases.push(args.value()?.string()?),
            Long("changed") => {
                options.changed_since = flags::optional_value(&mut args)?.or(Some("HEAD".into()))
            }
            Long("shard") => options.shard = Some(args.value()?.parse_with(parse_shard)?),
            Long("jobs") | Short('j') => options.jobs = Some(args.value()?.parse()?),
            Long("port") => options.port = Some(args.value()?.parse()?),
            Long("debug") => options.profile = Profile::Debug,
            Long("verbose") | Short('v') => options.verbose = true,
            Long("last") => options.last = true,
            Long("stored") => options.stored = true,
            Long("json") => options.json = true,
            Long("watch") => options.watch = true,
            Long("listen") => options.listen = true,
            Long("watched") => options.watched = true,
            _ => return Err(arg.unexpected().into()),
        }
    }
    let fault = if options.watch && (options.shard.is_some() || options.changed_since.is_some()) {
        "--watch follows your saves, so it takes neither --shard nor --changed"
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
    match text.split_once('/').map(|(index, count)| (index.parse(), count.parse())) {
        Some((Ok(index), Ok(count))) if (1..=count).contains(&index) => Ok((index, count)),
        _ => Err("--shard takes I/N, with I from 1 to N"),
    }
}
