//! What the Competitive Companion extension posts.

use super::posted::{MOST_SAMPLES, Posted};
use anyhow::{Context, Result, ensure};
use serde_json::Value;

impl Posted {
    pub fn parse(body: &[u8]) -> Result<Self> {
        let json: Value = serde_json::from_slice(body).context("it is not valid JSON")?;
        let title = json["name"].as_str().context("it has no `name`")?;
        let tests = json["tests"]
            .as_array()
            .context("it has no list of `tests`")?;
        ensure!(
            tests.len() <= MOST_SAMPLES,
            "it has more than {MOST_SAMPLES} tests"
        );
        let sample = |test: &Value| {
            Some([
                test["input"].as_str()?.into(),
                test["output"].as_str()?.into(),
            ])
        };
        let samples = tests.iter().map(sample).collect::<Option<_>>();
        let mut posted = Self {
            title: Some(title.into()),
            url: json["url"]
                .as_str()
                .filter(|url| !url.is_empty())
                .map(String::from),
            samples: samples.context("a test lacks its `input` or `output`")?,
            ..Self::default()
        };
        let limit = |field: &str| json[field].as_f64().map(|limit| limit as i64);
        posted.set_limits(limit("timeLimit"), limit("memoryLimit"));
        if json["interactive"] == true {
            posted.set("interactive", true);
        }
        for (field, key, usual) in [
            ("input", "input-file", "stdin"),
            ("output", "output-file", "stdout"),
        ] {
            let is_a_file = json[field]["type"]
                .as_str()
                .is_some_and(|kind| kind != usual);
            if is_a_file
                && !json[field]["fileName"]
                    .as_str()
                    .is_some_and(|name| posted.set(key, name))
            {
                posted.warnings.push(format!(
                    "the judge uses files, but gives no plain name for the {field}; set {key}"
                ));
            }
        }
        Ok(posted)
    }
}
