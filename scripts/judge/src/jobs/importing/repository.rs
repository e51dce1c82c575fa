//! Brings in the problems of a cargo-compete repository. The repository is only read.

use super::cases::add_new_cases;
use crate::steps::create::{self, NewCase, NewProblem};
use crate::steps::find::{Workspace, files_below};
use crate::steps::foreign::{OldProblem, OldRepository, Suite};
use crate::steps::source;
use crate::words::{Event, Events, Judge, ProblemId};
use anyhow::{Context, Result, bail};
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use toml::{Table, Value};

/// A source that stands this often in a repository is a template.
const COPIES_OF_A_TEMPLATE: usize = 4;

#[derive(Default)]
pub struct ImportedRepository {
    pub added: usize,
    pub known: usize,
    pub cases_added: usize,
    /// What did not come in, and why.
    pub skipped: Vec<(String, String)>,
    /// What came in and needs a hand, and why.
    pub unfinished: Vec<(String, String)>,
}

pub fn import_repository(
    workspace: &Workspace,
    folder: &Path,
    events: Events,
) -> Result<ImportedRepository> {
    let repository = OldRepository::read(folder)?;
    let sources: Vec<_> =
        repository.problems.iter().map(|old| fs::read_to_string(&old.source)).collect();
    let squeezed = |source: &str| source.split_whitespace().collect::<String>();
    let mut copies: HashMap<String, usize> =
        repository.template.iter().map(|it| (squeezed(it), COPIES_OF_A_TEMPLATE)).collect();
    sources.iter().flatten().for_each(|source| *copies.entry(squeezed(source)).or_default() += 1);

    let mut imported =
        ImportedRepository { skipped: repository.broken.clone(), ..ImportedRepository::default() };
    let mut names_used = HashSet::new();
    for (number, (old, source)) in (1..).zip(repository.problems.iter().zip(&sources)) {
        let progress = format!("Importing {number}/{}: {}", sources.len(), old.name);
        events(if number % 500 == 0 {
            Event::SlowStep(progress)
        } else {
            Event::Working(progress)
        });
        let outcome = match source {
            Err(error) => Err(format!("its source cannot be read: {error}")),
            Ok(source) if copies[&squeezed(source)] >= COPIES_OF_A_TEMPLATE => {
                Err("an untouched template".into())
            }
            Ok(source) => import_one(workspace, old, source, &mut names_used, &mut imported)
                .map_err(|error| format!("{error:#}")),
        };
        imported.skipped.extend(outcome.err().map(|reason| (old.name.clone(), reason)));
    }
    Ok(imported)
}

fn import_one(
    workspace: &Workspace,
    old: &OldProblem,
    source: &str,
    names_used: &mut HashSet<String>,
    imported: &mut ImportedRepository,
) -> Result<()> {
    let suite = if old.suite.is_file() { Suite::read(&old.suite)? } else { Suite::default() };
    let mut case_names = HashSet::new();
    let cases = suite.cases.into_iter().map(|(name, input, output)| {
        let wanted = create::plain_case_name(&name);
        let name = create::first_free(&wanted, &mut |name| case_names.insert(name.to_string()));
        NewCase { name, input, output, needs_output: true }
    });
    let id = |url: &Option<String>| url.as_deref().and_then(ProblemId::of_url);
    let is_this_problem =
        |name: &str| workspace.problem(name).is_ok_and(|it| id(&it.settings.url) == id(&old.url));
    let name = create::first_free(&create::valid_name(&old.name), &mut |name| {
        (!workspace.exists(name) || is_this_problem(name)) && names_used.insert(name.into())
    });
    if workspace.exists(&name) {
        imported.cases_added +=
            add_new_cases(workspace, &workspace.problem(&name)?, &mut cases.map(Ok))?.added;
        imported.known += 1;
        return Ok(());
    }
    let mut files = modules_of(old, source)?;
    let all_source = files
        .iter()
        .fold(source.to_string(), |all, (_, bytes)| all + "\n" + &String::from_utf8_lossy(bytes));
    let dependencies = used_dependencies(workspace, old, &all_source)?;
    if !["print", "write"].iter().any(|word| all_source.contains(word))
        && !dependencies.values().any(|it| it.get("path").is_some())
    {
        bail!("an untouched template");
    }
    files.push(("src/main.rs".into(), source.into()));
    files.push(("Cargo.toml".into(), manifest(&name, old, &dependencies, suite.settings).into()));
    let new = NewProblem { name: name.clone(), files, cases: cases.collect() };
    create::add_problem(workspace, &new, &|| Ok(()))?;
    imported.added += 1;
    imported.cases_added += new.cases.len();
    let remark = suite.remark.or(new.cases.is_empty().then_some("it has no cases"));
    imported.unfinished.extend(remark.map(|remark| (name, remark.into())));
    Ok(())
}

/// The files of each `mod x;` in a source, as they will lie in the new crate.
fn modules_of(old: &OldProblem, source: &str) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let (folder, mut files) = (old.source.with_file_name(""), Vec::new());
    for line in source.lines().map(str::trim) {
        if line.starts_with("#[path") || line.starts_with("include!(") {
            bail!("it names another file by its path, which would be wrong here");
        }
        let Some(module) = line
            .trim_start_matches("pub ")
            .strip_prefix("mod ")
            .and_then(|rest| rest.strip_suffix(';'))
        else {
            continue;
        };
        let single = Some(folder.join(format!("{module}.rs"))).filter(|file| file.is_file());
        for file in files_below(&folder.join(module))?.into_iter().chain(single) {
            files.push((
                Path::new("src").join(file.strip_prefix(&folder)?),
                fs::read(&file).context("cannot read a module")?,
            ));
        }
    }
    Ok(files)
}

fn used_dependencies(workspace: &Workspace, old: &OldProblem, source: &str) -> Result<Table> {
    let (named, mut used) = (source::crates_named(source), Table::new());
    for (name, entry) in &old.contest.dependencies {
        if !named.contains(&name.replace('-', "_"))
            && !named.contains(&name.replace('-', "_").replace("_rs", ""))
        {
            continue;
        }
        let mut entry = entry
            .as_table()
            .cloned()
            .unwrap_or_else(|| Table::from_iter([("version".into(), entry.clone())]));
        let is_published = !entry.contains_key("path")
            && !entry.contains_key("git")
            && !entry.contains_key("package");
        if is_published
            && ["proconio", "itertools"].contains(&name.as_str())
            && workspace.value(&["dependencies", name])?.is_some()
        {
            entry = toml::toml! { workspace = true };
        }
        // One workspace cannot hold two exact pins of compatible versions.
        if let Some(Value::String(version)) = entry.get_mut("version") {
            *version = version.trim_start_matches('=').into();
        }
        if let Some(Value::String(path)) = entry.get_mut("path") {
            *path = relative(Path::new(path), &workspace.problem_folder("any"));
        }
        used.insert(name.clone(), entry.into());
    }
    Ok(used)
}

fn relative(path: &Path, from: &Path) -> String {
    let shared = path.iter().zip(from).take_while(|(a, b)| a == b).count();
    let up = from.iter().skip(shared).map(|_| "..".as_ref());
    up.chain(path.iter().skip(shared)).collect::<PathBuf>().display().to_string()
}

fn manifest(name: &str, old: &OldProblem, dependencies: &Table, mut settings: Table) -> String {
    settings.extend(old.url.clone().map(|url| ("url".into(), url.into())));
    if let Some((time_ms, memory_mib)) = Judge::of_url(old.url.as_deref()).usual_limits {
        settings.entry("time-limit-ms").or_insert(time_ms.into());
        settings.insert("memory-limit-mib".into(), memory_mib.into());
    }
    let edition = Value::from(old.contest.edition.as_str());
    let dependencies: String =
        dependencies.iter().map(|(name, entry)| format!("{name} = {entry}\n")).collect();
    format!(
        "[package]\nname = \"{name}\"\nedition = {edition}\n\n[dependencies]\n{dependencies}\n[package.metadata.judge]\n{settings}"
    )
}
