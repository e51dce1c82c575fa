//! `judge check`.

use super::flags;
use crate::jobs::changed;
use crate::jobs::judging::Task;
use crate::jobs::judging::{self, Extremes, Grader, Loaded, Part};
use crate::jobs::scores::{History, Scale, ScoredRun};
use crate::jobs::standing;
use crate::model::protocol::Check;
use crate::model::{Event, ProblemResult, Profile, totals, usage::wrong_call};
use crate::steps::find::Workspace;
use crate::steps::find::cases_of;
use crate::views::terminal::{Report, totals_line};
use crate::views::{self, Progress, Style, github};
use anyhow::Result;
use lexopt::{Parser, prelude::*};
use std::num::NonZero;
use std::process::ExitCode;
use std::time::SystemTime;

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
    check: Check,
    changed_since: Option<String>,
    shard: Option<(usize, usize)>,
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
        return super::watch::watch(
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
        return show_history(&workspace, &options.check.names[0]);
    }
    let progress = Progress::new();
    let mut names = workspace.select(&options.check.names)?;
    let mut untouched = 0;
    if options.skips_untouched {
        untouched = flags::skip_untouched(&workspace, &mut names);
    }
    if let Some((index, count)) = options.shard {
        names = names.into_iter().skip(index - 1).step_by(count).collect();
    }
    if let Some(revision) = &options.changed_since {
        names = changed::changed_since(&workspace, revision, names, &|event| progress.show(event))?;
    }
    if options.list {
        list(&workspace, &names, options.check.is_json);
        return Ok(ExitCode::SUCCESS);
    }
    if names.is_empty() {
        progress.show(Event::Notice("There is no problem to judge.".into()));
    }
    let results = run(&workspace, &names, &options.check, &progress)?;
    Ok(conclude(
        &workspace,
        &results,
        untouched,
        options.check.is_json,
    ))
}

fn show_history(workspace: &Workspace, name: &str) -> Result<ExitCode> {
    let problem = workspace.problem(&workspace.resolve(name)?)?;
    let scale = Scale::of(&problem, &cases_of(&problem)?)?;
    let history = History::open(workspace, &problem.name)?;
    let folder_of = |number| workspace.show(&history.sources_folder(number));
    views::print(&views::scores::render_history(&history, &scale, &folder_of));
    Ok(ExitCode::SUCCESS)
}

fn list(workspace: &Workspace, names: &[String], is_json: bool) {
    let problems: Vec<_> = names
        .iter()
        .map(|name| standing::listed(workspace, name))
        .collect();
    if is_json {
        views::print(&views::list::render_json(&problems));
    } else {
        views::print(&views::list::render(
            &problems,
            Style::of(std::io::stdout()),
        ));
    }
}

/// Judges these problems, and prints the report's parts as they become known.
pub fn run(
    workspace: &Workspace,
    names: &[String],
    check: &Check,
    progress: &Progress,
) -> Result<Vec<ProblemResult>> {
    let started = SystemTime::now();
    let were_named = !check.names.is_empty();
    let mut loaded: Vec<_> = names
        .iter()
        .map(|name| Loaded::with_cases(workspace, name))
        .collect();
    if check.skips_extremes {
        let tasks = loaded.iter_mut().flat_map(|loaded| &mut loaded.task);
        tasks.for_each(|task| task.extremes = Extremes::Skipped);
    }
    judging::keep_cases(&mut loaded, &check.cases, were_named)?;
    if check.is_hurried {
        loaded
            .iter_mut()
            .flat_map(|loaded| &mut loaded.task)
            .for_each(Task::hurry);
    }
    let report = Report {
        style: Style::of(std::io::stdout()),
        is_detailed: loaded.len() == 1 && were_named,
        profile: check.profile,
    };
    let print = |text: String| progress.print(if check.is_json { "" } else { &text });

    let events = |event| progress.show(event);
    let mut grader = Grader::new(workspace, check.profile, check.jobs, &events)?;
    grader.is_verbose = check.is_verbose;
    let prepared = grader.prepare(loaded, Part::JUDGED)?;
    let scored: Vec<_> = prepared
        .iter()
        .map(ScoredRun::start)
        .collect::<Result<_>>()?;
    let mut results = grader.judge_stored(&prepared)?;
    print(report.stored(&results));
    for (run, result) in scored.iter().zip(&results) {
        if let Some(run) = run {
            print(views::scores::render(
                result,
                &run.rank(result)?,
                report.style,
            ));
        }
    }
    let had_passed: Vec<_> = results
        .iter()
        .map(|it| !it.verdict().is_failure())
        .collect();
    grader.judge_extremes(&prepared, &mut results)?;
    let went_on = results
        .iter()
        .zip(had_passed)
        .filter(|(_, had_passed)| *had_passed);
    print(report.extremes(&Vec::from_iter(went_on.map(|(result, _)| result))));
    for (prepared, result) in prepared.iter().zip(&results) {
        print(report.warnings(&result.name, &result.warnings));
        let is_whole = check.cases.is_empty()
            && !check.skips_extremes
            && !(check.is_hurried && result.is_scored);
        if check.profile == Profile::Release && (is_whole || result.verdict().is_failure()) {
            // A verdict stands even where it cannot be written down.
            standing::remember(workspace, prepared, result.verdict(), started).ok();
        }
        events(Event::Judged {
            name: result.name.clone(),
            verdict: result.verdict(),
        });
    }
    Ok(results)
}

/// Prints the end of the report.
pub fn conclude(
    workspace: &Workspace,
    results: &[ProblemResult],
    untouched: usize,
    is_json: bool,
) -> ExitCode {
    let annotations = if github::is_running() {
        github::annotations(workspace, results)
    } else {
        String::new()
    };
    if is_json {
        views::print_on_stderr(&annotations);
        views::print(&views::json::render(results, untouched));
    } else {
        views::print(&(annotations + &totals_line(totals(results))));
    }
    if github::is_running()
        && let Err(error) = github::append_summary(results)
    {
        views::note(&format!("warning: cannot write the job summary: {error}"));
    }
    flags::exit_status(totals(results).1 == 0)
}

fn parse(mut args: Parser) -> Result<Options> {
    let mut options = Options::default();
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
            Long("port") => options.port = Some(args.value()?.parse()?),
            Long("debug") => check.profile = Profile::Debug,
            Long("verbose") | Short('v') => check.is_verbose = true,
            Long("last") => options.last = true,
            Long("history") => options.history = true,
            Long("list") => options.list = true,
            Long("skip-untouched") => options.skips_untouched = true,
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
