//! `judge export`.

use crate::export::{self, Compiler, Export, Folder, Judge, clipboard};
use crate::find::{Problem, Workspace};
use crate::judging::{self, Entry, Task};
use crate::report::{self, Progress, Style, counted, terminal};
use crate::run::Pool;
use crate::usage::wrong_call;
use crate::verdict::{Failure, ProblemResult};
use crate::{build, cleanup};
use anyhow::{Context, Result};
use lexopt::{Parser, prelude::*};
use std::collections::HashMap;
use std::io::Write;
use std::path::{Path, PathBuf};

pub const HELP: &str = "\
Prints the file to paste into a judge, once that very file has compiled with
bare rustc and passed every case. For a judge without proconio and itertools,
stand-ins for the parts that the solution uses are appended.

Usage: judge export NAME [FLAGS]
       judge export FILE.rs [FLAGS]     A lone file, which is only compiled
       judge export --all --out DIR [FLAGS]

  --judge JUDGE  atcoder, codeforces, luogu, aoj, cses, kattis, library-checker
                 or std (default: by the problem's url, or else std)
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
struct Options {
    names: Vec<String>,
    judge: Option<&'static Judge>,
    rustc: Option<PathBuf>,
    out: Option<PathBuf>,
    all: bool,
    copy: bool,
}

pub fn main(args: Parser) -> Result<bool> {
    let options = parse(args)?;
    let workspace = Workspace::find();
    if let [name] = &options.names[..]
        && name.ends_with(".rs")
        && !workspace.as_ref().is_ok_and(|workspace| is_a_solution(workspace, Path::new(name)))
    {
        return export_file(Path::new(name), workspace.ok(), &options);
    }
    let workspace = workspace?;
    let tasks: Vec<_> =
        workspace.select(&options.names)?.iter().map(|name| Task::load(&workspace, name)).collect();
    let folder = options
        .out
        .as_ref()
        .map(|out| Folder::new(out, &build::target_folder(&workspace.root)?))
        .transpose()?;
    let mut all_passed = true;
    for (result, prepared) in export_problems(&workspace, &tasks, &options)? {
        let name = &result.name;
        let Some(prepared) = prepared.filter(|_| result.failures().next().is_none()) else {
            let (case, failure) =
                result.failures().next().expect("only a failure leaves no export");
            eprint!("{}", terminal::explain(name, case, failure, Style::of(std::io::stderr())));
            folder.iter().try_for_each(|folder| folder.withdraw(name))?;
            all_passed = false;
            continue;
        };
        let tested = format!("{} passed", counted(result.passed(), "case"));
        if let Err(error) = prepared.deliver(name, &tested, folder.as_ref(), options.copy) {
            report::note(&format!("error: {error:#}"));
            all_passed = false;
        }
    }
    Ok(all_passed)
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
            _ => return Err(arg.unexpected().into()),
        }
    }
    let fault = match (&options.out, options.names.len()) {
        (_, count) if options.all == (count > 0) => "name a problem or a file, or else give --all",
        (None, count) if count != 1 => "several exports need --out DIR",
        (Some(_), _) if options.copy => "give --copy or --out, not both",
        _ => return Ok(options),
    };
    Err(wrong_call(fault))
}

fn is_a_solution(workspace: &Workspace, file: &Path) -> bool {
    file.canonicalize().is_ok_and(|file| {
        workspace.owner(&file).is_some_and(|name| workspace.source(&name) == file)
    })
}

fn export_file(file: &Path, workspace: Option<Workspace>, options: &Options) -> Result<bool> {
    if !file.exists() || options.out.is_some() {
        let fault = if file.exists() {
            "is a lone file, so redirect it in place of --out"
        } else {
            "does not exist"
        };
        return Err(wrong_call(format!("{} {fault}", file.display())));
    }
    let (name, scratch) = (file.display().to_string(), cleanup::scratch()?);
    let judge = options.judge.unwrap_or(Judge::of_url(None));
    let root = workspace.map_or(scratch.clone(), |workspace| workspace.root);
    let mut compiler = Compiler::find(judge, options.rustc.as_deref(), &root)?;
    compiler.add_crates(judge, &crates_of(None))?;
    match Prepared::new(file, judge, &compiler, &scratch) {
        Ok(prepared) => {
            prepared.deliver(&name, "only compiled (no cases)", None, options.copy).map(|()| true)
        }
        Err(failure) => {
            eprint!("{}", report::render_failure(&name, &failure, Style::of(std::io::stderr())));
            Ok(false)
        }
    }
}

/// Prepares each export and judges its executable on the problem's cases.
fn export_problems(
    workspace: &Workspace,
    tasks: &[Task],
    options: &Options,
) -> Result<Vec<(ProblemResult, Option<Prepared>)>> {
    let judge_of =
        |problem: &Problem| options.judge.unwrap_or(Judge::of_url(problem.settings.url.as_deref()));
    let setup_of = |problem: &Problem| (judge_of(problem).name, crates_of(Some(problem)));
    let mut compilers = HashMap::new();
    for problem in tasks.iter().filter_map(Task::problem) {
        compilers.entry(setup_of(problem)).or_insert_with_key(|(_, crates)| {
            let mut compiler =
                Compiler::find(judge_of(problem), options.rustc.as_deref(), &workspace.root)?;
            compiler.add_crates(judge_of(problem), crates)?;
            Ok::<_, Failure>(compiler)
        });
    }
    let referees =
        build::build(workspace, &[], &judging::referees(tasks.iter().filter_map(Task::problem)))?;

    let (mut pool, scratch, progress) = (Pool::new(None)?, cleanup::scratch()?, Progress::new());
    let prepared = pool.map(tasks, |_, task| {
        progress.show(|| format!("Compiling {}", task.name));
        let (problem, _) = task.loaded.as_ref().map_err(Failure::clone)?;
        let compiler = compilers[&setup_of(problem)].as_ref().map_err(Failure::clone)?;
        Prepared::new(&problem.source, judge_of(problem), compiler, &scratch.join(&task.name))
    })?;
    let entries = tasks.iter().zip(&prepared).map(|(task, prepared)| {
        let entry = || {
            let executable = prepared.as_ref().map_err(Failure::clone)?.export.executable.clone();
            let (problem, cases) = task.loaded.as_ref().map_err(Failure::clone)?;
            Ok((Entry::new(problem, executable, &referees)?, &cases[..]))
        };
        (task.name.as_str(), entry())
    });
    let results = judging::judge_all(entries.collect(), &mut pool)?;
    Ok(results.into_iter().zip(prepared.into_iter().map(Result::ok)).collect())
}

/// The pinned two, and whatever else a problem's manifest asks for.
fn crates_of(problem: Option<&Problem>) -> Vec<String> {
    let listed = problem.and_then(|problem| problem.manifest.get("dependencies")?.as_table());
    let names = listed
        .into_iter()
        .flat_map(|table| table.keys().cloned())
        .chain(["proconio".into(), "itertools".into()]);
    std::collections::BTreeSet::from_iter(names).into_iter().collect()
}

struct Prepared {
    export: Export,
    judge: &'static Judge,
    rustc: String,
}

impl Prepared {
    fn new(
        file: &Path,
        judge: &'static Judge,
        compiler: &Compiler,
        folder: &Path,
    ) -> Result<Self, Failure> {
        Ok(Self {
            export: export::prepare(file, judge, compiler, folder)?,
            judge,
            rustc: compiler.version.clone(),
        })
    }

    fn deliver(&self, name: &str, tested: &str, folder: Option<&Folder>, copy: bool) -> Result<()> {
        let Self { export: Export { text, .. }, judge, rustc } = self;
        match folder {
            Some(folder) => folder.write(name, text)?,
            None if copy => clipboard::copy(text)?,
            None => {
                let mut stdout = std::io::stdout();
                stdout
                    .write_all(text.as_bytes())
                    .and_then(|()| stdout.flush())
                    .context("cannot print the file")?;
            }
        }
        let copied = if copy { ", copied" } else { "" };
        let theirs = match rustc.starts_with(&format!("{}.", judge.rustc)) {
            true => String::new(),
            false => format!(" (the judge has {})", judge.rustc),
        };
        report::note(&format!(
            "{name} for {}: {} bytes, {tested}, rustc {rustc}{theirs}{copied}",
            judge.name,
            text.len()
        ));
        Ok(())
    }
}
