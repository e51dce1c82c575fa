//! The starter files. A workspace's own copy of one is used in place of the built-in.

use crate::model::{Helper, Problem};
use crate::steps::find::Workspace;
use crate::steps::text;
use anyhow::{Context, Result};
use toml::Value;

const FOLDERS: [&str; 2] = [".templates", "scripts/judge/templates"];

macro_rules! template {
    ($workspace:expr, $file:literal) => {
        read($workspace, $file, include_str!(concat!("../../../templates/", $file)))
    };
}

/// What the templates say about a problem.
#[derive(Default)]
pub struct Heading {
    pub name: String,
    pub title: Option<String>,
    pub url: Option<String>,
    pub time_limit_ms: Option<i64>,
    pub memory_limit_mib: Option<i64>,
}

pub fn manifest(workspace: &Workspace, heading: &Heading) -> Result<String> {
    let quoted = |text: &Option<String>| text.as_deref().map(|text| Value::from(text).to_string());
    let values = [
        ("name", Some(heading.name.clone())),
        ("title", quoted(&heading.title)),
        ("url", quoted(&heading.url)),
        ("time-limit-ms", heading.time_limit_ms.map(|limit| limit.to_string())),
        ("memory-limit-mib", heading.memory_limit_mib.map(|limit| limit.to_string())),
    ];
    Ok(fill(&template!(workspace, "manifest.toml")?, &values))
}

pub fn solution(workspace: &Workspace, heading: &Heading) -> Result<String> {
    let values = [
        ("name", Some(heading.name.clone())),
        ("title", Some(as_comment(heading.title.as_ref().unwrap_or(&heading.name)))),
        ("url", heading.url.as_deref().map(as_comment)),
    ];
    Ok(fill(&template!(workspace, "main.rs")?, &values))
}

/// Whether a solution is still the template, as it was filled in for its problem.
pub fn is_untouched(workspace: &Workspace, problem: &Problem) -> bool {
    let (title, url) = (problem.title().map(String::from), problem.settings.url.clone());
    let heading = Heading { name: problem.name.clone(), title, url, ..Heading::default() };
    let source = text::read_to_string(&problem.source).ok();
    solution(workspace, &heading).is_ok_and(|template| Some(template) == source)
}

pub fn helper(workspace: &Workspace, helper: Helper) -> Result<String> {
    match helper {
        Helper::Brute => template!(workspace, "brute.rs"),
        Helper::Generator => template!(workspace, "generator.rs"),
        Helper::Checker => template!(workspace, "checker.rs"),
        Helper::Interactor => template!(workspace, "interactor.rs"),
        Helper::Validator => template!(workspace, "validator.rs"),
    }
}

/// One line that is safe in a comment of either kind.
fn as_comment(text: &str) -> String {
    let visible = |character: char| match character {
        ' '..='~' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    text.chars().map(visible).collect::<String>().replace("*/", "* /").replace("/*", "/ *")
}

fn read(workspace: &Workspace, file: &str, built_in: &str) -> Result<String> {
    let mut paths = FOLDERS.iter().map(|folder| workspace.root.join(folder).join(file));
    let Some(path) = paths.find(|path| path.is_file()) else {
        return Ok(built_in.into());
    };
    text::read_to_string(&path)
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
