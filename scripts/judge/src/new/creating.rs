//! Creates a problem, and adds helpers, cases and settings to one.
//!
//! It decides what the files hold, and `store` writes them. Start at `add_problem`.

use super::settings::{Setting, with_settings};
use super::staging::{NewProblem, put_in_place};
use super::starter::{self, StatedLimits};
use crate::build::{self, Cargo, Mirror, Package};
use crate::find::template::{self, Heading};
use crate::find::{Workspace, cases_of, settings_of};
use crate::judges::Judge;
use crate::model::{Helper, Problem, usage};
use crate::statement::drafting::{self, Draft};
use crate::store::{self, NewCase, replace_file};
use crate::text;
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::path::PathBuf;

/// What `--helper` takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Starter {
    Spec,
    Program(Helper),
}

impl std::str::FromStr for Starter {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let spec = ["spec", Problem::SPEC_FILE]
            .contains(&text)
            .then_some(Self::Spec);
        let program = Helper::named(text.trim_end_matches(".rs")).map(Self::Program);
        spec.or(program)
            .ok_or("--helper takes spec, brute, generator, checker, interactor or validator")
    }
}

/// Larger cases tell no more about an input's lines.
const LARGEST_SAMPLE_BYTES: u64 = 1 << 16;

pub struct Started {
    pub paths: Vec<PathBuf>,
    pub draft: Option<Draft>,
}

/// A limit that the heading lacks is the judge's usual one.
pub fn add_problem(
    workspace: &Workspace,
    heading: Heading,
    mut limits: StatedLimits,
    cases: Vec<NewCase>,
) -> Result<()> {
    let name = &heading.name.clone();
    if let Some(twin) = workspace
        .names()?
        .iter()
        .find(|other| *other != name && other.eq_ignore_ascii_case(name))
    {
        bail!("`{name}` and `{twin}` would be one folder on macOS and Windows");
    }
    let (usual_time, usual_memory) = Judge::of_url(heading.url.as_deref()).usual_limits.unzip();
    limits.time_ms = limits.time_ms.or(usual_time);
    limits.memory_mib = limits.memory_mib.or(usual_memory);
    let files = [
        (
            "Cargo.toml",
            starter::manifest(workspace, &heading, limits)?,
        ),
        ("src/main.rs", template::solution(workspace, &heading)?),
    ];
    let new = NewProblem {
        name: name.clone(),
        files: files.map(|(path, text)| (path.into(), text.into())).into(),
        cases,
    };
    put_in_place(workspace, &new, &|| {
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
) -> Result<Started> {
    let is_wanted = |helper| starters.contains(&Starter::Program(helper));

    let mut files = Vec::new();
    for helper in Helper::ALL.into_iter().filter(|&helper| is_wanted(helper)) {
        let source = starter::helper(workspace, problem, helper)?;
        files.push((
            problem.cases_folder.join(format!("{}.rs", helper.name())),
            source.into_bytes(),
        ));
    }
    let path = problem.cases_folder.join(Problem::SPEC_FILE);
    let waiting = text::read_to_string(&path)
        .ok()
        .filter(|it| drafting::is_waiting_for_a_layout(it));
    let wants_spec = starters.contains(&Starter::Spec);
    let draft = wants_spec
        .then(|| draft_spec(problem, waiting.as_deref()))
        .transpose()?;
    let new_spec = draft.as_ref().filter(|_| waiting.is_none());
    files.extend(new_spec.map(|draft| (path.clone(), draft.text.clone().into())));
    let mut paths = store::write_new_files(files)?;
    if let Some(draft) = draft.as_ref().filter(|_| waiting.is_some()) {
        replace_file(&workspace.root, &path, &draft.text)?;
        paths.push(path);
    }
    if Helper::ALL.into_iter().any(is_wanted) {
        // So that an editor completes in the new files at once.
        build::helpers_manifest(workspace, &workspace.names()?)?;
    }
    Ok(Started { paths, draft })
}

/// From the program that reads the input, and the sentences of a page that wait for its layout.
pub fn draft_spec(problem: &Problem, waiting: Option<&str>) -> Result<Draft> {
    let inputs = cases_of(problem)?
        .into_iter()
        .flat_map(|case| case.files)
        .map(|it| it.input);
    let is_small = |file: &PathBuf| {
        file.metadata()
            .is_ok_and(|it| it.len() <= LARGEST_SAMPLE_BYTES)
    };
    let samples: Vec<_> = inputs
        .filter(is_small)
        .flat_map(|file| text::read(&file))
        .collect();
    let samples: Vec<_> = samples.iter().map(Vec::as_slice).collect();
    let reader = if problem.is_interactive() {
        // Its solution reads the conversation, not the input.
        problem.helper(Helper::Interactor).ok_or_else(|| {
            usage::wrong_call("the spec of an interactive problem is drafted from its interactor.rs; write that first, by --helper interactor")
        })?
    } else {
        &problem.source
    };
    Ok(drafting::from_solution(
        &text::read_to_string(reader)?,
        waiting,
        &samples,
    ))
}

/// Works on a manifest whose settings are wrong too, since this may be what mends them.
pub fn change_settings(workspace: &Workspace, name: &str, settings: &[Setting]) -> Result<PathBuf> {
    let path = workspace.problem_folder(name).join("Cargo.toml");
    let shown = workspace.show(&path);
    let old = fs::read_to_string(&path).with_context(|| format!("cannot read {shown}"))?;
    let new = with_settings(&old, settings).with_context(|| format!("cannot edit {shown}"))?;
    settings_of(workspace, name, &new.parse()?)
        .map_err(|error| usage::wrong_call(format!("{error:#}")))?;
    replace_file(&workspace.root, &path, &new)?;
    Ok(path)
}
