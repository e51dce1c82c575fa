//! `judge stress`.

use crate::build::Executables;
use crate::find::{Problem, Workspace};
use crate::report::{self, Style, counted, render_failure, terminal};
use crate::run::Pool;
use crate::stress::{self, Counterexample, Plan, Tester};
use crate::usage::{self, wrong_call};
use crate::verdict::{Failure, Verdict};
use crate::{create, judging};
use anyhow::Result;
use lexopt::{Parser, prelude::*};
use std::time::Duration;

pub const HELP: &str = "\
Compares solutions with their brute.rs, on inputs from their generator.rs. After
a failure it looks for a smaller input, and saves the smallest as a new case.

Usage: judge stress [NAME...] [FLAGS]

Without a NAME, every problem that has the helpers is tested.

  --runs N     Stop after N inputs for each problem
  --seconds S  Stop after S seconds for each problem
               (with neither: 1000 inputs or 3 seconds)
  --seed S     Start from this seed (default: a random one)
  --jobs N     Run N inputs at a time (default: one for each core)
  --wrong      Instead, make sure that the stored cases reject each wrong/*.rs

Examples:
  judge stress special-lock
  judge stress special-lock --seed 7 --runs 5000
  judge stress --wrong
";

pub fn main(mut args: Parser) -> Result<bool> {
    let (mut wanted, mut runs, mut time, mut seed, mut jobs, mut wrong) =
        (vec![], None, None, None, None, false);
    while let Some(arg) = args.next()? {
        match arg {
            Value(name) => wanted.push(name.string()?),
            Long("runs") => runs = Some(args.value()?.parse::<std::num::NonZero<usize>>()?.get()),
            Long("seconds") => time = Some(args.value()?.parse_with(parse_seconds)?),
            Long("seed") => seed = Some(args.value()?.parse()?),
            Long("jobs") | Short('j') => jobs = Some(args.value()?.parse()?),
            Long("wrong") => wrong = true,
            _ => return Err(arg.unexpected().into()),
        }
    }
    if wrong && (runs, time, seed) != (None, None, None) {
        return Err(wrong_call(
            "--wrong uses the stored cases, so it takes no --runs, --seconds or --seed",
        ));
    }
    let (runs, time) = match (runs, time) {
        (None, None) => (1000, Duration::from_secs(3)),
        _ => (runs.unwrap_or(usize::MAX), time.unwrap_or(Duration::MAX)),
    };
    let plan = Plan { seed: seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000)), runs, time };
    let workspace = Workspace::find()?;
    let (names, were_named) = (workspace.select(&wanted)?, !wanted.is_empty());
    let mut pool = Pool::new(jobs)?;
    let outcomes = match wrong {
        true => super::wrong::reject_all(&workspace, &names, were_named, &mut pool)?,
        false => stress_all(&workspace, &names, were_named, plan, &mut pool)?,
    };
    let passed = outcomes.iter().filter(|&&passed| passed).count();
    report::print(&terminal::totals_line((passed, outcomes.len() - passed)));
    Ok(passed == outcomes.len())
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("--seconds takes a positive number")
}

/// Says for each problem that was tested whether it passed.
fn stress_all(
    workspace: &Workspace,
    names: &[String],
    were_named: bool,
    plan: Plan,
    pool: &mut Pool,
) -> Result<Vec<bool>> {
    let mut loaded = Vec::new();
    for name in names {
        let problem = Problem::load(workspace, name).map_err(Failure::from);
        match problem.as_ref().ok().and_then(missing_helpers) {
            Some(failure) if were_named => loaded.push((name, Err(failure))),
            Some(_) => {}
            None => loaded.push((name, problem)),
        }
    }
    let problems: Vec<_> = loaded.iter().filter_map(|(_, problem)| problem.as_ref().ok()).collect();
    let helpers = problems
        .iter()
        .flat_map(|problem| stress::needs(problem).iter().map(|&helper| problem.helper(helper)));
    let built = judging::build_problems(workspace, &problems, helpers.collect())?;

    let style = Style::of(std::io::stdout());
    let columns = names.iter().map(|name| report::width(&report::escape(name))).max().unwrap_or(0);
    let mut outcomes = Vec::new();
    for (name, problem) in &loaded {
        let tested = problem
            .as_ref()
            .map_err(Failure::clone)
            .and_then(|problem| stress_one(workspace, problem, &built, plan, pool));
        report::print(&match &tested {
            Ok(runs) => {
                let (verdict, name) =
                    (style.verdict(Verdict::Accepted), report::pad(&report::escape(name), columns));
                format!("{verdict} {name}  {} from seed {}\n", counted(*runs, "run"), plan.seed)
            }
            Err(failure) => render_failure(name, failure, style) + "\n",
        });
        outcomes.push(tested.is_ok());
    }
    if let skipped @ 1.. = names.len() - loaded.len() {
        report::say(&format!("Not tested, for want of helpers: {}", counted(skipped, "problem")));
    }
    Ok(outcomes)
}

fn missing_helpers(problem: &Problem) -> Option<Failure> {
    let missing =
        stress::needs(problem).iter().filter(|&&helper| !problem.helper(helper).is_file());
    let (files, flags): (Vec<_>, Vec<_>) =
        missing.map(|helper| (helper.file_name(), ["--helper", helper.name()])).unzip();
    let create = usage::command("new", &[&[problem.name.as_str()], flags.as_flattened()].concat());
    let message = format!("testcases/{} needs {}", problem.name, files.join(" and "));
    (!files.is_empty()).then(|| Failure::new(Verdict::Error, message).with("create", &create))
}

fn stress_one(
    workspace: &Workspace,
    problem: &Problem,
    built: &Executables,
    plan: Plan,
    pool: &mut Pool,
) -> Result<usize, Failure> {
    let tester = Tester::new(problem, built)?;
    let (passed, found) = tester.search(pool, plan)?;
    let Some(found) = found else {
        return Ok(passed);
    };
    let [seed, runs] = [plan.seed.to_string(), plan.runs_to_reproduce(passed).to_string()];
    let again = usage::command("stress", &[&problem.name, "--seed", &seed, "--runs", &runs]);
    let origin =
        format!("in run {}, by `generator {} {}`", passed + 1, found.trial.seed, found.trial.size);
    if found.failure.verdict == Verdict::Error {
        return Err(found.failure.with("found", &origin).with("again", &again));
    }
    let first_length = found.input.len();
    let Counterexample { failure, input, answer, .. } = tester.shrink(pool, found)?;
    let origin = match input.len() < first_length {
        true => format!("{origin}; shrunk from {first_length} bytes to {}", input.len()),
        false => origin,
    };
    let failure = failure.with("found", &origin).with("again", &again);
    Err(match create::save_counterexample(problem, &input, answer.as_deref()) {
        Ok((case, file)) => {
            let rerun = usage::command("check", &[&problem.name, "--case", &case]);
            failure.with("saved", &workspace.show(&file)).with("rerun", &rerun)
        }
        Err(error) => failure.with("not saved", &format!("{error:#}")),
    })
}
