//! Exports what was asked for, and puts it on standard output, the clipboard or in a folder.

use super::copying::{copy, withdraw};
use super::exporter::{Exported, Exporter, Stage, bare_workspace};
use super::folder::Folder;
use super::pipeline::Export;
use super::view::summary;
use crate::find::{Stamp, Workspace, recent};
use crate::judges::Judge;
use crate::judging::last_verdict::{self, LastVerdict};
use crate::model::usage::wrong_call;
use crate::report::protocol::{Message, Route};
use crate::report::{self, Progress, Report, Style};
use crate::stress::counterexample;
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[derive(Default)]
pub struct ExportOptions {
    pub names: Vec<String>,
    pub judge: Option<&'static Judge>,
    pub rustc: Option<PathBuf>,
    pub out: Option<PathBuf>,
    pub all: bool,
    pub copy: bool,
    pub stored: bool,
    pub force: bool,
    pub skips_untouched: bool,
    /// The copy is made before this stage, which then runs behind it.
    pub copies_before: Option<Stage>,
}

impl ExportOptions {
    /// For a key of the contest's screen.
    pub fn to_copy(workspace: &Workspace, name: String, force: bool) -> Self {
        let has_passed = matches!(last_verdict::of(workspace, &name), LastVerdict::Judged(summary) if !summary.verdict.is_failure());
        let copies_before = if force || has_passed {
            Some(Stage::Extremes)
        }
        // The last input that it failed is tried in the last stage.
        else if counterexample::exists(workspace, &name) {
            None
        } else {
            Some(Stage::Reference)
        };
        Self {
            names: vec![name],
            copy: true,
            force,
            copies_before,
            ..Self::default()
        }
    }
}

/// A lone file needs no workspace. Returns whether all was delivered.
pub fn run(workspace: Result<Workspace>, options: &ExportOptions) -> Result<bool> {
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
        Err(_) if lone_file.is_some() => bare_workspace()?,
        found => found?,
    };
    // First of all, so that no failure or interruption leaves stale code to be submitted.
    let withdrawn = options.copy.then(|| withdraw(workspace)).flatten();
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
    if options.copy && !matches!(delivered, Ok(true)) {
        say_not_copied(withdraw(workspace).or(withdrawn));
    }
    delivered
}

/// Returns whether it was delivered.
fn export_file(
    exporter: &Exporter,
    file: &str,
    options: &ExportOptions,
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
            let copied = Destination::of(exporter.workspace, options)?.deliver(file, export)?;
            report::print_on_stderr(&summary(file, export, None, copied));
        }
        Err(failure) => {
            report::fail_on_stderr(file, failure);
        }
    }
    Ok(export.is_ok())
}

/// Returns whether all were delivered.
fn export_problems(
    exporter: &Exporter,
    options: &ExportOptions,
    progress: &Progress,
) -> Result<bool> {
    let workspace = exporter.workspace;
    let mut names = if options.names.is_empty() && !options.all {
        vec![report::announced(recent::current(workspace)?)]
    } else if options.out.is_none() {
        vec![workspace.resolve(&options.names[0])?]
    } else {
        workspace.select(&options.names)?
    };
    if options.skips_untouched {
        report::skip_untouched(workspace, &mut names);
    }
    let mut destination = Destination::of(workspace, options)?;
    let exports = exporter.problems(&names, options.stored, &mut |stage, result, export| {
        if options.copies_before == Some(stage) && (options.force || !result.verdict().is_failure())
        {
            destination = Destination::Reached(destination.deliver(&result.name, export)?);
        }
        Ok(())
    })?;
    progress.clear();
    let mut has_passed = true;
    for exported in &exports {
        has_passed &=
            conclude(workspace, exported, &destination, options).unwrap_or_else(|error| {
                report::note(&format!("error: {error:#}"));
                false
            });
    }
    Ok(has_passed)
}

/// Delivers an export or says why not, and returns whether it did.
fn conclude(
    workspace: &Workspace,
    exported: &Exported,
    destination: &Destination,
    options: &ExportOptions,
) -> Result<bool> {
    let Exported { result, export } = exported;
    let report = Report::plain(Style::of(std::io::stderr()));
    // The screen has the report of the saved source below, so it is not shown the same again.
    let is_known = workspace.has_screen
        && matches!(last_verdict::of(workspace, &result.name), LastVerdict::Judged(known) if (known.verdict, known.unsure) == (result.verdict(), result.outcome().reason()));
    if !is_known {
        report::print_on_stderr(&report.gravest(result));
    }
    report::print_on_stderr(&report.warnings(&result.name, &result.warnings));
    if let Some(export) = export
        && (options.force || !result.verdict().is_failure())
    {
        let copied = destination.deliver(&result.name, export)?;
        report::print_on_stderr(&summary(&result.name, export, Some(result), copied));
        report::tell(&Message::CopyPassed {
            unsure: result.outcome().reason(),
        });
        return Ok(true);
    }
    if export.is_some() {
        let way_out = if report::is_watched() {
            "press C"
        } else {
            "add --force"
        };
        report::note(&format!(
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
    /// With the time at which the export began.
    Clipboard(&'a Workspace, SystemTime),
    Folder(Folder),
    /// The export is there already.
    Reached(Option<Route>),
}

impl<'a> Destination<'a> {
    fn of(workspace: &'a Workspace, options: &ExportOptions) -> Result<Self> {
        Ok(match &options.out {
            Some(out) => Self::Folder(Folder::new(out)?),
            None if options.copy => Self::Clipboard(workspace, SystemTime::now()),
            None => Self::Stdout,
        })
    }

    /// Returns how it was copied, if it was.
    fn deliver(&self, name: &str, export: &Export) -> Result<Option<Route>> {
        match self {
            Self::Stdout => report::print_bytes(export.text.as_bytes()),
            Self::Clipboard(workspace, started) => {
                let route = copy(workspace, &export.text)?;
                let mut files = export.program.files.clone();
                files.push(workspace.problem_folder(name).join("Cargo.toml"));
                let stamp = Stamp::of_code(&files);
                report::tell(&Message::Copied {
                    is_edited: stamp.has_changed_after(*started),
                    stamp,
                    route,
                });
                return Ok(Some(route));
            }
            Self::Folder(folder) => folder.write(name, &export.text)?,
            Self::Reached(route) => return Ok(*route),
        }
        Ok(None)
    }
}

fn belongs_to_a_solution(workspace: &Workspace, file: &Path) -> bool {
    file.canonicalize().is_ok_and(|file| {
        workspace
            .owner(&file)
            .is_some_and(|name| workspace.source(&name) == file)
    })
}

/// `withdrawn` is how an earlier export was taken off the clipboard.
pub fn say_not_copied(withdrawn: Option<Route>) {
    let news = match withdrawn {
        Some(Route::Tool) => "NOT COPIED. The clipboard held an export, and is now empty.",
        Some(Route::Terminal) => {
            "NOT COPIED. The terminal was asked to overwrite the last export, but may not have."
        }
        None => "NOT COPIED.",
    };
    report::print_on_stderr(&(Style::of(std::io::stderr()).alarm(news) + "\n"));
}
