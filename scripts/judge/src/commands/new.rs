//! `judge new`.

use super::flags;
use crate::find::Workspace;
use crate::find::template::Heading;
use crate::model::Language;
use crate::model::usage::wrong_call;
use crate::new::{
    self, Expected, Page, Setting, Starter, accept_output, add_case, add_page, check_name,
    keep_as_brute, known_or_valid,
};
use crate::report::{self, Progress};
use crate::{scores, text};
use anyhow::Result;
use lexopt::Parser;
use lexopt::prelude::*;
use std::path::PathBuf;
use std::process::ExitCode;

pub const HELP: &str = "\
Creates or imports problems, and adds to them. Nothing of yours is lost.
In place of a NAME, --last means the problem that was saved last.

Usage: judge new [NAME] --paste | --page FILE [--url URL]
       judge new NAME [--url URL]
       judge new NAME --case [CASE] [--output TEXT | --output-file F | --brute]
       judge new NAME --accept CASE | --keep-as-brute | --brute-from FILE
       judge new NAME --restore RUN
       judge new NAME --helper KIND | --set KEY=VALUE | --import PATH
       judge new --import FOLDER
       judge new --listen [--port P]

  --paste          Read the page that you copied by Ctrl-A and Ctrl-C: a problem
                   or a contest, with its samples, limits and input.spec
  --page FILE      The same from a saved page or Markdown, or from stdin for -
  --url URL        The problem's page, which picks the judge and its usual limits
  --case [CASE]    Add a case, whose input is typed or piped in. Unless a flag
                   gives the expected output, you are asked for it; with piped
                   input, it comes from brute.rs
  --output TEXT    The case's expected output
  --output-file F  The same, from a file
  --brute          The same, from brute.rs
  --unchecked      The case has no expected output
  --accept CASE    Make the solution's output this case's answer. The old one
                   is kept as CASE.out.old
  --keep-as-brute  Copy the solution to brute.rs
  --brute-from F   Make an accepted .rs, .cpp or .py the brute force, if it
                   passes the stored cases. For practice, never in a contest
  --restore RUN    Get back a scored run's source: by its number, or `best`
  --helper KIND    Add a draft of the spec, or a starter program: spec, brute,
                   generator, checker, interactor or validator; may be repeated
  --set KEY=VALUE  Set a key of [package.metadata.judge]; may be repeated
  --import PATH    With a NAME: add the cases in a folder or a zip file, or
                   the tools of an AtCoder heuristic contest.
                   Without: bring in a cargo-compete repository or contest
  --listen         Receive problems from the Competitive Companion extension
  --port P         Listen here, not on the first free port of the extension's

Examples:
  judge new --paste
  judge new abc001-a --url https://atcoder.jp/contests/abc001/tasks/abc001_1
  echo 15 10 | judge new abc001-a --case sample-1 --output 5
  judge new abc001-a --helper spec --helper brute
  judge new abc001-a --set tolerance=1e-6
  judge new --import ../atcoder
  judge new --listen
";

/// What one call does.
enum Job {
    Create,
    /// From a file, or else from the clipboard.
    Page(Option<PathBuf>),
    Listen,
    Import(PathBuf),
    AddCase(Option<String>),
    Accept(String),
    KeepAsBrute,
    BruteFrom(PathBuf),
    Restore(String),
    AddHelpers(Vec<Starter>),
    Set(Vec<Setting>),
}

struct NewFlags {
    job: Job,
    name: Option<String>,
    last: bool,
    url: Option<String>,
    expected: Option<Expected>,
    port: Option<u16>,
}

const ONE_JOB: &str = "give only one of --url, --paste, --page, --case, --accept, --keep-as-brute,\n\
    --brute-from, --restore, --helper, --set, --import and --listen";

pub fn main(args: Parser) -> Result<ExitCode> {
    let NewFlags {
        job,
        mut name,
        last,
        url,
        expected,
        port,
    } = parse(args)?;
    let workspace = &Workspace::find()?;
    if last {
        let mut names = Vec::from_iter(name);
        flags::name_the_last(workspace, &mut names)?;
        name = names.pop();
    }
    let progress = Progress::new();
    let events = &|event| progress.show(event);
    let given = || {
        name.as_deref()
            .ok_or_else(|| wrong_call("name the problem, or give --paste, --listen or --import"))
    };
    let full_name = || workspace.resolve(given()?);
    let problem = || workspace.problem(&full_name()?);
    let report = match job {
        Job::Create => {
            check_name(given()?)?;
            let heading = Heading {
                name: given()?.into(),
                url,
                title: None,
            };
            new::add_problem(workspace, heading, Default::default(), Vec::new())?;
            new::next_steps(given()?)
        }
        Job::Page(file) => {
            let name = name
                .map(|name| known_or_valid(workspace, name))
                .transpose()?;
            let known = Page {
                url: url.as_deref(),
                name: name.as_deref(),
                ..Page::default()
            };
            return add_page(workspace, file.as_deref(), known);
        }
        Job::Listen => {
            new::listen(&workspace.root, port, |received| {
                new::show_received(&received)
            })?;
            loop {
                std::thread::park();
            }
        }
        Job::Import(folder) if name.is_none() => {
            new::imported_repository(&new::import_repository(workspace, &folder, events)?)
        }
        Job::Import(path) => {
            let problem = problem()?;
            new::imported_cases(
                &problem.name,
                &new::import_cases(workspace, &problem, &path, events)?,
            )
        }
        Job::AddCase(case) => return add_case(workspace, &problem()?, case, expected, &progress),
        Job::Accept(case) => return accept_output(workspace, &full_name()?, Some(&case)),
        Job::KeepAsBrute => new::touched(
            "Created",
            workspace,
            &keep_as_brute(workspace, &problem()?)?,
        ),
        Job::BruteFrom(file) => {
            let language = Language::of(&file)
                .ok_or_else(|| wrong_call("--brute-from takes a .rs, .cpp or .py file"))?;
            let source = text::read_to_string(&file)?;
            return new::add_accepted(workspace, &full_name()?, &source, language)
                .map(flags::exit_status);
        }
        Job::Restore(run) => scores::restore(workspace, &problem()?, &run)?,
        Job::AddHelpers(starters) => new::started(
            workspace,
            &new::add_starters(workspace, &problem()?, &starters)?,
        ),
        Job::Set(settings) => {
            let manifest = new::change_settings(workspace, &full_name()?, &settings)?;
            new::touched("Changed", workspace, &[manifest])
        }
    };
    progress.clear();
    report::print(&report);
    Ok(ExitCode::SUCCESS)
}

fn parse(mut args: Parser) -> Result<NewFlags> {
    let mut options = NewFlags {
        job: Job::Create,
        name: None,
        last: false,
        url: None,
        expected: None,
        port: None,
    };
    while let Some(arg) = args.next()? {
        let lacks_output = options.expected.is_none();
        match arg {
            Value(name) if options.name.is_none() => options.name = Some(name.string()?),
            Long("last") => options.last = true,
            Long("url") => options.url = Some(args.value()?.string()?),
            Long("port") => options.port = Some(args.value()?.parse()?),
            Long("output") if lacks_output => {
                options.expected = Some(Expected::Text(args.value()?.string()?))
            }
            Long("output-file") if lacks_output => {
                options.expected = Some(Expected::File(args.value()?.into()))
            }
            Long("brute") if lacks_output => options.expected = Some(Expected::Brute),
            Long("unchecked") if lacks_output => options.expected = Some(Expected::Nothing),
            Long("paste") => options.job.add(Job::Page(None))?,
            Long("page") => options.job.add(Job::Page(Some(args.value()?.into())))?,
            Long("listen") => options.job.add(Job::Listen)?,
            Long("import") => options.job.add(Job::Import(args.value()?.into()))?,
            Long("case") => options
                .job
                .add(Job::AddCase(flags::optional_value(&mut args)?))?,
            Long("accept") => options.job.add(Job::Accept(args.value()?.string()?))?,
            Long("keep-as-brute") => options.job.add(Job::KeepAsBrute)?,
            Long("brute-from") => options.job.add(Job::BruteFrom(args.value()?.into()))?,
            Long("restore") => options.job.add(Job::Restore(args.value()?.string()?))?,
            Long("helper") => options
                .job
                .add(Job::AddHelpers(vec![args.value()?.parse()?]))?,
            Long("set") => options.job.add(Job::Set(vec![new::parse_setting(
                &args.value()?.string()?,
            )?]))?,
            _ => return Err(arg.unexpected().into()),
        }
    }
    match options.fault() {
        Some(fault) => Err(wrong_call(fault)),
        None => Ok(options),
    }
}

impl Job {
    /// Only `--helper` and `--set` may be repeated.
    fn add(&mut self, other: Self) -> Result<()> {
        match (self, other) {
            (this @ Self::Create, other) => *this = other,
            (Self::AddHelpers(all), Self::AddHelpers(more)) => all.extend(more),
            (Self::Set(all), Self::Set(more)) => all.extend(more),
            _ => return Err(wrong_call(ONE_JOB)),
        }
        Ok(())
    }
}

impl NewFlags {
    /// A flag that does not go with the job, or a file that the job lacks.
    fn fault(&self) -> Option<String> {
        let job = &self.job;
        Some(
            if self.url.is_some() && !matches!(job, Job::Create | Job::Page(_)) {
                ONE_JOB.into()
            } else if self.expected.is_some() && !matches!(job, Job::AddCase(_)) {
                "an expected output goes with --case".into()
            } else if self.port.is_some() && !matches!(job, Job::Listen) {
                "--port goes with --listen".into()
            } else if (self.name.is_some() || self.last) && matches!(job, Job::Listen) {
                "--listen names the problems itself".into()
            } else if let Job::Import(path) | Job::BruteFrom(path) = job
                && !path.exists()
            {
                format!("{} does not exist", path.display())
            } else {
                return None;
            },
        )
    }
}
