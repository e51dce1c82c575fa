//! The starter files. A workspace's own copy of one is used in place of the built-in.

use super::NewProblem;
use crate::find::{Helper, Workspace};
use crate::{report, stored};
use anyhow::{Context, Result};
use toml::Value;

const FOLDERS: [&str; 2] = [".templates", "scripts/judge/templates"];

macro_rules! template {
    ($workspace:expr, $file:literal) => {
        read($workspace, $file, include_str!(concat!("../../templates/", $file)))
    };
}

pub fn manifest(workspace: &Workspace, new: &NewProblem) -> Result<String> {
    let quoted = |text: &Option<String>| text.as_deref().map(|text| Value::from(text).to_string());
    let values = [
        ("name", Some(new.name.clone())),
        ("title", quoted(&new.title)),
        ("url", quoted(&new.url)),
        ("time-limit-ms", new.time_limit_ms.map(|limit| limit.to_string())),
        ("memory-limit-mib", new.memory_limit_mib.map(|limit| limit.to_string())),
    ];
    Ok(fill(&template!(workspace, "manifest.toml")?, &values))
}

pub fn solution(workspace: &Workspace, new: &NewProblem) -> Result<String> {
    // Safe in a comment of either kind.
    let comment = |text: &String| report::escape(text).replace("*/", "* /").replace("/*", "/ *");
    let values = [
        ("name", Some(new.name.clone())),
        ("title", Some(comment(new.title.as_ref().unwrap_or(&new.name)))),
        ("url", new.url.as_ref().map(comment)),
    ];
    Ok(fill(&template!(workspace, "main.rs")?, &values))
}

pub fn helper(workspace: &Workspace, helper: Helper) -> Result<String> {
    match helper {
        Helper::Brute => template!(workspace, "brute.rs"),
        Helper::Generator => template!(workspace, "generator.rs"),
        Helper::Checker => template!(workspace, "checker.rs"),
        Helper::Interactor => template!(workspace, "interactor.rs"),
    }
}

fn read(workspace: &Workspace, file: &str, built_in: &str) -> Result<String> {
    let mut paths = FOLDERS.iter().map(|folder| workspace.root.join(folder).join(file));
    let Some(path) = paths.find(|path| path.is_file()) else {
        return Ok(built_in.into());
    };
    stored::read_to_string(&path)
        .with_context(|| format!("in the template {}", workspace.show(&path)))
}

/// Replaces each `{{key}}`, and drops a line whose key has no value. Values are not searched.
fn fill(template: &str, values: &[(&str, Option<String>)]) -> String {
    let fill_line = |line: &str| {
        let mut parts = line.split("{{");
        let mut filled = parts.next()?.to_string();
        for part in parts {
            let known = part.split_once("}}").and_then(|(key, rest)| {
                Some((values.iter().find(|(known, _)| *known == key)?, rest))
            });
            filled += &match known {
                Some(((_, value), rest)) => format!("{}{rest}", value.as_ref()?),
                None => format!("{{{{{part}"),
            };
        }
        Some(filled)
    };
    template.split_inclusive('\n').filter_map(fill_line).collect()
}
