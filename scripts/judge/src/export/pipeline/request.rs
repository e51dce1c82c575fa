//! What is to be exported, and how a refusal is worded.

use crate::find::Workspace;
use crate::judges::Judge;
use crate::model::{Events, Failure, Label, Problem, Profile, Verdict};
use std::path::Path;

const SHOWN_ERRORS: usize = 5;

pub struct BundleRequest<'a> {
    pub workspace: &'a Workspace,
    pub source: &'a Path,
    /// A lone file has none.
    pub problem: Option<&'a Problem>,
    pub judge: &'static Judge,
    pub rustc: Option<&'a Path>,
    pub events: Events<'a>,
}

impl BundleRequest<'_> {
    /// As in `check`, so that both give one verdict.
    pub(super) fn checks_overflow(&self) -> bool {
        let stated = self
            .problem
            .and_then(|problem| problem.settings.overflow_checks);
        stated.unwrap_or(self.workspace.checks_overflow(Profile::Release))
    }

    /// The solution's own edition. A lone file has none.
    pub(super) fn edition(&self) -> Result<Option<String>, Failure> {
        let Some(problem) = self.problem else {
            return Ok(None);
        };
        let edition = match problem.manifest["package"].get("edition") {
            Some(toml::Value::Table(_)) => self.workspace.value(&["package", "edition"])?,
            own => own,
        };
        Ok(Some(
            edition
                .and_then(toml::Value::as_str)
                .unwrap_or("2015")
                .into(),
        ))
    }
    /// A message about the byte `at` of a file, with that line of it.
    pub(super) fn located(&self, path: &Path, text: &str, at: usize, message: &str) -> String {
        let number = text.as_bytes()[..at.min(text.len())]
            .iter()
            .filter(|&&byte| byte == b'\n')
            .count();
        let line = text.lines().nth(number).unwrap_or_default().trim();
        format!(
            "{}, line {}: {message}\n    {line}\n",
            self.workspace.show(path),
            number + 1
        )
    }

    pub(super) fn compile_failure(
        &self,
        setting: &str,
        errors: impl Iterator<Item = String>,
    ) -> Failure {
        let failure = refusal(format!(
            "it does not compile for {} ({setting})",
            self.judge.name
        ));
        failure.with(Label::Rustc, &errors.take(SHOWN_ERRORS).collect::<String>())
    }
}

pub fn refusal(message: impl Into<String>) -> Failure {
    Failure::new(Verdict::CompileError, message)
}
