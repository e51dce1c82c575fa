//! `judge stress`.

use super::flags;
use crate::jobs::judging::{self, Loaded, Submission, Task};
use crate::jobs::stressing::{self, Schedule, Size, Tester};
use crate::model::{Failure, Helper, Profile, Program, Verdict, counted, usage::wrong_call};
use crate::steps::build::{Builder, Target};
use crate::steps::find::Workspace;
use crate::steps::run::{INPUT, Pool};
use crate::views::terminal::{Report, totals_line};
use crate::views::{self, Progress, Style, render_failure};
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

  --last       Only the problem that was saved last
  --runs N     Stop after N inputs for each problem
  --seconds S  Stop after S seconds for each problem
               (with neither: 1000 inputs or 3 seconds)
  --seed S     Start from this seed (default: a random one)
  --jobs N     Run N inputs at a time (default: one for each core)
  --debug      Build unoptimised, with debug_assert! and backtraces
  --print      Instead, print one input
  --size N     With --print: 1 to 100, or max (default 10)
  --wrong      Instead, make sure that the stored cases reject each wrong/*.rs

Examples:
  judge stress special-lock
  judge stress special-lock --seed 7 --runs 5000
  judge stress special-lock --print --size max
  judge stress --wrong
";

#[derive(Default)]
struct Options {
    names: Vec<String>,
    runs: Option<NonZero<usize>>,
    time: Option<Duration>,
    seed: Option<u64>,
    jobs: Option<NonZero<usize>>,
    size: Option<Size>,
    profile: Profile,
    last: bool,
    print: bool,
    wrong: bool,
}

struct Stress<'a> {
    workspace: &'a Workspace,
    builder: Builder<'a>,
    progress: &'a Progress,
    pool: Pool,
    were_named: bool,
    style: Style,
}

pub fn main(args: Parser) -> Result<ExitCode> {
    let mut options = parse(args)?;
    let (workspace, progress) = (&Workspace::find()?, &Progress::new());
    if options.last {
        flags::name_the_last(workspace, &mut options.names)?;
    }
    let (names, events) = (workspace.select(&options.names)?, |event| progress.show(event));
    let builder = Builder::new(workspace, options.profile, &events);
    let (were_named, style) = (!options.names.is_empty(), Style::of(std::io::stdout()));
    let mut stress =
        Stress { workspace, builder, progress, pool: Pool::new(options.jobs)?, were_named, style };
    let schedule = options.schedule();
    let verdicts = match &names[..] {
        [name] if options.print && were_named => {
            let printed =
                stress.print(name, schedule.seed, options.size.unwrap_or(Size::Level(10)));
            progress.clear();
            return Ok(printed.map_or_else(
                |failure| flags::fail_on_stderr(name, &failure),
                |()| ExitCode::SUCCESS,
            ));
        }
        _ if options.print => return Err(wrong_call("--print needs one problem")),
        _ if options.wrong => stress.reject_wrong(&names)?,
        _ => stress.search(&names, schedule)?,
    };
    let passed = verdicts.iter().filter(|&&verdict| verdict == Verdict::Accepted).count();
    let failed = verdicts.iter().filter(|verdict| verdict.is_failure()).count();
    stress.show(&totals_line((passed, failed)));
    Ok(flags::exit_status(failed == 0))
}

impl Stress<'_> {
    fn search(&mut self, names: &[String], schedule: Schedule) -> Result<Vec<Verdict>> {
        let mut tasks = Vec::new();
        for name in names {
            let loaded = Loaded::without_cases(self.workspace, name);
            match loaded.as_ref().ok().and_then(stressing::missing_inputs) {
                Some(_) if !self.were_named => {}
                missing => {
                    tasks.push(Task { name: name.clone(), loaded: missing.map_or(loaded, Err) })
                }
            }
        }
        let helpers = tasks
            .iter()
            .flat_map(|task| &task.loaded)
            .flat_map(|loaded| stressing::stress_helpers(&loaded.problem));
        let programs =
            self.builder.build(&Vec::from_iter(helpers.chain(judging::targets(&tasks))))?;
        let mut verdicts = Vec::new();
        for (task, submission) in
            tasks.iter().zip(judging::submissions_of(self.workspace, &tasks, &programs))
        {
            let tester = submission.and_then(|submission| Tester::new(submission, &programs));
            let stressed = tester.and_then(|it| {
                stressing::stress(&it, schedule, &mut self.pool, &|event| self.progress.show(event))
            });
            self.show(&match &stressed {
                Ok(stressed) => views::stress::passed_line(
                    &task.name,
                    names,
                    stressed,
                    schedule.seed,
                    self.style,
                ),
                Err(failure) => render_failure(&task.name, failure, self.style) + "\n",
            });
            if let Ok(loaded) = &task.loaded {
                self.show(
                    &Report::plain(self.style).warnings(&task.name, &loaded.problem.warnings),
                );
            }
            verdicts
                .push(stressed.map_or_else(|failure| failure.verdict, |stressed| stressed.verdict));
        }
        if let skipped @ 1.. = names.len() - tasks.len() {
            self.show(&format!(
                "Not tested, for want of a spec or a generator: {}\n",
                counted(skipped, "problem")
            ));
        }
        Ok(verdicts)
    }

    fn print(&mut self, name: &str, seed: u64, size: Size) -> Result<(), Failure> {
        let loaded = Loaded::without_cases(self.workspace, name)?;
        stressing::missing_inputs(&loaded).map_or(Ok(()), Err)?;
        let problem = &loaded.problem;
        let generator = problem.helper(Helper::Generator).map(|source| Target { problem, source });
        let programs =
            self.builder.build(&Vec::from_iter(judging::referees(problem).chain(generator)))?;
        let tester = Tester::new(
            Submission::new(self.workspace, &loaded, Program::default(), &programs)?,
            &programs,
        )?;
        let (trial, _) = tester.generate(self.pool.first(), seed, size)?;
        let trial = trial.ok_or_else(|| Failure::error("no valid input of this size was found"))?;
        let text = match trial.sample {
            Some(sample) => sample.text,
            None => std::fs::read(self.pool.first().path(INPUT))?,
        };
        self.progress.clear();
        views::print_bytes(&text);
        Ok(())
    }

    fn reject_wrong(&mut self, names: &[String]) -> Result<Vec<Verdict>> {
        let (mut tasks, mut verdicts) = (Vec::new(), Vec::new());
        for name in names {
            let sources = self.workspace.wrong_solutions(name)?;
            if !sources.is_empty() {
                tasks.push((Task::load(self.workspace, name), sources));
            } else if self.were_named {
                let message =
                    format!("there is no wrong solution; put one in testcases/{name}/wrong/");
                self.show(&render_failure(name, &Failure::error(message), self.style));
                verdicts.push(Verdict::Error);
            }
        }
        let mut targets = Vec::new();
        for (problem, sources) in tasks
            .iter()
            .filter_map(|(task, sources)| Some((&task.loaded.as_ref().ok()?.problem, sources)))
        {
            targets.extend(
                judging::referees(problem)
                    .chain(sources.iter().map(|source| Target { problem, source })),
            );
        }
        let (programs, workspace) = (self.builder.build(&targets)?, self.workspace);
        let wrong: Vec<_> = tasks
            .iter()
            .flat_map(|(task, sources)| sources.iter().map(move |source| (task, source)))
            .collect();
        let rejections = self.pool.map(&wrong, |runner, (task, source)| {
            let loaded = task.loaded.as_ref()?;
            stressing::first_rejection(
                runner,
                &Submission::new(workspace, loaded, programs.get(source)?, &programs)?,
            )
        })?;
        for ((task, source), rejection) in wrong.iter().zip(rejections) {
            let subject =
                format!("{}/wrong/{}", task.name, source.file_name().unwrap_or_default().display());
            self.show(&match &rejection {
                Ok((verdict, case)) => views::stress::rejected_line(&subject, *verdict, case),
                Err(failure) => render_failure(&subject, failure, self.style),
            });
            verdicts.push(rejection.map_or(Verdict::Error, |_| Verdict::Accepted));
        }
        Ok(verdicts)
    }

    fn show(&self, text: &str) {
        self.progress.clear();
        views::print(text);
    }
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
            Long("print") => options.print = true,
            Long("wrong") => options.wrong = true,
            _ => return Err(arg.unexpected().into()),
        }
    }
    let has_length = options.runs.is_some() || options.time.is_some();
    let fault = if options.wrong && (has_length || options.seed.is_some() || options.print) {
        "--wrong uses the stored cases, so it takes no --runs, --seconds, --seed or --print"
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
    fn schedule(&self) -> Schedule {
        let (runs, time) = match (self.runs, self.time) {
            (None, None) => (1000, Duration::from_secs(3)),
            (runs, time) => (runs.map_or(usize::MAX, NonZero::get), time.unwrap_or(Duration::MAX)),
        };
        Schedule { seed: self.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000)), runs, time }
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("--seconds takes a positive number")
}

fn parse_size(text: &str) -> Result<Size, &'static str> {
    match text.parse() {
        Ok(level @ 1..=100) => Ok(Size::Level(level)),
        _ if text == "max" => Ok(Size::Max),
        _ => Err("--size takes 1 to 100, or max"),
    }
}
