//! Brings in the problems of a cargo-compete repository. The repository is only read.

use super::new_cases::add_new_cases;
use super::old_crate::{manifest, modules_of, used_dependencies};
use crate::find::Workspace;
use crate::judges::ProblemId;
use crate::model::{Event, Events};
use crate::new::foreign::{OldProblem, OldRepository, Suite};
use crate::new::names::valid_name;
use crate::new::staging::{NewProblem, put_in_place};
use crate::source::syntax::Skeleton;
use crate::store::{self, NewCase};
use crate::text;
use anyhow::{Context, Result};
use std::collections::{HashMap, HashSet};
use std::path::Path;

/// A source that stands this often in a repository is a template.
const COPIES_OF_A_TEMPLATE: usize = 4;

#[derive(Default)]
pub struct ImportedRepository {
    pub added: usize,
    pub known: usize,
    pub cases_added: usize,
    /// The problems that were never worked on.
    pub templates: Vec<String>,
    /// What else did not come in, and why.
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
    let read = |old: &OldProblem| {
        let text = text::read_to_string(&old.source).context("its source cannot be read")?;
        anyhow::Ok((
            Skeleton::of(&text).context("its source cannot be read")?,
            text,
        ))
    };
    let sources: Vec<_> = repository.problems.iter().map(read).collect();
    let template = repository
        .template
        .iter()
        .flat_map(|source| Skeleton::of(source));
    let mut copies: HashMap<_, _> = template
        .map(|skeleton| (skeleton.fingerprint(), COPIES_OF_A_TEMPLATE))
        .collect();
    for (skeleton, _) in sources.iter().flatten() {
        *copies.entry(skeleton.fingerprint()).or_default() += 1;
    }

    let mut imported = ImportedRepository {
        skipped: repository.broken.clone(),
        ..ImportedRepository::default()
    };
    let mut names_used = HashSet::new();
    for (number, (old, source)) in (1..).zip(repository.problems.iter().zip(&sources)) {
        let progress = format!("Importing {number}/{}: {}", sources.len(), old.name);
        events(if number % 500 == 0 {
            Event::SlowStep(progress)
        } else {
            Event::Working(progress)
        });
        let outcome = match source {
            Err(error) => Err(format!("{error:#}")),
            Ok((skeleton, _)) if copies[&skeleton.fingerprint()] >= COPIES_OF_A_TEMPLATE => {
                imported.templates.push(old.name.clone());
                Ok(())
            }
            Ok(source) => import_one(workspace, old, source, &mut names_used, &mut imported)
                .map_err(|error| format!("{error:#}")),
        };
        imported
            .skipped
            .extend(outcome.err().map(|reason| (old.name.clone(), reason)));
    }
    Ok(imported)
}

fn import_one(
    workspace: &Workspace,
    old: &OldProblem,
    (skeleton, source): &(Skeleton, String),
    names_used: &mut HashSet<String>,
    imported: &mut ImportedRepository,
) -> Result<()> {
    let suite = if old.suite.is_file() {
        Suite::read(&old.suite)?
    } else {
        Suite::default()
    };
    let mut case_names = HashSet::new();
    let cases = suite.cases.into_iter().map(|(name, input, output)| {
        let wanted = store::plain_case_name(&name);
        let name = store::first_free(&wanted, &mut |name| case_names.insert(name.to_string()));
        NewCase {
            name,
            input,
            output,
            needs_output: true,
        }
    });
    let id = |url: &Option<String>| url.as_deref().and_then(ProblemId::of_url);
    let is_this_problem = |name: &str| {
        workspace
            .problem(name)
            .is_ok_and(|it| id(&it.settings.url) == id(&old.url))
    };
    let name = store::first_free(&valid_name(&old.name), &mut |name| {
        (!workspace.exists(name) || is_this_problem(name)) && names_used.insert(name.into())
    });
    if workspace.exists(&name) {
        imported.cases_added +=
            add_new_cases(workspace, &workspace.problem(&name)?, &mut cases.map(Ok))?.added;
        imported.known += 1;
        return Ok(());
    }
    let mut files = modules_of(old, skeleton)?;
    let all_source = files.iter().fold(source.to_string(), |all, (_, bytes)| {
        all + "\n" + &String::from_utf8_lossy(bytes)
    });
    let dependencies = used_dependencies(workspace, old, &all_source)?;
    let has_library = dependencies.values().any(|it| it.get("path").is_some());
    if !has_library && Skeleton::of(&all_source).is_ok_and(|all| !all.has_output()) {
        imported.templates.push(old.name.clone());
        return Ok(());
    }
    files.push(("src/main.rs".into(), std::fs::read(&old.source)?));
    files.push((
        "Cargo.toml".into(),
        manifest(&name, old, &dependencies, suite.settings).into(),
    ));
    let new = NewProblem {
        name: name.clone(),
        files,
        cases: cases.collect(),
    };
    put_in_place(workspace, &new, &|| Ok(()))?;
    imported.added += 1;
    imported.cases_added += new.cases.len();
    let remark = suite
        .remark
        .or(new.cases.is_empty().then_some("it has no cases"));
    imported
        .unfinished
        .extend(remark.map(|remark| (name, remark.into())));
    Ok(())
}
