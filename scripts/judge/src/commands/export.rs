//! `judge export`.

use super::flags;
use crate::jobs::exporting::{self, Export, Exported, Exporter, Folder};
use crate::jobs::recent;
use crate::jobs::standing::{self, Standing};
use crate::model::protocol::Message;
use crate::model::{Judge, usage::wrong_call};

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

  --judge JUDGE     atcoder, codeforces, luogu, aoj, cses, kattis, yukicoder,
                    library-checker or std (default: by the url, or else std)
  --stored          Judge it on stored cases only, not on extremes
  --force           Export although cases fail or there are none
  --copy            Put the file on the clipboard, in place of printing it. An
                    earlier export is first taken off it
  --rustc PATH      Compile with this (default: the judge's version if rustup
                    has it, or else the current one)
  --skip-untouched  Leave out problems whose source is still the template
  --out DIR         Write DIR/<name>.rs for each NAME, or for --all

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
    skips_untouched: bool,
    /// The copy is made once the stored cases have passed, and the extremes run after it.
    copies_early: bool,
}

impl Options {
    /// For a key of the contest's screen.
    pub fn to_copy(workspace: &Workspace, name: String, force: bool) -> Self {
        let has_passed = matches!(standing::of(workspace, &name), Standing::Judged(verdict) if !verdict.is_failure());
        Self {
            names: vec![name],
            copy: true,
            force,
            copies_early: force || has_passed,
            ..Self::default()
        }
    }
}

pub fn main(args: Parser) -> Result<ExitCode> {
    let options = parse(args)?;
    run(Workspace::find(), &options)
}

/// A lone file needs no workspace.
pub fn run(workspace: Result<Workspace>, options: &Options) -> Result<ExitCode> {
    let is_lone = |name: &&String| {
        name.ends_with(".rs")
            && !workspace
                .as_ref()
                .is_ok_and(|it| belongs_to_a_solution(it, Path::new(name)))
    };
    let lone_file = options
        .names
        .first()
        .filter(|_| options.names.len() == 1)
        .filter(is_lone);
    let workspace = &match workspace {
        Err(_) if lone_file.is_some() => exporting::bare_workspace()?,
        found => found?,
    };
    // First of all, so that no failure or interruption leaves stale code to be submitted.
    let was_emptied = options.copy && exporting::withdraw(workspace);
    let progress = Progress::new();
    let events = &|event| progress.show(event);
    let exporter = Exporter {
        workspace,
        judge: options.judge,
        rustc: options.rustc.as_deref(),
        events,
    };
    let delivered = match lone_file {
        Some(file) => export_file(&exporter, file, options, &progress),
        None => export_problems(&exporter, options, &progress),
    };
    progress.clear();
    if matches!(delivered, Ok(true)) {
        views::tell(&Message::CopyPassed);
    } else if options.copy {
        let is_emptied = exporting::withdraw(workspace) || was_emptied;
        let news = if is_emptied {
            "NOT COPIED. The clipboard held an export, and is now empty."
        } else {
            "NOT COPIED."
        };
        views::print_on_stderr(&(Style::of(std::io::stderr()).alarm(news) + "\n"));
    }
    delivered.map(flags::exit_status)
}

/// Returns whether it was delivered.
fn export_file(
    exporter: &Exporter,
    file: &str,
    options: &Options,
    progress: &Progress,
) -> Result<bool> {
    if !Path::new(file).exists() {
        return Err(wrong_call(format!("{file} does not exist")));
    }
    if options.out.is_some() {
        return Err(wrong_call(format!(
            "{file} is a lone file, so redirect it in place of --out"
        )));
    }
    let export = exporter.file(Path::new(file));
    progress.clear();
    match &export {
        Ok(export) => {
            Destination::of(exporter.workspace, options)?.deliver(file, export)?;
            views::print_on_stderr(&views::export::summary(file, export, None, options.copy));
        }
        Err(failure) => {
            flags::fail_on_stderr(file, failure);
        }
    }
    Ok(export.is_ok())
}

/// Returns whether all were delivered.
fn export_problems(exporter: &Exporter, options: &Options, progress: &Progress) -> Result<bool> {
    let workspace = exporter.workspace;
    let mut names = if options.names.is_empty() && !options.all {
        vec![flags::announced(recent::current(workspace)?)]
    } else if options.out.is_none() {
        vec![workspace.resolve(&options.names[0])?]
    } else {
        workspace.select(&options.names)?
    };
    if options.skips_untouched {
        flags::skip_untouched(workspace, &mut names);
    }
    let mut destination = Destination::of(workspace, options)?;
    let exports = exporter.problems(&names, options.stored, &mut |result, export| {
        if options.copies_early && (options.force || !result.verdict().is_failure()) {
            destination.deliver(&result.name, export)?;
            destination = Destination::Reached;
        }
        Ok(())
    })?;
    progress.clear();
    let mut has_passed = true;
    for exported in &exports {
        has_passed &= conclude(exported, &destination, options).unwrap_or_else(|error| {
            views::note(&format!("error: {error:#}"));
            false
        });
    }
    Ok(has_passed)
}

/// Delivers an export or says why not, and returns whether it did.
fn conclude(exported: &Exported, destination: &Destination, options: &Options) -> Result<bool> {
    let Exported { result, export } = exported;
    let report = Report::plain(Style::of(std::io::stderr()));
    views::print_on_stderr(
        &(report.first_failure(result)
            + &report.doubts(result)
            + &report.warnings(&result.name, &result.warnings)),
    );
    if let Some(export) = export
        && (options.force || !result.verdict().is_failure())
    {
        destination.deliver(&result.name, export)?;
        views::print_on_stderr(&views::export::summary(
            &result.name,
            export,
            Some(result),
            options.copy,
        ));
        return Ok(true);
    }
    if export.is_some() {
        let way_out = if views::is_watched() {
            "press C"
        } else {
            "add --force"
        };
        views::note(&format!(
            "To export {} in spite of this, {way_out}.",
            result.name
        ));
    }
    if let Destination::Folder(folder) = destination {
        folder.withdraw(&result.name)?;
    }
    Ok(false)
}

enum Destination<'a> {
    Stdout,
    Clipboard(&'a Workspace),
    Folder(Folder),
    /// The export is there already.
    Reached,
}

impl<'a> Destination<'a> {
    fn of(workspace: &'a Workspace, options: &Options) -> Result<Self> {
        Ok(match &options.out {
            Some(out) => Self::Folder(Folder::new(out, &workspace.target)?),
            None if options.copy => Self::Clipboard(workspace),
            None => Self::Stdout,
        })
    }

    fn deliver(&self, name: &str, export: &Export) -> Result<()> {
        match self {
            Self::Stdout => views::print_bytes(export.text.as_bytes()),
            Self::Clipboard(workspace) => {
                exporting::copy(workspace, &export.text)?;
                views::tell(&Message::Copied);
            }
            Self::Folder(folder) => folder.write(name, &export.text)?,
            Self::Reached => {}
        }
        Ok(())
    }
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
            Long("skip-untouched") => options.skips_untouched = true,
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
        workspace
            .owner(&file)
            .is_some_and(|name| workspace.source(&name) == file)
    })
}
