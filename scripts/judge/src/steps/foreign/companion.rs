//! What the Competitive Companion extension posts.

use crate::steps::find::check_setting;
use anyhow::{Context, Result, ensure};
use serde_json::Value;

const MOST_SAMPLES: usize = 1000;

/// A Rust program needs about 2 MiB to start, and a judge may count memory in another way.
const LEAST_MEMORY_MIB: i64 = 4;

pub struct Posted {
    pub title: String,
    pub url: Option<String>,
    pub time_limit_ms: Option<i64>,
    pub memory_limit_mib: Option<i64>,
    /// Inputs and expected outputs.
    pub samples: Vec<[String; 2]>,
    pub is_interactive: bool,
    pub uses_files: bool,
    pub warnings: Vec<String>,
}

impl Posted {
    pub fn parse(body: &[u8]) -> Result<Self> {
        let json: Value = serde_json::from_slice(body).context("it is not valid JSON")?;
        let title = json["name"].as_str().context("it has no `name`")?;
        let tests = json["tests"].as_array().context("it has no list of `tests`")?;
        ensure!(tests.len() <= MOST_SAMPLES, "it has more than {MOST_SAMPLES} tests");
        let sample =
            |test: &Value| Some([test["input"].as_str()?.into(), test["output"].as_str()?.into()]);
        // Some pages state no limit, and the workspace's default then applies.
        let limit = |field: &str, key| {
            let limit = json[field].as_f64()? as i64;
            check_setting(key, &limit.into()).ok().map(|()| limit)
        };
        let is_other_than =
            |field: &str, usual| json[field]["type"].as_str().is_some_and(|kind| kind != usual);
        let mut warnings = Vec::new();
        let mut memory_limit_mib = limit("memoryLimit", "memory-limit-mib");
        if let Some(tiny) = memory_limit_mib.take_if(|limit| *limit < LEAST_MEMORY_MIB) {
            warnings.push(format!(
                "its memory limit of {tiny} MB would fail every solution here, so it is not set"
            ));
        }
        Ok(Self {
            warnings,
            title: title.into(),
            url: json["url"].as_str().filter(|url| !url.is_empty()).map(String::from),
            time_limit_ms: limit("timeLimit", "time-limit-ms"),
            memory_limit_mib,
            samples: tests
                .iter()
                .map(sample)
                .collect::<Option<_>>()
                .context("a test lacks its `input` or `output`")?,
            is_interactive: json["interactive"] == true,
            uses_files: is_other_than("input", "stdin") || is_other_than("output", "stdout"),
        })
    }
}
