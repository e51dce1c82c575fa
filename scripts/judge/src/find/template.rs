//! The starter files. A workspace's own copy of one is used in place of the built-in.

use super::workspace::Workspace;
use crate::model::Problem;
use crate::text;
use anyhow::{Context, Result};

const FOLDERS: [&str; 2] = [".templates", "scripts/judge/templates"];

/// What the templates say about a problem.
#[derive(Default)]
pub struct Heading {
    pub name: String,
    pub title: Option<String>,
    pub url: Option<String>,
}

pub fn solution(workspace: &Workspace, heading: &Heading) -> Result<String> {
    let values = [
        ("name", Some(heading.name.clone())),
        (
            "title",
            Some(as_comment(heading.title.as_ref().unwrap_or(&heading.name))),
        ),
        ("url", heading.url.as_deref().map(as_comment)),
    ];
    Ok(fill(
        &read(
            workspace,
            "main.rs",
            include_str!("../../templates/main.rs"),
        )?,
        &values,
    ))
}

/// Whether a solution is still the template, as it was filled in for its problem.
pub fn is_untouched(workspace: &Workspace, problem: &Problem) -> bool {
    let heading = Heading {
        name: problem.name.clone(),
        title: problem.title().map(String::from),
        url: problem.settings.url.clone(),
    };
    let source = text::read_to_string(&problem.source).ok();
    solution(workspace, &heading).is_ok_and(|template| Some(template) == source)
}

/// One line that is safe in a comment of either kind.
fn as_comment(text: &str) -> String {
    let visible = |character: char| match character {
        ' '..='~' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    text.chars()
        .map(visible)
        .collect::<String>()
        .replace("*/", "* /")
        .replace("/*", "/ *")
}

pub fn read(workspace: &Workspace, file: &str, built_in: &str) -> Result<String> {
    let mut paths = FOLDERS
        .iter()
        .map(|folder| workspace.root.join(folder).join(file));
    let Some(path) = paths.find(|path| path.is_file()) else {
        return Ok(built_in.into());
    };
    text::read_to_string(&path)
        .with_context(|| format!("in the template {}", workspace.show(&path)))
}

/// Replaces each `{{key}}`, and drops a line whose key has no value. Values are not searched.
pub fn fill(template: &str, values: &[(&str, Option<String>)]) -> String {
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
    template
        .split_inclusive('\n')
        .filter_map(fill_line)
        .collect()
}
