//! The manifest and the helpers that a new problem starts with.

use crate::find::template::{self, Heading, fill, read};
use crate::find::{Workspace, marked_as_starter};
use crate::model::{Helper, Problem};
use crate::source::syntax;
use crate::text;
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

/// A generator's starter works as it is. The others wait until they are written.
pub fn for_problem(workspace: &Workspace, problem: &Problem, helper: Helper) -> Result<String> {
    let source = reading_as_the_solution(workspace, problem, helper)?;
    let is_users = workspace
        .root
        .join(format!(".templates/{}.rs", helper.name()))
        .is_file();
    Ok(if helper == Helper::Generator || is_users {
        source
    } else {
        marked_as_starter(&source)
    })
}

/// The starter, with the solution's own `input!` calls in the place of its one.
pub fn reading_as_the_solution(
    workspace: &Workspace,
    problem: &Problem,
    role: Helper,
) -> Result<String> {
    let plain = helper(workspace, role)?;
    let reading = syntax::reading_part(&text::read_to_string(&problem.source)?);
    if reading.is_empty() || template::is_untouched(workspace, problem) {
        return Ok(plain);
    }
    let body: String = reading.iter().map(|line| format!("    {line}\n")).collect();
    Ok(plain
        .replace(
            "    input! { from &mut given, n: usize }\n",
            &reading_from_given(&body),
        )
        .replace("    input! { n: usize }\n", &body)
        .replace(".rs for n = {n}\"", ".rs\"")
        .replace("allow(unused_imports)", "allow(unused)"))
}

/// A checker has the input in `given`, not on stdin.
fn reading_from_given(body: &str) -> String {
    let call = regex_lite::Regex::new(
        r"\b(input|read_value)(?:_interactive)?!(\s*[{(\[])(\s*from [^,]*,)?",
    );
    let call = call.expect("the pattern is ours");
    call.replace_all(body, "$1!$2 from &mut given,")
        .into_owned()
}
