//! `judge check`.

use crate::find::{self, Case, Workspace};
use crate::judging::{self, Task};
use crate::report::{self, Style, github, terminal};
use crate::run::Pool;
use crate::usage::{self, wrong_call};
use crate::verdict::totals;
use anyhow::Result;
use lexopt::{Parser, prelude::*};
use std::num::NonZero;

pub const HELP: &str = "\
Builds problems and judges them on their stored cases.

Usage: judge check [NAME...] [FLAGS]

A NAME is a problem's name, a unique prefix of it, or a path in its folders.
Without one, every problem is judged.

  --case CASE      Only this case; may be repeated
  --changed [REF]  Only problems that differ from a git revision (default HEAD)
  --shard I/N      Only the I-th of N parts of the problems, counted from 1
  --jobs N         Run N cases at a time (default: one for each core)
  --json           Print one JSON document in place of the report
  --watch          Judge again on each save; without a NAME, whatever was saved

Exit status: 0 if everything passed, 1 if not, 2 for a wrong call.

Examples:
  judge check
  judge check n-queens --case sample-1
  judge check --changed origin/main --shard 1/4
  judge check --watch
";

#[derive(Default)]
struct Options {
    names: Vec<String>,
    cases: Vec<String>,
    changed_since: Option<String>,
    shard: Option<(usize, usize)>,
    jobs: Option<NonZero<usize>>,
    json: bool,
    watch: bool,
}

pub fn main(args: Parser) -> Result<bool> {
    let options = parse(args)?;
    let workspace = Workspace::find()?;
    let mut names = workspace.select(&options.names)?;
    if options.watch {
        let named = (!options.names.is_empty()).then_some(names);
        return super::watch::watch(&workspace, named, &options.flags_of_each_run()?);
    }
    if let Some((index, count)) = options.shard {
        names = names.into_iter().skip(index - 1).step_by(count).collect();
    }
    if let Some(revision) = &options.changed_since {
        names = find::changed_since(&workspace, revision, names)?;
    }
    if names.is_empty() {
        report::note("There is no problem to judge.");
    }
    let mut pool = Pool::new(options.jobs)?;
    let mut tasks: Vec<_> = names.iter().map(|name| Task::load(&workspace, name)).collect();
    keep_cases(&mut tasks, &options.cases, !options.names.is_empty())?;
    let results = judging::check(&workspace, &tasks, &mut pool)?;

    let annotations = match github::is_running() {
        true => github::annotations(&workspace, &results),
        false => String::new(),
    };
    if options.json {
        eprint!("{annotations}");
        report::print(&report::json::render(&results));
    } else {
        let in_detail = results.len() == 1 && !options.names.is_empty();
        let table = terminal::render(&results, in_detail, Style::of(std::io::stdout()));
        report::print(&(table + &annotations + &terminal::totals_line(totals(&results))));
    }
    if github::is_running()
        && let Err(error) = github::append_summary(&results)
    {
        report::note(&format!("warning: cannot write the job summary: {error}"));
    }
    Ok(totals(&results).1 == 0)
}

fn parse(mut args: Parser) -> Result<Options> {
    let mut options = Options::default();
    while let Some(arg) = args.next()? {
        match arg {
            Value(name) => options.names.push(name.string()?),
            Long("case") => options.cases.push(args.value()?.string()?),
            Long("changed") => {
                options.changed_since = super::optional_value(&mut args)?.or(Some("HEAD".into()))
            }
            Long("shard") => options.shard = Some(args.value()?.parse_with(parse_shard)?),
            Long("jobs") | Short('j') => options.jobs = Some(args.value()?.parse()?),
            Long("json") => options.json = true,
            Long("watch") => options.watch = true,
            _ => return Err(arg.unexpected().into()),
        }
    }
    Ok(options)
}

fn parse_shard(text: &str) -> Result<(usize, usize), &'static str> {
    match text.split_once('/').map(|(index, count)| (index.parse(), count.parse())) {
        Some((Ok(index), Ok(count))) if (1..=count).contains(&index) => Ok((index, count)),
        _ => Err("--shard takes I/N, with I from 1 to N"),
    }
}

impl Options {
    fn flags_of_each_run(&self) -> Result<Vec<String>> {
        if self.shard.is_some() || self.changed_since.is_some() {
            return Err(wrong_call(
                "--watch follows your saves, so it takes neither --shard nor --changed",
            ));
        }
        let cases = self.cases.iter().map(|case| format!("--case={case}"));
        let jobs = self.jobs.map(|jobs| format!("--jobs={jobs}"));
        Ok(cases.chain(jobs).chain(self.json.then(|| "--json".into())).collect())
    }
}

/// Narrows the tasks to the `wanted` cases. A problem without them is dropped, unless it was named.
pub fn keep_cases(tasks: &mut Vec<Task>, wanted: &[String], were_named: bool) -> Result<()> {
    if wanted.is_empty() {
        return Ok(());
    }
    let is = |case: &Case, name: &str| case.name == name || Case::name_of(name) == Some(&case.name);
    let lists: Vec<_> =
        tasks.iter().filter_map(|task| Some(&task.loaded.as_ref().ok()?.1)).collect();
    for name in wanted {
        let mut lacking = lists.iter().filter(|cases| !cases.iter().any(|case| is(case, name)));
        if let Some(cases) = lacking.next()
            && (were_named || lacking.count() + 1 == lists.len())
        {
            return Err(usage::unknown("case", name, cases.iter().map(|case| case.name.as_str())));
        }
    }
    tasks.retain_mut(|task| {
        let Ok((_, cases)) = &mut task.loaded else {
            return true;
        };
        cases.retain(|case| wanted.iter().any(|name| is(case, name)));
        !cases.is_empty()
    });
    Ok(())
}
