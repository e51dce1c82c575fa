//! Creates a problem, and adds helpers, cases and settings to one.

use crate::model::{Helper, Judge, Problem, usage};
use crate::steps::build::{self, Cargo, Mirror, Package};
use crate::steps::create::starters::{self, StatedLimits};
use crate::steps::create::{self, NewCase, NewProblem, Setting};
use crate::steps::find::{Workspace, cases_of, settings_of};
use crate::steps::template::{self, Heading};

use crate::steps::{cleanup, source, text};
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::path::PathBuf;

/// What `--helper` takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Starter {
    Spec,
    Program(Helper),
}

/// A limit that the heading lacks is the judge's usual one.
pub fn add_problem(
    workspace: &Workspace,
    heading: Heading,
    mut limits: StatedLimits,
    cases: Vec<NewCase>,
) -> Result<()> {
    let name = &heading.name.clone();
    if let Some(twin) =
        workspace.names()?.iter().find(|other| *other != name && other.eq_ignore_ascii_case(name))
    {
        bail!("`{name}` and `{twin}` would be one folder on macOS and Windows");
    }
    let (usual_time, usual_memory) = Judge::of_url(heading.url.as_deref()).usual_limits.unzip();
    limits.time_ms = limits.time_ms.or(usual_time);
    limits.memory_mib = limits.memory_mib.or(usual_memory);
    let files = [
        ("Cargo.toml", starters::manifest(workspace, &heading, limits)?),
        ("src/main.rs", template::solution(workspace, &heading)?),
    ];
    let new = NewProblem {
        name: name.clone(),
        files: files.map(|(path, text)| (path.into(), text.into())).into(),
        cases,
    };
    create::add_problem(workspace, &new, &|| {
        let problem = workspace
            .problem(name)
            .context("the template makes a problem that cannot be judged")?;
        let mirror = Mirror::write(workspace, &[&Package::solution(&problem)])?;
        let loaded = Cargo::new(workspace, mirror.manifest(), &|_| {})
            .call("metadata", &["--no-deps", "--format-version=1"])?;
        ensure!(
            loaded.succeeded,
            "cargo refuses the template's manifest:\n{}",
            mirror.translate(workspace, &loaded.log)
        );
        Ok(())
    })
}

pub fn add_starters(
    workspace: &Workspace,
    problem: &Problem,
    starters: &[Starter],
) -> Result<Vec<PathBuf>> {
    let is_wanted = |helper| starters.contains(&Starter::Program(helper));

    let mut files = Vec::new();
    for helper in Helper::ALL.into_iter().filter(|&helper| is_wanted(helper)) {
        files.push((
            problem.cases_folder.join(format!("{}.rs", helper.name())),
            starters::helper(workspace, helper)?.into_bytes(),
        ));
    }
    if starters.contains(&Starter::Spec) {
        let inputs = cases_of(problem)?.into_iter().flat_map(|case| case.files);
        let samples = inputs.flat_map(|files| text::start_of(text::open(&files.input)?, 1 << 12));
        // The longest has the most line ends to learn from.
        let sample = samples.max_by_key(String::len).unwrap_or_default();
        let draft = source::syntax::draft_spec(&text::read_to_string(&problem.source)?, &sample);
        files.push((problem.cases_folder.join(Problem::SPEC_FILE), draft.into()));
    }
    let paths = create::write_new_files(files)?;
    if Helper::ALL.into_iter().any(is_wanted) {
        // So that an editor completes in the new files at once.
        build::helpers_manifest(workspace)?;
    }
    Ok(paths)
}

/// Works on a manifest whose settings are wrong too, since this may be what mends them.
pub fn change_settings(workspace: &Workspace, name: &str, settings: &[Setting]) -> Result<PathBuf> {
    let path = workspace.problem_folder(name).join("Cargo.toml");
    let shown = workspace.show(&path);
    let old = fs::read_to_string(&path).with_context(|| format!("cannot read {shown}"))?;
    let new =
        create::with_settings(&old, settings).with_context(|| format!("cannot edit {shown}"))?;
    settings_of(workspace, name, &new.parse()?)
        .map_err(|error| usage::wrong_call(format!("{error:#}")))?;
    // By rename, so that a full disk cannot leave half a manifest.
    let staged = cleanup::scratch_in(&workspace.root, ".new")?.join("Cargo.toml");
    fs::write(&staged, new)?;
    fs::rename(staged, path.canonicalize()?).with_context(|| format!("cannot write {shown}"))?;
    Ok(path)
}
