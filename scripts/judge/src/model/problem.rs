//! One problem: its solution, its settings and its helper programs.

use super::comparison::{Comparison, Mode};
use super::limits::Limits;
use super::score::Goal;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Problem {
    pub name: String,
    pub folder: PathBuf,
    pub source: PathBuf,
    pub cases_folder: PathBuf,
    pub manifest: toml::Table,
    pub settings: Settings,
    /// The source of each helper that it has.
    pub helpers: Vec<(Helper, PathBuf)>,
    /// Its `input.spec`, if it has one.
    pub spec: Option<PathBuf>,
    /// The program of AtCoder's `tools/` that scores it.
    pub tool: Option<Tool>,
    /// Sentences on what lies beside the cases and is not used.
    pub warnings: Vec<String>,
}

#[derive(Clone)]
pub struct Settings {
    pub url: Option<String>,
    pub limits: Limits,
    pub comparison: Comparison,
    /// Otherwise it is only the workspace's default, which a judge may not hold to.
    pub states_its_comparison: bool,
    /// The page or the user has said whether the case of letters counts.
    pub states_its_case: bool,
    /// Under `several`, the word that says that no answer exists.
    pub no_answer: Option<String>,
    /// The checker does not read the expected output.
    pub checker_alone: bool,
    pub is_interactive: bool,
    /// In place of what cargo's profile says.
    pub overflow_checks: Option<bool>,
    /// Only a scored problem has one.
    pub goal: Option<Goal>,
    pub files: FileNames,
}

/// The files that take the place of stdin and stdout.
#[derive(Clone, Default, PartialEq)]
pub struct FileNames {
    pub input: Option<String>,
    pub output: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    /// It is given an input and an output.
    Vis,
    /// It is given the solution, and talks to it.
    Tester,
}

impl Tool {
    pub const FOLDER: &str = "tools";

    pub fn name(self) -> &'static str {
        match self {
            Self::Vis => "vis",
            Self::Tester => "tester",
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Helper {
    Brute,
    Generator,
    Checker,
    Interactor,
    Validator,
}

impl Problem {
    pub const SPEC_FILE: &str = "input.spec";

    pub fn helper(&self, wanted: Helper) -> Option<&Path> {
        self.helpers
            .iter()
            .find(|(helper, _)| *helper == wanted)
            .map(|(_, source)| &**source)
    }

    pub fn has(&self, helper: Helper) -> bool {
        self.helper(helper).is_some()
    }

    pub fn is_interactive(&self) -> bool {
        self.settings.is_interactive || self.can_converse()
    }

    fn can_converse(&self) -> bool {
        self.has(Helper::Interactor) || self.tool == Some(Tool::Tester)
    }

    pub fn is_scored(&self) -> bool {
        self.settings.goal.is_some()
    }

    /// Whether nothing can run the solution.
    pub fn lacks_an_interactor(&self) -> bool {
        self.settings.is_interactive && !self.can_converse()
    }

    /// Whether an answer can be judged without an expected output.
    pub fn judges_any_input(&self) -> bool {
        if self.has(Helper::Checker) {
            self.settings.checker_alone || self.is_scored()
        } else {
            self.is_interactive() || self.tool.is_some()
        }
    }

    /// Whether a stored input is only half a case without its expected output.
    pub fn needs_expected(&self) -> bool {
        let is_judged_in_conversation = self.is_interactive() && self.judges_any_input();
        !is_judged_in_conversation && !self.compares_nothing() && !self.is_scored()
    }

    /// Whether answers are left unjudged on purpose.
    pub fn compares_nothing(&self) -> bool {
        let has_referee = self.is_interactive() || self.has(Helper::Checker) || self.tool.is_some();
        (self.settings.comparison.mode == Mode::None || self.is_scored()) && !has_referee
    }

    /// Whether another program's answers can be held against the solution's.
    pub fn can_have_a_reference(&self) -> bool {
        !self.is_interactive() && !self.compares_nothing() && !self.is_scored()
    }

    pub fn title(&self) -> Option<&str> {
        self.manifest.get("package")?.get("description")?.as_str()
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            url: None,
            limits: Limits {
                time_ms: 1000,
                memory_mib: 256,
                output_mib: 256,
                stack_mib: None,
            },
            comparison: Mode::Lines.into(),
            states_its_comparison: false,
            states_its_case: false,
            no_answer: None,
            checker_alone: false,
            is_interactive: false,
            overflow_checks: None,
            goal: None,
            files: FileNames::default(),
        }
    }
}

impl Helper {
    pub const ALL: [Self; 5] = [
        Self::Brute,
        Self::Generator,
        Self::Checker,
        Self::Interactor,
        Self::Validator,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Brute => "brute",
            Self::Generator => "generator",
            Self::Checker => "checker",
            Self::Interactor => "interactor",
            Self::Validator => "validator",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|helper| helper.name() == name)
    }
}

/// `abc128` for `abc128-c-switches`.
pub fn contest_of(name: &str) -> &str {
    name.split('-').next().unwrap_or(name)
}
