//! What a runner and its launcher say to each other, and the files that they share.

use super::execution::Execution;
use crate::model::{Language, Limits, Profile, Program};
use anyhow::{Context, Result};
use nanoserde::{DeBin, SerBin};
use std::path::Path;
use std::process::Command;

/// The files in a runner's folder, which is also where its programs run.
pub const INPUT: &str = "judge.input";
pub const OUTPUT: &str = "judge.output";
pub const EXPECTED: &str = "judge.expected";
pub const ANSWER: &str = "judge.answer";
pub const SPARE: &str = "judge.spare";

#[derive(Clone, SerBin, DeBin)]
pub struct Launch {
    program: String,
    args: Vec<String>,
    wants_backtrace: bool,
    pub limits: Limits,
    /// Where it runs, if not in the runner's folder.
    pub folder: Option<String>,
}

#[derive(SerBin, DeBin)]
pub enum Request {
    Run {
        launch: Launch,
        stdin: String,
        stdout: String,
    },
    Converse {
        solution: Launch,
        interactor: Launch,
        logs_all: bool,
    },
    Test {
        solution: Launch,
        tester: Launch,
        input: String,
    },
}

#[derive(SerBin, DeBin)]
pub enum Reply {
    Ran(Execution),
    Conversed(Conversation),
    Tested(Tested),
    Failed(String),
}

#[derive(SerBin, DeBin)]
pub struct Tested {
    pub solution: Execution,
    pub tester: Execution,
    /// The tester had stopped listening before the solution ended.
    pub was_hung_up: bool,
}

#[derive(SerBin, DeBin)]
pub struct Conversation {
    pub solution: Execution,
    pub interactor: Execution,
    pub exchange: String,
    /// A long conversation runs without a log, so `exchange` is only its start.
    pub is_logged_whole: bool,
}

impl Launch {
    pub fn new(program: &Program, args: &[&str], limits: Limits) -> Result<Self> {
        let mut words = match program.language() {
            Some(Language::Python) => vec!["python3".into(), "-B".into()],
            _ => Vec::new(),
        };
        words.push(text_of(&program.executable)?);
        words.extend(args.iter().map(|arg| arg.to_string()));
        let wants_backtrace = program.profile == Profile::Debug;
        Ok(Self {
            program: words.remove(0),
            args: words,
            wants_backtrace,
            limits,
            folder: None,
        })
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command
            .args(&self.args)
            .envs(self.wants_backtrace.then_some(("RUST_BACKTRACE", "1")));
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

pub fn text_of(path: &Path) -> Result<String> {
    path.to_str()
        .map(String::from)
        .with_context(|| format!("{} is not UTF-8", path.display()))
}
