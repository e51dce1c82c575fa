//! What the user can do about a failure. The report words it as a command, and the screen as keys.

use super::usage::command;

/// Each has the problem's name first.
#[derive(Clone, Debug, PartialEq)]
pub enum NextStep {
    AddCase(String),
    /// With what `--helper` takes.
    AddHelpers(String, Vec<&'static str>),
    /// With a `key=value`.
    Set(String, String),
    JudgeAllCases(String),
    StressTest(String),
    /// Runs the same again, by a command and its arguments.
    Repeat(&'static str, Vec<String>),
    /// Makes the generated input that is shown a case.
    KeepInput,
}

impl NextStep {
    pub fn repeat(name: &'static str, args: &[&str]) -> Self {
        Self::Repeat(name, args.iter().map(|arg| arg.to_string()).collect())
    }

    /// Blank for what only the screen can do.
    pub fn as_command(&self) -> String {
        match self {
            Self::AddCase(name) => command("new", &[name, "--case"]),
            Self::AddHelpers(name, helpers) => {
                let flags = helpers.iter().flat_map(|&helper| ["--helper", helper]);
                command(
                    "new",
                    &Vec::from_iter([name.as_str()].into_iter().chain(flags)),
                )
            }
            Self::Set(name, setting) => command("new", &[name, "--set", setting]),
            Self::JudgeAllCases(name) => command("check", &[name]),
            Self::StressTest(name) => command("stress", &[name]),
            Self::Repeat(name, args) => {
                command(name, &Vec::from_iter(args.iter().map(String::as_str)))
            }
            Self::KeepInput => String::new(),
        }
    }

    /// Blank for what the screen does by itself.
    pub fn as_keys(&self) -> String {
        match self {
            Self::AddCase(_) => "press n".into(),
            Self::AddHelpers(_, helpers) => match helpers[0] {
                "checker" => "press K".into(),
                helper => format!("press h, then {}", &helper[..1]),
            },
            Self::Set(_, setting) => format!("press m, and type {setting}"),
            Self::JudgeAllCases(_) => "press r".into(),
            Self::StressTest(_) => "press s".into(),
            Self::Repeat(..) => String::new(),
            Self::KeepInput => "press u to keep this input as a case".into(),
        }
    }
}
