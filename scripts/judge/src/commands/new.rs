//! `judge new`.

use crate::create::{self, NewProblem};
use crate::find::{Helper, Problem, Workspace};
use crate::report::{self, Style};
use crate::run::{INPUT, Runner};
use crate::usage::{self, wrong_call};
use crate::verdict::Failure;
use crate::{build, stored, stress};
use anyhow::{Result, ensure};
use lexopt::{Parser, prelude::*};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

pub const HELP: &str = "\
Creates a problem, or adds a case or a helper to one. Nothing is overwritten.

Usage: judge new NAME [--url URL]
       judge new NAME --case [CASE] [--output TEXT | --output-file F | --brute]
       judge new NAME --helper brute|generator|checker|interactor
       judge new --listen [--port P]

  --url URL        The problem's page, which also picks the judge for export
  --case [CASE]    Add a case, whose input is typed or piped in. Unless a flag
                   gives the expected output, you are asked for it; with piped
                   input, it comes from brute.rs
  --output TEXT    The case's expected output
  --output-file F  The same, from a file
  --brute          The same, from brute.rs
  --helper KIND    Add a starter helper program; may be repeated
  --listen         Receive problems from the Competitive Companion extension
  --port P         Listen here, not on the first free port of the extension's

Examples:
  judge new abc001-a --url https://atcoder.jp/contests/abc001/tasks/abc001_1
  echo 15 10 | judge new abc001-a --case sample-1 --output 5
  judge new abc001-a --helper brute --helper generator
  judge new --listen
";

enum Expected {
    Text(String),
    File(PathBuf),
    Brute,
}

pub fn main(mut args: Parser) -> Result<bool> {
    let (mut name, mut url, mut case, mut expected) = (None, None, None, None);
    let (mut helpers, mut listen, mut port) = (Vec::new(), false, None);
    while let Some(arg) = args.next()? {
        match arg {
            Value(value) if name.is_none() => name = Some(value.string()?),
            Long("url") => url = Some(args.value()?.string()?),
            Long("case") => case = Some(super::optional_value(&mut args)?),
            Long("output") if expected.is_none() => {
                expected = Some(Expected::Text(args.value()?.string()?))
            }
            Long("output-file") if expected.is_none() => {
                expected = Some(Expected::File(args.value()?.into()))
            }
            Long("brute") if expected.is_none() => expected = Some(Expected::Brute),
            Long("helper") => helpers.push(args.value()?.parse_with(parse_helper)?),
            Long("listen") => listen = true,
            Long("port") => port = Some(args.value()?.parse()?),
            _ => return Err(arg.unexpected().into()),
        }
    }
    let jobs = [url.is_some(), case.is_some(), !helpers.is_empty(), listen];
    if jobs.iter().filter(|&&asked| asked).count() > 1 {
        return Err(wrong_call("give only one of --url, --case, --helper and --listen"));
    } else if expected.is_some() && case.is_none() {
        return Err(wrong_call("an expected output goes with --case"));
    } else if port.is_some() && !listen {
        return Err(wrong_call("--port goes with --listen"));
    }
    let workspace = Workspace::find()?;
    let load = |name: &str| Problem::load(&workspace, &workspace.resolve(name)?);
    match (name, case) {
        (None, _) if listen => super::listen::listen(workspace, port),
        (None, _) => Err(wrong_call("name the problem, or give --listen")),
        (Some(_), _) if listen => Err(wrong_call("--listen names the problems itself")),
        (Some(name), Some(case)) => add_case(&workspace, &load(&name)?, case, expected),
        (Some(name), None) if helpers.is_empty() => add_problem(&workspace, name, url),
        (Some(name), None) => {
            for path in create::add_helpers(&workspace, &load(&name)?, &helpers)? {
                report::say(&format!("Created {}", workspace.show(&path)));
            }
            Ok(true)
        }
    }
}

fn parse_helper(text: &str) -> Result<Helper, &'static str> {
    let named =
        Helper::ALL.into_iter().find(|helper| helper.name() == text.trim_end_matches(".rs"));
    named.ok_or("--helper takes brute, generator, checker or interactor")
}

fn add_problem(workspace: &Workspace, name: String, url: Option<String>) -> Result<bool> {
    if let Some(reason) = create::refusal(&name) {
        return Err(wrong_call(format!(
            "`{name}` cannot name a problem: {reason}; try `{}`",
            create::valid_name(&name)
        )));
    }
    create::add_problem(
        workspace,
        &NewProblem { name: name.clone(), url, ..NewProblem::default() },
    )?;
    let command =
        |command, flags: &[&str]| usage::command(command, &[&[name.as_str()], flags].concat());
    report::say(&format!(
        "Created problems/{name} and testcases/{name}. Next:\n  \
         1. Add a sample:  {}\n  \
         2. Write:         problems/{name}/src/main.rs\n  \
         3. Judge on save: {}\n  \
         4. Copy it:       {}",
        command("new", &["--case"]),
        command("check", &["--watch"]),
        command("export", &["--copy"]),
    ));
    Ok(true)
}

fn add_case(
    workspace: &Workspace,
    problem: &Problem,
    case: Option<String>,
    expected: Option<Expected>,
) -> Result<bool> {
    // All that can be refused is refused before the user types anything.
    let case = case.unwrap_or_else(|| create::free_case_name(&problem.cases_folder, "case"));
    create::check_case_name(&problem.cases_folder, &case)?;
    let is_typed = io::stdin().is_terminal();
    let expected = expected.or((!is_typed && !problem.is_interactive()).then_some(Expected::Brute));
    let (mut output, mut brute) = (None, None);
    match expected {
        Some(Expected::Text(text)) if text.is_empty() || text.ends_with('\n') => {
            output = Some(text.into_bytes())
        }
        Some(Expected::Text(text)) => output = Some((text + "\n").into_bytes()),
        Some(Expected::File(path)) => output = Some(stored::open(&path)?.into_bytes()?),
        Some(Expected::Brute) => brute = Some(problem.helper(Helper::Brute)),
        None => {}
    }
    if brute.as_ref().is_some_and(|source| !source.is_file()) {
        return Err(wrong_call(format!(
            "testcases/{} has no brute.rs; give --output or --output-file",
            problem.name
        )));
    }

    let input = read_stdin("the input")?;
    ensure!(!input.is_empty() || output.is_some(), "the input is empty, so no case was added");
    if let Some(source) = brute {
        match answer_by_brute(workspace, source, &input) {
            Ok(answer) => output = Some(answer),
            Err(failure) => {
                report::print(&report::render_failure(
                    &problem.name,
                    &failure,
                    Style::of(io::stdout()),
                ));
                return Ok(false);
            }
        }
    } else if output.is_none() && !problem.is_interactive() {
        output = Some(read_stdin("the expected output")?);
    }
    for path in create::add_case(&problem.cases_folder, &case, &input, output.as_deref())? {
        report::say(&format!("Created {}", workspace.show(&path)));
    }
    Ok(true)
}

fn read_stdin(what: &str) -> io::Result<Vec<u8>> {
    if io::stdin().is_terminal() {
        report::note(&format!("Paste or type {what}, then press Ctrl-D on a new line:"));
    }
    stored::Text::new(UntilEnd(Some(io::stdin())), Path::new("stdin")).into_bytes()
}

/// A terminal can be read again after Ctrl-D, but one Ctrl-D should end one text.
struct UntilEnd(Option<io::Stdin>);

impl io::Read for UntilEnd {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.as_mut().map_or(Ok(0), |stdin| stdin.read(buffer))?;
        self.0.take_if(|_| count == 0 && !buffer.is_empty());
        Ok(count)
    }
}

fn answer_by_brute(
    workspace: &Workspace,
    source: PathBuf,
    input: &[u8],
) -> Result<Vec<u8>, Failure> {
    let brute = build::build(workspace, &[], std::slice::from_ref(&source))?.of(&source)?;
    let mut runner = Runner::new()?;
    runner.stage(stored::Text::new(input, Path::new("stdin")), INPUT)?;
    Ok(std::fs::read(stress::ask_brute(&mut runner, &brute)?)?)
}
