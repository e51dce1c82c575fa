//! `judge export`.

use super::flags;
use crate::jobs::exporting::{self, Export, Exported, Exporter, Folder};
use crate::jobs::recent;
use crate::model::{Judge, ProblemResult, Verdict, counted, usage::wrong_call};

use crate::steps::find::Workspace;
use crate::views::{self, Progress, Style, terminal::Report};
use anyhow::Result;
use lexopt::{Parser, prelude::*};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

pub const HELP: &str = "\
Prints the file to paste into a judge, once that very file has compiled with
bare rustc and passed every case and extreme. What the solution uses of your
modules, your library and crates that the judge lacks is added to it.

Usage: judge export [NAME] [FLAGS]
       judge export FILE.rs [FLAGS]     A lone file, which is only compiled
       judge export --all --out DIR [FLAGS]

Without a NAME: the problem whose folder you are in, or the one saved last.

  --judge JUDGE  atcoder, codeforces, luogu, aoj, cses, kattis, library-checker,
                 yukicoder or std (default: by the problem's url, or else std)
  --stored       Judge it on stored cases only, not on extremes
  --force        Export although cases fail or there are none
  --copy         Put the file on the clipboard, in place of printing it
  --rustc PATH   Compile with this (default: the judge's version if rustup has
                 it, or else the current one)
  --out DIR      Write DIR/<name>.rs for each NAME, or for --all

Examples:
  judge export n-queens --judge codeforces --copy
  judge export old/solution.rs > paste.rs
  judge export --all --out exports
";

#[derive(Default)]
pub struct Options {
    names: Vec<String>,
    judge: Option<&'static Judge>,
    rustc: Option<PathBuf>,
    out: Option<PathBuf>,
    all: bool,
    copy: bool,
    stored: bool,
    force: bool,
}

impl Options {
    pub fn to_copy(name: String) -> Self {
        Self { names: vec![name], copy: true, ..Self::default() }
    }
}

pub fn main(args: Parser) -> Result<ExitCode> {
    let options = parse(args)?;
    run(Workspace::find(), &options)
}

/// A lone file needs no workspace.
pub fn run(workspace: Result<Workspace>, options: &Options) -> Result<ExitCode> {
    let progress = Progress::new();
    let is_lone = |name: &&String| {
        name.ends_with(".rs")
            && !workspace.as_ref().is_ok_and(|it| belongs_to_a_solution(it, Path::new(name)))
    };
    let lone_file = options.names.first().filter(|_| options.names.len() == 1).filter(is_lone);
    let workspace = &match workspace {
        Err(_) if lone_file.is_some() => exporting::bare_workspace()?,
        found => found?,
    };
    let events = &|event| progress.show(event);
    let exporter =
        Exporter { workspace, judge: options.judge, rustc: options.rustc.as_deref(), events };
    if let Some(name) = lone_file {
        if !Path::new(name).exists() || options.out.is_some() {
            let fault = if Path::new(name).exists() {
                "is a lone file, so redirect it in place of --out"
            } else {
                "does not exist"
            };
            return Err(wrong_call(format!("{name} {fault}")));
        }
        let export = exporter.file(Path::new(name));
        progress.clear();
        return match export {
            Ok(export) => deliver(name, &export, "only compiled (no cases)", None, options)
                .map(|()| ExitCode::SUCCESS),
            Err(failure) => Ok(flags::fail_on_stderr(name, &failure)),
        };
    }
    let names = if options.names.is_empty() && !options.all {
        vec![flags::announced(recent::current(workspace)?)]
    } else if options.out.is_none() {
        vec![workspace.resolve(&options.names[0])?]
    } else {
        workspace.select(&options.names)?
    };
    let folder = options.out.as_ref().map(|out| Folder::new(out, &workspace.target)).transpose()?;
    let exports = exporter.problems(&names, options.stored)?;
    progress.clear();
    let mut has_passed = true;
    for exported in &exports {
        has_passed &= conclude(exported, folder.as_ref(), options).unwrap_or_else(|error| {
            views::note(&format!("error: {error:#}"));
            false
        });
    }
    Ok(flags::exit_status(has_passed))
}

/// Delivers an export or says why not, and returns whether it did.
fn conclude(
    Exported { result, export }: &Exported,
    folder: Option<&Folder>,
    options: &Options,
) -> Result<bool> {
    let report = Report::plain(Style::of(std::io::stderr()));
    views::print_on_stderr(
        &(report.first_failure(result)
            + &report.doubts(result)
            + &report.warnings(&result.name, &result.warnings)),
    );
    match export {
        Some(export) if options.force || !result.verdict().is_failure() => {
            deliver(&result.name, export, &tested(result), folder, options).map(|()| true)
        }
        _ => folder.map_or(Ok(()), |folder| folder.withdraw(&result.name)).map(|()| false),
    }
}

fn tested(result: &ProblemResult) -> String {
    let cases = match result.passed() {
        _ if result.verdict().is_failure() => {
            return format!("FORCED despite {}", result.verdict().code());
        }
        _ if result.is_only_built => "only compiled (no interactor)".into(),
        0 => format!("{} ran but no answer was judged", counted(result.cases.len(), "case")),
        passed if result.verdict() == Verdict::Ran => {
            format!("{passed} of {} passed", counted(result.cases.len(), "case"))
        }
        passed => format!("{} passed", counted(passed, "case")),
    };
    if result.extremes.is_empty() {
        cases
    } else {
        format!("{cases}, {} ran", counted(result.extremes.len(), "extreme"))
    }
}

fn deliver(
    name: &str,
    export: &Export,
    tested: &str,
    folder: Option<&Folder>,
    options: &Options,
) -> Result<()> {
    let Export { text, judge, rustc, edition, warnings, .. } = export;
    match folder {
        Some(folder) => folder.write(name, text)?,
        None if options.copy => exporting::copy(text)?,
        None => views::print_bytes(text.as_bytes()),
    }
    views::print_on_stderr(&Report::plain(Style::of(std::io::stderr())).warnings(name, warnings));
    let copied = if options.copy { ", copied" } else { "" };
    let theirs = if rustc.starts_with(&format!("{}.", judge.rustc)) {
        String::new()
    } else {
        format!(" (the judge has {})", judge.rustc)
    };
    let language = if judge.editions.len() > 1 { format!("Rust {edition}") } else { "Rust".into() };
    views::note(&format!(
        "{name} for {}: {} bytes, {tested}, rustc {rustc}{theirs}{copied}; submit as {language}",
        judge.name,
        text.len()
    ));
    Ok(())
}

fn parse(mut args: Parser) -> Result<Options> {
    let mut options = Options::default();
    while let Some(arg) = args.next()? {
        match arg {
            Value(name) => options.names.push(name.string()?),
            Long("judge") => options.judge = Some(Judge::named(&args.value()?.string()?)?),
            Long("rustc") => options.rustc = Some(args.value()?.into()),
            Long("out") => options.out = Some(args.value()?.into()),
            Long("all") => options.all = true,
            Long("copy") => options.copy = true,
            Long("stored") => options.stored = true,
            Long("force") => options.force = true,
            _ => return Err(arg.unexpected().into()),
        }
    }
    let fault = match (&options.out, options.names.len()) {
        (_, 1..) if options.all => "give a NAME or --all, not both",
        (None, count) if count > 1 || options.all => "several exports need --out DIR",
        (Some(_), _) if options.copy => "give --copy or --out, not both",
        _ => return Ok(options),
    };
    Err(wrong_call(fault))
}

fn belongs_to_a_solution(workspace: &Workspace, file: &Path) -> bool {
    file.canonicalize().is_ok_and(|file| {
        workspace.owner(&file).is_some_and(|name| workspace.source(&name) == file)
    })
}
