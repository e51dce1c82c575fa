//! Runs programs under limits. Returns data and prints nothing.
//!
//! Each `Runner` starts its programs through a launcher: a second, nearly empty judge
//! process. The kernel counts a parent's memory into its child's peak, so only a small
//! parent measures truly. A launcher also cleans up when the judge is killed outright.

mod clip;
pub mod launcher;
mod outcome;
mod pool;
mod process;
mod relay;

pub use outcome::{Cost, Limits, Outcome};
pub use pool::Pool;

use crate::cleanup::{self, Child};
use crate::stored;
use anyhow::{Context, Result, bail};
use serde_json::{Value, json};
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdout, Command, Stdio};

/// The files in a runner's folder, which is also where its programs run.
pub const INPUT: &str = "judge.input";
pub const OUTPUT: &str = "judge.output";
pub const EXPECTED: &str = "judge.expected";
pub const ANSWER: &str = "judge.answer";
pub const SPARE: &str = "judge.spare";

pub struct Runner {
    folder: PathBuf,
    launcher: Child,
    replies: BufReader<ChildStdout>,
}

pub struct Conversation {
    pub solution: Outcome,
    pub interactor: Outcome,
    pub exchange: String,
}

impl Runner {
    pub fn new() -> Result<Self> {
        let folder = cleanup::scratch()?;
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(launcher::COMMAND).arg(&folder).stdin(Stdio::piped()).stdout(Stdio::piped());
        // A backtrace costs a panicking solution time and memory, and has no line numbers.
        let mut launcher = Child::spawn(command.env_remove("RUST_BACKTRACE"))?;
        let replies = BufReader::new(launcher.0.stdout.take().expect("stdout is piped"));
        Ok(Self { folder, launcher, replies })
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.join(file)
    }

    /// Copies stored text to one of the runner's files, clean and with a final newline.
    pub fn stage(&self, mut text: stored::Text, file: &str) -> Result<()> {
        // Writing over the last case's file is cheaper than making a new one.
        let mut staged =
            File::options().write(true).create(true).truncate(false).open(self.path(file))?;
        let (mut chunk, mut last_byte) = ([0; 1 << 15], b'\n');
        while let count @ 1.. = text.read(&mut chunk)? {
            staged.write_all(&chunk[..count]).context("cannot write a temporary file")?;
            last_byte = chunk[count - 1];
        }
        if last_byte != b'\n' {
            staged.write_all(b"\n")?;
        }
        let length = staged.stream_position()?;
        Ok(staged.set_len(length)?)
    }

    /// Runs a program from the file `stdin`, or from nothing, to the file `stdout`.
    pub fn run(
        &mut self,
        program: &Path,
        args: &[&str],
        stdin: Option<&str>,
        stdout: &str,
        limits: Limits,
    ) -> Result<Outcome> {
        let reply = self.ask(json!({
            "program": describe(program, args, limits)?,
            "stdin": stdin.unwrap_or("/dev/null"),
            "stdout": stdout,
        }))?;
        Ok(Outcome::from_json(&reply["program"], limits))
    }

    /// Runs a solution and an interactor against each other, on the staged input.
    pub fn converse(
        &mut self,
        solution: &Path,
        interactor: &Path,
        limits: Limits,
    ) -> Result<Conversation> {
        let reply = self.ask(json!({
            "program": describe(solution, &[], limits)?,
            "interactor": describe(interactor, &[INPUT], Limits::HELPER)?,
        }))?;
        Ok(Conversation {
            solution: Outcome::from_json(&reply["program"], limits),
            interactor: Outcome::from_json(&reply["interactor"], Limits::HELPER),
            exchange: reply["exchange"].as_str().unwrap_or_default().into(),
        })
    }

    fn ask(&mut self, request: Value) -> Result<Value> {
        let requests = self.launcher.0.stdin.as_mut().expect("stdin is piped");
        let mut line = String::new();
        let sent = requests.write_all((serde_json::to_string(&request)? + "\n").as_bytes());
        if !matches!(sent.and_then(|()| self.replies.read_line(&mut line)), Ok(1..)) {
            cleanup::stop_if_interrupted();
            bail!("the process that starts the solutions has ended");
        }
        let reply: Value = serde_json::from_str(&line)?;
        match reply["error"].as_str() {
            Some(error) => bail!("{error}"),
            None => Ok(reply),
        }
    }
}

fn describe(program: &Path, args: &[&str], limits: Limits) -> Result<Value> {
    let path = program.to_str().with_context(|| format!("{} is not UTF-8", program.display()))?;
    Ok(
        json!({ "path": path, "args": args, "limits": [limits.time_ms, limits.memory_mib, limits.output_mib] }),
    )
}
