//! Turns what the Competitive Companion extension posts into a problem.

use super::{NewProblem, names};
use crate::find::{Problem, Settings, Workspace};
use anyhow::{Context, Result, ensure};
use serde_json::Value;

const MOST_SAMPLES: usize = 1000;

pub struct Posted {
    pub problem: NewProblem,
    pub is_interactive: bool,
    pub uses_files: bool,
}

pub struct Imported {
    pub name: String,
    pub is_new: bool,
    pub samples_added: usize,
}

impl Posted {
    pub fn parse(body: &[u8]) -> Result<Self> {
        let json: Value = serde_json::from_slice(body).context("it is not valid JSON")?;
        let title = json["name"].as_str().context("it has no `name`")?;
        let url = json["url"].as_str().filter(|url| !url.is_empty());
        let tests = json["tests"].as_array().context("it has no list of `tests`")?;
        ensure!(tests.len() <= MOST_SAMPLES, "it has more than {MOST_SAMPLES} tests");
        let sample =
            |test: &Value| Some((test["input"].as_str()?.into(), test["output"].as_str()?.into()));
        // Some pages state no limit, and the workspace's default then applies.
        let limit = |field: &str, key| {
            let limit = json[field].as_f64()? as i64;
            Settings::default().set(key, &limit.into()).ok().map(|()| limit)
        };
        let is_other_than =
            |field: &str, usual| json[field]["type"].as_str().is_some_and(|kind| kind != usual);
        Ok(Self {
            problem: NewProblem {
                name: names::derive(title, url),
                title: Some(title.into()),
                url: url.map(String::from),
                time_limit_ms: limit("timeLimit", "time-limit-ms"),
                memory_limit_mib: limit("memoryLimit", "memory-limit-mib"),
                samples: tests
                    .iter()
                    .map(sample)
                    .collect::<Option<_>>()
                    .context("a test lacks its `input` or `output`")?,
            },
            is_interactive: json["interactive"] == true,
            uses_files: is_other_than("input", "stdin") || is_other_than("output", "stdout"),
        })
    }
}

/// A problem that is here already only gains the samples that it lacks.
pub fn import(workspace: &Workspace, mut new: NewProblem) -> Result<Imported> {
    let names = workspace.names()?;
    if let Some(name) = names.iter().find(|name| is_same_problem(workspace, name, &new)) {
        let samples_added = super::add_samples(&workspace.cases_folder(name), &new.samples)?;
        return Ok(Imported { name: name.clone(), is_new: false, samples_added });
    }
    let numbered = (2_u64..).map(|number| format!("{}-{number}", new.name));
    let is_free = |name: &String| !names.iter().any(|taken| taken.eq_ignore_ascii_case(name));
    new.name =
        [new.name.clone()].into_iter().chain(numbered).find(is_free).expect("some number is free");
    super::add_problem(workspace, &new)?;
    Ok(Imported { name: new.name, is_new: true, samples_added: new.samples.len() })
}

/// The url and the title agree; for a problem that was made by hand, the url alone.
fn is_same_problem(workspace: &Workspace, name: &str, new: &NewProblem) -> bool {
    Problem::load(workspace, name).is_ok_and(|problem| {
        let title = problem.manifest["package"].get("description").and_then(toml::Value::as_str);
        problem.settings.url == new.url
            && title.map_or(new.url.is_some(), |_| title == new.title.as_deref())
    })
}
