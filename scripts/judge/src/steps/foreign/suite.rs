//! One of cargo-compete's `testcases/<alias>.yml` files.

use crate::steps::text;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::path::Path;
use yaml_rust2::{Yaml, YamlLoader};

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
        let documents = YamlLoader::load_from_str(&text::read_to_string(path)?);
        let documents =
            documents.with_context(|| format!("{} is not valid YAML", path.display()))?;
        let (mut suite, yaml) = (Self::default(), documents.first().unwrap_or(&Yaml::Null));
        suite.settings.extend(
            yaml["timelimit"]
                .as_str()
                .and_then(milliseconds)
                .map(|limit| ("time-limit-ms".into(), limit.into())),
        );
        suite.set_comparison(&yaml["match"]);
        if yaml["type"].as_str() == Some("Interactive") {
            suite.remark = Some("it is interactive, and needs an interactor");
        }
        for (number, case) in (1..).zip(yaml["cases"].as_vec().into_iter().flatten()) {
            let name = text(&case["name"]).unwrap_or(format!("sample{number}"));
            suite.cases.extend(
                text(&case["in"])
                    .map(|input| (name, input.into(), text(&case["out"]).map(String::into_bytes))),
            );
        }
        for extension in yaml["extend"].as_vec().into_iter().flatten() {
            let folder = path.with_file_name(extension["path"].as_str().unwrap_or("."));
            let outputs = matching(&folder, &extension["out"])?;
            for (name, input) in matching(&folder, &extension["in"])? {
                let output = outputs.get(&name).cloned();
                suite.cases.push((name, input, output));
            }
        }
        Ok(suite)
    }

    fn set_comparison(&mut self, kind: &Yaml) {
        let number = |key: &str| {
            kind["Float"][key].as_f64().or(kind["Float"][key].as_i64().map(|whole| whole as f64))
        };
        let errors = ["relative_error", "absolute_error"].into_iter().filter_map(number);
        let (key, value): (_, toml::Value) = match (kind.as_str(), errors.reduce(f64::max)) {
            (_, Some(tolerance)) => ("tolerance", tolerance.into()),
            (Some("Exact"), _) => ("compare", "exact".into()),
            (Some("SplitWhitespace"), _) => ("compare", "tokens".into()),
            _ if !kind["Float"].is_badvalue() => ("tolerance", 0.0.into()),
            _ if !kind["Checker"].is_badvalue() => {
                self.remark =
                    Some("its checker is a command; until you add checker.rs, no answer is judged");
                ("compare", "none".into())
            }
            _ => return,
        };
        self.settings.insert(key.into(), value);
    }
}

fn text(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    }
}

/// From `2s 500ms`.
fn milliseconds(text: &str) -> Option<i64> {
    let part = |part: &str| {
        let (number, unit) = part.split_at(part.find(char::is_alphabetic)?);
        let (_, scale) =
            [("ms", 1.0), ("s", 1e3), ("m", 6e4)].into_iter().find(|(known, _)| *known == unit)?;
        Some((number.parse::<f64>().ok()? * scale) as i64)
    };
    text.split_whitespace()
        .map(part)
        .sum::<Option<i64>>()
        .filter(|limit| (1..=3_600_000).contains(limit))
}

/// The files that a pattern such as `/in/*.txt` finds, by their stems.
fn matching(folder: &Path, pattern: &Yaml) -> Result<BTreeMap<String, Vec<u8>>> {
    let Some(pattern) = pattern.as_str() else { return Ok(BTreeMap::new()) };
    let files = glob::glob(&format!(
        "{}/{}",
        glob::Pattern::escape(&folder.to_string_lossy()),
        pattern.trim_start_matches('/')
    ))?;
    let read = |file: &Path| {
        Ok((file.file_stem().unwrap_or_default().to_string_lossy().into_owned(), text::read(file)?))
    };
    files.flatten().map(|file| read(&file)).collect()
}
