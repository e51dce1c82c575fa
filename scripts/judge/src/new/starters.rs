//! The manifest and the helpers that a new problem starts with.

use crate::find::Workspace;
use crate::find::template::{Heading, fill, read};
use crate::model::Helper;
use anyhow::Result;
use toml::Value;

macro_rules! template {
    ($workspace:expr, $file:literal) => {
        read(
            $workspace,
            $file,
            include_str!(concat!("../../templates/", $file)),
        )
    };
}

/// As a statement gives them, if it does.
#[derive(Clone, Copy, Default)]
pub struct StatedLimits {
    pub time_ms: Option<i64>,
    pub memory_mib: Option<i64>,
}

pub fn manifest(workspace: &Workspace, heading: &Heading, limits: StatedLimits) -> Result<String> {
    let quoted = |text: &Option<String>| text.as_deref().map(|text| Value::from(text).to_string());
    let values = [
        ("name", Some(heading.name.clone())),
        ("title", quoted(&heading.title)),
        ("url", quoted(&heading.url)),
        (
            "time-limit-ms",
            limits.time_ms.map(|limit| limit.to_string()),
        ),
        (
            "memory-limit-mib",
            limits.memory_mib.map(|limit| limit.to_string()),
        ),
    ];
    Ok(fill(&template!(workspace, "manifest.toml")?, &values))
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
