//! One of cargo-compete's `testcases/<alias>.yml` files.

use super::yaml::Yaml;
use crate::text;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::path::Path;

#[derive(Default)]
pub struct Suite {
    /// Keys of `[package.metadata.judge]`.
    pub settings: toml::Table,
    /// Each case's name, input and expected output.
    pub cases: Vec<(String, Vec<u8>, Option<Vec<u8>>)>,
    /// What the user still has to do.
    pub remark: Option<&'static str>,
}

impl Suite {
    pub fn read(path: &Path) -> Result<Self> {
        let yaml = Yaml::parse(&text::read_to_string(path)?)
            .with_context(|| format!("cannot read {} as YAML", path.display()))?;
        let mut suite = Self::default();
        if let Some(limit) = yaml.text_at("timelimit").and_then(milliseconds) {
            suite.settings.insert("time-limit-ms".into(), limit.into());
        }
        suite.set_comparison(yaml.get("match").unwrap_or(&Yaml::Null));
        if yaml.text_at("type") == Some("Interactive") {
            suite.remark = Some("it is interactive, and needs an interactor");
        }
        for (number, case) in (1..).zip(yaml.list_at("cases")) {
            let name = case
                .text_at("name")
                .map_or(format!("sample{number}"), String::from);
            match case.text_at("in") {
                Some(input) => {
                    suite
                        .cases
                        .push((name, input.into(), case.text_at("out").map(Vec::from)));
                }
                None => suite.remark = Some("a case that has no `in` was left out"),
            }
        }
        for extension in yaml.list_at("extend") {
            let folder = path.with_file_name(extension.text_at("path").unwrap_or("."));
            let outputs = matching(&folder, extension.text_at("out"))?;
            for (name, input) in matching(&folder, extension.text_at("in"))? {
                let output = outputs.get(&name).cloned();
                suite.cases.push((name, input, output));
            }
        }
        Ok(suite)
    }

    fn set_comparison(&mut self, kind: &Yaml) {
        let (key, value): (_, toml::Value) = if let Some(float) = kind.get("Float") {
            let number = |key| float.text_at(key)?.parse::<f64>().ok();
            let errors = ["relative_error", "absolute_error"]
                .into_iter()
                .filter_map(number);
            ("tolerance", errors.fold(0.0, f64::max).into())
        } else if kind.get("Checker").is_some() {
            self.remark =
                Some("its checker is a command; until you add checker.rs, no answer is judged");
            ("compare", "none".into())
        } else {
            match kind.text() {
                Some("Exact") => ("compare", "exact".into()),
                Some("SplitWhitespace") => ("compare", "tokens".into()),
                _ => return,
            }
        };
        self.settings.insert(key.into(), value);
    }
}

/// From `2s 500ms`.
fn milliseconds(text: &str) -> Option<i64> {
    let part = |part: &str| {
        let (number, unit) = part.split_at(part.find(char::is_alphabetic)?);
        let (_, scale) = [("ms", 1.0), ("s", 1e3), ("m", 6e4)]
            .into_iter()
            .find(|(known, _)| *known == unit)?;
        Some((number.parse::<f64>().ok()? * scale) as i64)
    };
    text.split_whitespace()
        .map(part)
        .sum::<Option<i64>>()
        .filter(|limit| (1..=3_600_000).contains(limit))
}

/// The files that a pattern such as `/in/*.txt` finds, by their stems.
fn matching(folder: &Path, pattern: Option<&str>) -> Result<BTreeMap<String, Vec<u8>>> {
    let Some(pattern) = pattern else {
        return Ok(BTreeMap::new());
    };
    let files = glob::glob(&format!(
        "{}/{}",
        glob::Pattern::escape(&folder.to_string_lossy()),
        pattern.trim_start_matches('/')
    ))?;
    let read = |file: &Path| {
        Ok((
            file.file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
            text::read(file)?,
        ))
    };
    files.flatten().map(|file| read(&file)).collect()
}
