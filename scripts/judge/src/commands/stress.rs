//! `judge stress`.

use super::flags;
use crate::find::Workspace;
use crate::model::Profile;
use crate::model::usage::wrong_call;
use crate::stress::{self, Size, StressOptions};
use anyhow::Result;
use lexopt::Parser;
use lexopt::prelude::*;
use std::process::ExitCode;
use std::time::Duration;

pub const HELP: &str = "\
Compares solutions with their brute.rs or their cfg(brute), on inputs from their
input.spec or their generator.rs. Without a brute force it looks for crashes.
After a failure it looks for a smaller input, and saves that as a new case.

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
  --examples        Instead, show up to eight tiny inputs with the solution's
                    answers, to check by eye; with --json, as one document
  --wrong           Instead, make sure that the cases reject each wrong/*.rs

Examples:
  judge stress special-lock
  judge stress special-lock --seed 7 --runs 5000
  judge stress special-lock --slow
  judge stress special-lock --print --size max
  judge stress --wrong
";

pub fn main(args: Parser) -> Result<ExitCode> {
    let mut options = parse(args)?;
    let workspace = Workspace::find()?;
    if options.last {
        flags::name_the_last(&workspace, &mut options.names)?;
    }
    stress::run(&workspace, &options).map(flags::exit_status)
}

fn parse(mut args: Parser) -> Result<StressOptions> {
    let mut options = StressOptions::default();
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
            Long("examples") => options.examples = true,
            Long("json") => options.is_json = true,
            Long("wrong") => options.wrong = true,
            _ => return Err(arg.unexpected().into()),
        }
    }
    let has_length = options.runs.is_some() || options.time.is_some();
    let fault = if options.wrong && (has_length || options.seed.is_some() || options.print) {
        "--wrong uses the stored cases, so it takes no --runs, --seconds, --seed or --print"
    } else if [options.slow, options.wrong, options.print, options.examples]
        .iter()
        .filter(|&&it| it)
        .count()
        > 1
    {
        "give only one of --slow, --print, --examples and --wrong"
    } else if options.examples && (has_length || options.seed.is_some()) {
        "--examples are always the same, so it takes no --runs, --seconds or --seed"
    } else if options.is_json && !options.examples {
        "--json goes with --examples"
    } else if options.print && has_length {
        "--print makes one input, so it takes no --runs or --seconds"
    } else if options.size.is_some() && !options.print {
        "--size goes with --print"
    } else {
        return Ok(options);
    };
    Err(wrong_call(fault))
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
