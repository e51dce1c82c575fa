//! The starter files. A workspace's own copy of one is used in place of the built-in.

use super::starter::is_untouched_starter;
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

impl Heading {
    pub fn of(problem: &Problem) -> Self {
        Self {
            name: problem.name.clone(),
            title: problem.title().map(String::from),
            url: problem.settings.url.clone(),
        }
    }

    pub fn fill(&self, template: &str) -> String {
        let values = [
            ("name", Some(self.name.clone())),
            (
                "title",
                Some(as_comment(self.title.as_ref().unwrap_or(&self.name))),
            ),
            ("url", self.url.as_deref().map(as_comment)),
        ];
        fill(template, &values)
    }
}

/// A template, cut where its `{{input}}` stands.
pub struct Placeholder<'a> {
    pub before: &'a str,
    pub after: &'a str,
}

impl<'a> Placeholder<'a> {
    /// The first one that is not in a comment.
    pub fn find(template: &'a str) -> Option<Self> {
        let mut places = template.match_indices("{{input}}").map(|(at, key)| Self {
            before: &template[..at],
            after: &template[at + key.len()..],
        });
        places.find(|place| !place.line_start().contains("//"))
    }

    fn line_start(&self) -> &str {
        self.before.rsplit('\n').next().unwrap_or_default()
    }

    /// Whether the template has no code of its own after the reading.
    pub fn ends_its_block(&self) -> bool {
        self.after.trim_start().starts_with('}')
    }

    pub fn filled(&self, lines: &[String]) -> String {
        let indentation: String = self
            .line_start()
            .chars()
            .take_while(|it| it.is_whitespace())
            .collect();
        [
            self.before,
            &lines.join(&format!("\n{indentation}")),
            self.after,
        ]
        .concat()
    }

    /// `program` is what the user is asked to write.
    pub fn without_a_layout(&self, program: &str) -> String {
        let mut lines = vec!["input! { n: usize }".to_string()];
        if self.ends_its_block() {
            lines.push(format!("panic!(\"write {program} for n = {{n}}\");"));
        }
        self.filled(&lines)
    }
}

pub fn of_solution(workspace: &Workspace) -> Result<String> {
    read(
        workspace,
        "main.rs",
        include_str!("../../templates/main.rs"),
    )
}

/// A new solution, of whose input nothing is known.
pub fn solution(workspace: &Workspace, heading: &Heading) -> Result<String> {
    let template = of_solution(workspace)?;
    let filled = Placeholder::find(&template).map(|it| it.without_a_layout("the solution"));
    Ok(heading.fill(&filled.unwrap_or(template)))
}

/// Whether a solution is still as the judge wrote it.
pub fn is_untouched(workspace: &Workspace, problem: &Problem) -> bool {
    let Ok(source) = text::read_to_string(&problem.source) else {
        return false;
    };
    is_untouched_starter(&source)
        || solution(workspace, &Heading::of(problem)).is_ok_and(|it| it == source)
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
