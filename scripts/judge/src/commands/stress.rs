//! `judge stress`.

use super::flags;
use crate::jobs::judging::{Grader, Prepared};
use crate::jobs::stressing::{self, Schedule, Size};
use crate::model::{Profile, Verdict, usage::wrong_call};
use crate::steps::find::Workspace;
use crate::views::terminal::{Report, totals_line};
use crate::views::{self, Progress, Style};
use anyhow::Result;
use lexopt::{Parser, prelude::*};
use std::num::NonZero;
use std::process::ExitCode;
use std::time::Duration;

pub const HELP: &str = "\
Compares solutions with their brute.rs, on inputs from their input.spec or their
generator.rs. Without a brute force it looks for crashes. After a failure it
looks for a smaller input, and saves the smallest as a new case.

Usage: judge stress [NAME...] [FLAGS]

Without a NAME, every problem that has a spec or a generator is tested.

  --last            Only the problem that was saved last
  --skip-untouched  Leave out problems whose source is still the template
  --runs N          Stop after N inputs for each problem
  --seconds S       Stop after S seconds for each problem. With neither, it
                    stops after 1000 inputs or 3 seconds (--slow: 10 seconds)
  --seed S          Start from this seed (default: a random one)
  --jobs N          Run N inputs at a time (default: one for each core)
  --debug           Build unoptimised, with debug_assert! and backtraces
  --slow            Instead, search input.spec for the input that costs most.
                    One that breaks a limit or crashes is saved as a case
  --print           Instead, print one input
  --size N          With --print: 1 to 100, or max (default 10)
  --wrong           Instead, make sure that the cases reject each wrong/*.rs

Examples:
  judge stress special-lock
  judge stress special-lock --seed 7 --runs 5000
  judge stress special-lock --slow
  judge stress special-lock --print --size max
  judge stress --wrong
";

#[derive(Default)]
pub struct Options {
    names: Vec<String>,
    profile: Profile,
    runs: Option<NonZero<usize>>,
    time: Option<Duration>,
    seed: Option<u64>,
    jobs: Option<NonZero<usize>>,
    size: Option<Size>,
    last: bool,
    skips_untouched: bool,
    slow: bool,
    print: bool,
    wrong: bool,
}

pub fn main(args: Parser) -> Result<ExitCode> {
    let mut options = parse(args)?;
    let workspace = Workspace::find()?;
    if options.last {
        flags::name_the_last(&workspace, &mut options.names)?;
    }
    run(&workspace, &options)
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<ExitCode> {
    let mut names = workspace.select(&options.names)?;
    if options.skips_untouched {
        flags::skip_untouched(workspace, &mut names);
    }
    let were_named = !options.names.is_empty();
    let progress = Progress::new();
    let events = |event| progress.show(event);
    let mut grader = Grader::new(
        workspace,
        options.profile,
        options.jobs.map(NonZero::get),
        &events,
    )?;
    let verdicts = match &names[..] {
        [name] if options.print && were_named => {
            let size = options.size.unwrap_or(Size::Level(10));
            let input = stressing::one_input(&mut grader, name, options.schedule().seed, size);
            progress.clear();
            return Ok(match input {
                Ok(input) => {
                    views::print_bytes(&input);
                    ExitCode::SUCCESS
                }
                Err(failure) => flags::fail_on_stderr(name, &failure),
            });
        }
        _ if options.print => return Err(wrong_call("--print needs one problem")),
        _ if options.wrong => {
            let rejections = stressing::reject_wrong(&mut grader, &names, were_named)?;
            progress.print(&views::stress::rejections(
                &rejections,
                Style::of(std::io::stdout()),
            ));
            let verdict = |is_rejected| {
                if is_rejected {
                    Verdict::Accepted
                } else {
                    Verdict::Error
                }
            };
            rejections
                .iter()
                .map(|it| verdict(it.result.is_ok()))
                .collect()
        }
        _ => search(&mut grader, &names, options, &progress)?,
    };
    let passed = verdicts
        .iter()
        .filter(|&&verdict| verdict == Verdict::Accepted)
        .count();
    let failed = verdicts
        .iter()
        .filter(|verdict| verdict.is_failure())
        .count();
    progress.print(&totals_line((passed, failed)));
    Ok(flags::exit_status(failed == 0))
}

/// Prints each problem's lines as they become known.
fn search(
    grader: &mut Grader,
    names: &[String],
    options: &Options,
    progress: &Progress,
) -> Result<Vec<Verdict>> {
    let style = Style::of(std::io::stdout());
    let schedule = options.schedule();
    let mut verdicts = Vec::new();
    let were_named = !options.names.is_empty();
    for Prepared {
        name, submission, ..
    } in stressing::prepare(grader, names, were_named, options.slow)?
    {
        let mut warnings = submission
            .as_ref()
            .map(|it| it.problem().warnings.clone())
            .unwrap_or_default();
        let searched = submission.and_then(|submission| {
            if options.slow {
                let slowest = stressing::find_slowest(
                    &submission,
                    schedule,
                    &mut grader.pool,
                    grader.events,
                )?;
                progress.print(&views::stress::slowest(&name, &slowest, style));
                warnings.extend(slowest.warnings);
                return Ok(Verdict::Ran);
            }
            let stressed =
                stressing::stress(&submission, schedule, &mut grader.pool, grader.events)?;
            progress.print(&views::stress::passed_line(
                &name,
                names,
                &stressed,
                schedule.seed,
                style,
            ));
            warnings.extend(stressed.warnings);
            Ok(stressed.verdict)
        });
        verdicts.push(searched.unwrap_or_else(|failure| {
            progress.print(&(views::render_failure(&name, &failure, style) + "\n"));
            failure.verdict
        }));
        progress.print(&Report::plain(style).warnings(&name, &warnings));
    }
    progress.print(&views::stress::untested_line(names.len() - verdicts.len()));
    Ok(verdicts)
}

fn parse(mut args: Parser) -> Result<Options> {
    let mut options = Options::default();
    while let Some(arg) = args.next()? {
        match arg {
            Value(name) => options.names.push(name.string()?),
            Long("runs") => options.runs = Some(args.value()?.parse()?),
            Long("seconds") => options.time = Some(args.value()?.parse_with(parse_seconds)?),
            Long("seed") => options.seed = Some(args.value()?.parse()?),
            Long("jobs") | Short('j') => options.jobs = Some(args.value()?.parse()?),
            Long("size") => options.size = Some(args.value()?.parse_with(parse_size)?),
            Long("debug") => options.profile = Profile::Debug,
            Long("last") => options.last = true,
            Long("skip-untouched") => options.skips_untouched = true,
            Long("slow") => options.slow = true,
            Long("print") => options.print = true,
            Long("wrong") => options.wrong = true,
            _ => return Err(arg.unexpected().into()),
        }
    }
    let has_length = options.runs.is_some() || options.time.is_some();
    let fault = if options.wrong && (has_length || options.seed.is_some() || options.print) {
        "--wrong uses the stored cases, so it takes no --runs, --seconds, --seed or --print"
    } else if options.slow && (options.wrong || options.print) {
        "give only one of --slow, --print and --wrong"
    } else if options.print && has_length {
        "--print makes one input, so it takes no --runs or --seconds"
    } else if options.size.is_some() && !options.print {
        "--size goes with --print"
    } else {
        return Ok(options);
    };
    Err(wrong_call(fault))
}

impl Options {
    pub fn of(name: String, profile: Profile, slow: bool) -> Self {
        Self {
            names: vec![name],
            profile,
            slow,
            ..Self::default()
        }
    }
    fn schedule(&self) -> Schedule {
        let (runs, time) = match (self.runs, self.time) {
            (None, None) if self.slow => (usize::MAX, Duration::from_secs(10)),
            (None, None) => (1000, Duration::from_secs(3)),
            (runs, time) => (
                runs.map_or(usize::MAX, NonZero::get),
                time.unwrap_or(Duration::MAX),
            ),
        };
        Schedule {
            seed: self.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000)),
            runs,
            time,
        }
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("--seconds takes a positive number")
}

fn parse_size(text: &str) -> Result<Size, &'static str> {
    match text.parse() {
        Ok(level @ 1..=100) => Ok(Size::Level(level)),
        _ if text == "max" => Ok(Size::Max),
        _ => Err("--size takes 1 to 100, or max"),
    }
}
