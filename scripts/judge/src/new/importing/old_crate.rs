//! Makes the crate of a cargo-compete problem: its modules, its dependencies and its manifest.

use crate::find::{Workspace, files_below};
use crate::judges::Judge;
use crate::new::foreign::OldProblem;
use crate::source::syntax::{Skeleton, crates_named};
use anyhow::{Context, Result, bail};
use std::fs;
use std::path::{Path, PathBuf};
use toml::{Table, Value};

/// The files of each `mod x;` in a source, as they will lie in the new crate.
pub fn modules_of(old: &OldProblem, skeleton: &Skeleton) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    if skeleton.names_a_source_file() {
        bail!("it names another file by its path, which would be wrong here");
    }
    let folder = old.source.with_file_name("");
    let mut files = Vec::new();
    for module in skeleton.modules() {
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

pub fn used_dependencies(workspace: &Workspace, old: &OldProblem, source: &str) -> Result<Table> {
    let named = crates_named(source);
    let mut used = Table::new();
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
    up.chain(path.iter().skip(shared))
        .collect::<PathBuf>()
        .display()
        .to_string()
}

pub fn manifest(name: &str, old: &OldProblem, dependencies: &Table, mut settings: Table) -> String {
    settings.extend(old.url.clone().map(|url| ("url".into(), url.into())));
    if let Some((time_ms, memory_mib)) = Judge::of_url(old.url.as_deref()).usual_limits {
        settings.entry("time-limit-ms").or_insert(time_ms.into());
        settings.insert("memory-limit-mib".into(), memory_mib.into());
    }
    let edition = Value::from(old.contest.edition.as_str());
    let dependencies: String = dependencies
        .iter()
        .map(|(name, entry)| format!("{name} = {entry}\n"))
        .collect();
    format!(
        "[package]\nname = \"{name}\"\nedition = {edition}\n\n[dependencies]\n{dependencies}\n[package.metadata.judge]\n{settings}"
    )
}
