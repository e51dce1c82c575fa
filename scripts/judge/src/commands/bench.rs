//! `judge bench`.

use crate::build::Executables;
use crate::find::{Case, Helper, Problem, Workspace};
use crate::judging::{self, Entry, Task};
use crate::report::{self, Progress, Style, render_failure};
use crate::run::{ANSWER, Cost, INPUT, Limits, OUTPUT, Runner};
use crate::verdict::{Failure, Verdict};
use crate::{stored, usage};
use anyhow::Result;
use lexopt::{Parser, prelude::*};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const HELP: &str = "\
Times each solution on its heaviest case, beside its brute.rs and beside `cat`
of its output. Times are medians of whole processes that write to a file.

Usage: judge bench [NAME...] [FLAGS]

  --against DIR  Also time DIR/<name>, where it exists; may be repeated
  --case CASE    Use this case in place of the heaviest

Examples:
  judge bench
  judge bench n-queens --case twelve --against ../cpp/build
";

const ROUNDS: usize = 41;
/// A slow program sits out the later rounds once it has had this much time.
const TIME_PER_PROGRAM: Duration = Duration::from_secs(2);

struct Contestant {
    label: String,
    /// `None` stands for `cat`.
    entry: Option<Entry>,
    times: Vec<Duration>,
    verdict: Verdict,
}

pub fn main(mut args: Parser) -> Result<bool> {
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
    let workspace = Workspace::find()?;
    let mut tasks: Vec<_> =
        workspace.select(&wanted)?.iter().map(|name| Task::load(&workspace, name)).collect();
    super::check::keep_cases(&mut tasks, &cases, !wanted.is_empty())?;
    let problems: Vec<_> = tasks.iter().filter_map(Task::problem).collect();
    let brutes = problems.iter().filter_map(|problem| brute(problem));
    let built = judging::build_problems(&workspace, &problems, brutes.collect())?;

    let (mut runner, mut all_passed) = (Runner::new()?, true);
    for task in &tasks {
        match bench(&mut runner, task, &built, &rivals) {
            Ok(table) => report::say(&table),
            Err(failure) => {
                report::print(&render_failure(&task.name, &failure, Style::of(std::io::stdout())));
                all_passed = false;
            }
        }
    }
    Ok(all_passed)
}

fn brute(problem: &Problem) -> Option<PathBuf> {
    Some(problem.helper(Helper::Brute)).filter(|source| source.is_file())
}

fn bench(
    runner: &mut Runner,
    task: &Task,
    built: &Executables,
    rivals: &[PathBuf],
) -> Result<String, Failure> {
    let (problem, cases) = task.loaded.as_ref().map_err(Failure::clone)?;
    let progress = Progress::new();
    progress.show(|| format!("Timing {}", task.name));
    let case = heaviest(runner, &task.entry(built)?.0, cases)?;
    let files = case.files.as_ref().expect("the case has passed");
    runner.stage(stored::open(&files.input)?, INPUT)?;

    let mut programs = vec![("solution".to_string(), Some(built.of(&problem.source)?))];
    if let Some(expected) = &files.expected {
        std::io::copy(
            &mut stored::open(expected)?,
            &mut std::fs::File::create(runner.path(ANSWER))?,
        )?;
        programs.push(("cat of the output".into(), None));
    }
    if let Some(source) = brute(problem) {
        programs.push(("brute.rs".into(), Some(built.of(&source)?)));
    }
    for rival in rivals.iter().filter(|folder| folder.join(&task.name).is_file()) {
        programs.push((rival.display().to_string(), Some(rival.join(&task.name).canonicalize()?)));
    }
    let mut contestants = Vec::new();
    for (label, program) in programs {
        let mut entry = program.map(|program| Entry::new(problem, program, built)).transpose()?;
        entry.iter_mut().for_each(|entry| entry.limits = Limits::HELPER);
        contestants.push(Contestant {
            label,
            entry,
            times: Vec::new(),
            verdict: Verdict::Accepted,
        });
    }
    // Taking turns spreads any disturbance over all of them.
    for _ in 0..ROUNDS {
        for contestant in &mut contestants {
            if contestant.times.iter().sum::<Duration>() < TIME_PER_PROGRAM {
                contestant.run_once(runner)?;
            }
        }
    }
    Ok(format!("{}, case {}\n{}", task.name, case.name, table(&mut contestants)))
}

/// The case that takes the most CPU time; among the instant ones, the one with most input.
fn heaviest<'a>(
    runner: &mut Runner,
    entry: &Entry,
    cases: &'a [Case],
) -> Result<&'a Case, Failure> {
    let mut weighed = Vec::new();
    for case in cases {
        let result = entry.judge(runner, case);
        result.failure.map_or(Ok(()), |failure| Err(failure.with("case", &case.name)))?;
        weighed
            .push(((result.cost.cpu.as_millis() / 2, runner.path(INPUT).metadata()?.len()), case));
    }
    Ok(weighed.into_iter().max_by_key(|(weight, _)| *weight).expect("a task has cases").1)
}

impl Contestant {
    fn run_once(&mut self, runner: &mut Runner) -> Result<(), Failure> {
        let mut cost = Cost::default();
        match &self.entry {
            None => {
                cost = runner.run(Path::new("cat"), &[ANSWER], None, OUTPUT, Limits::HELPER)?.cost
            }
            Some(entry) => {
                match entry.judge_staged(runner, Some(&runner.path(ANSWER)), &mut cost) {
                    Err(failure) if failure.verdict == Verdict::Error => return Err(failure),
                    Err(failure) => self.verdict = failure.verdict,
                    Ok(()) => {}
                }
            }
        }
        self.times.push(cost.wall);
        Ok(())
    }

    fn median_ms(&mut self) -> f64 {
        self.times.sort_unstable();
        self.times[self.times.len() / 2].as_secs_f64() * 1000.0
    }
}

fn table(contestants: &mut [Contestant]) -> String {
    let solution = contestants[0].median_ms();
    let rows = contestants.iter_mut().map(|contestant| {
        let time = contestant.median_ms();
        let remark = match contestant.verdict {
            Verdict::Accepted => String::new(),
            verdict => format!(" ({})", verdict.code()),
        };
        format!("{time:>11.2} ms {:>8.2}×  {}{remark}\n", time / solution, contestant.label)
    });
    rows.collect()
}
