//! The judge's side of one launcher, and the folder that its programs run in.

use super::launcher;
use super::messages::{Conversation, Launch, Reply, Request, text_of};
use super::outcome::Outcome;
use crate::model::{Limits, Program};
use crate::steps::cleanup::{self, Child};
use crate::steps::wire;
use anyhow::{Result, bail};
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdout, Command, Stdio};

pub struct Runner {
    folder: PathBuf,
    launcher: Child,
    replies: BufReader<ChildStdout>,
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

    /// Copies text to one of the runner's files, with a final newline, and returns its path.
    pub fn stage(&self, text: &mut dyn Read, file: &str) -> Result<PathBuf> {
        let path = self.path(file);
        let copied = copy_with_newline(text, &path);
        if let Err(error) = &copied {
            cleanup::ensure_room(&self.folder, &error.to_string())?;
        }
        Ok(copied.map(|()| path)?)
    }

    /// Runs a program from the file `stdin`, or from nothing, to the runner's file `stdout`.
    pub fn run(
        &mut self,
        program: &Program,
        args: &[&str],
        stdin: Option<&Path>,
        stdout: &str,
        limits: Limits,
    ) -> Result<Outcome> {
        let launch = Launch::new(program, args, limits)?;
        let stdin = text_of(stdin.unwrap_or(Path::new("/dev/null")))?;
        match self.ask(&Request::Run { launch, stdin, stdout: stdout.into() })? {
            Reply::Ran(outcome) => Ok(outcome),
            _ => unreachable!("a run is answered by its outcome"),
        }
    }

    /// Runs a solution against an interactor, which is given `args`.
    pub fn converse(
        &mut self,
        solution: &Program,
        interactor: &Program,
        args: &[&str],
        limits: Limits,
        logs_all: bool,
    ) -> Result<Conversation> {
        let solution = Launch::new(solution, &[], limits)?;
        let interactor = Launch::new(interactor, args, Limits::HELPER)?;
        match self.ask(&Request::Converse { solution, interactor, logs_all })? {
            Reply::Conversed(conversation) => Ok(conversation),
            _ => unreachable!("a conversation is answered by both outcomes"),
        }
    }

    fn ask(&mut self, request: &Request) -> Result<Reply> {
        let requests = self.launcher.0.stdin.as_mut().expect("stdin is piped");
        let reply = wire::send(requests, request).and_then(|()| wire::receive(&mut self.replies));
        cleanup::stop_if_interrupted();
        match reply {
            Err(_) => bail!("the process that starts the solutions has ended"),
            Ok(Reply::Failed(error)) => bail!("{error}"),
            reply => reply,
        }
    }
}

fn copy_with_newline(text: &mut dyn Read, path: &Path) -> io::Result<()> {
    // Writing over the last case's file is cheaper than making a new one.
    let mut copy = File::options().write(true).create(true).truncate(false).open(path)?;
    let (mut chunk, mut last_byte) = ([0; 1 << 15], b'\n');
    while let count @ 1.. = text.read(&mut chunk)? {
        copy.write_all(&chunk[..count])?;
        last_byte = chunk[count - 1];
    }
    if last_byte != b'\n' {
        copy.write_all(b"\n")?;
    }
    let length = copy.stream_position()?;
    copy.set_len(length)
}
