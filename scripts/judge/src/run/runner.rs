//! The judge's side of one launcher, and the folder that its programs run in.

use super::execution::Execution;
use super::files::WorkingFolder;
use super::launcher;
use super::messages::{Conversation, Launch, Reply, Request, Tested, text_of};
use super::tester::DOUBLE;
use crate::model::{FileNames, Limits, Program};
use crate::system::cleanup::{self, Child};
use crate::system::own_executable;
use crate::system::wire;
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
        let mut command = Command::new(own_executable()?);
        command
            .arg(launcher::COMMAND)
            .arg(&folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        // A backtrace costs a panicking solution time and memory, and has no line numbers.
        let mut launcher = Child::spawn(
            command
                .env_remove("RUST_BACKTRACE")
                .env_remove("RUST_MIN_STACK"),
        )?;
        let replies = BufReader::new(launcher.0.stdout.take().expect("stdout is piped"));
        Ok(Self {
            folder,
            launcher,
            replies,
        })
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
    ) -> Result<Execution> {
        self.launch(Launch::new(program, args, limits)?, stdin, stdout)
    }

    /// The same for a program that solves the problem, which may do so through files. What it
    /// answers lands in the runner's file `answer`: its output file, or else its stdout.
    pub fn solve(
        &mut self,
        program: &Program,
        files: &FileNames,
        [input, stdin]: [&Path; 2],
        answer: &str,
        limits: Limits,
    ) -> Result<Execution> {
        if *files == FileNames::default() {
            return self.run(program, &[], Some(input), answer, limits);
        }
        let folder = WorkingFolder::new(self.path("work"), files, Some(input))?;
        let mut launch = Launch::new(program, &[], limits)?;
        launch.folder = Some(text_of(&folder.path)?);
        let mut run = self.launch(launch, Some(stdin), answer)?;
        match folder.written() {
            Some(file) => {
                run.output_bytes = run.output_bytes.max(file.metadata()?.len());
                std::fs::rename(file, self.path(answer))?;
            }
            None => run.missing_file.clone_from(&files.output),
        }
        Ok(run)
    }

    /// Runs a solution under AtCoder's `tester`, whose output lands in the runner's file `OUTPUT`.
    pub fn test(
        &mut self,
        solution: &Program,
        tester: &Program,
        input: &Path,
        limits: Limits,
    ) -> Result<Tested> {
        let tester = Launch::new(tester, &[&own_executable()?, DOUBLE], Limits::HELPER)?;
        let solution = Launch::new(solution, &[], limits)?;
        match self.ask(&Request::Test {
            solution,
            tester,
            input: text_of(input)?,
        })? {
            Reply::Tested(tested) => Ok(tested),
            _ => unreachable!("a test is answered by both executions"),
        }
    }

    fn launch(&mut self, launch: Launch, stdin: Option<&Path>, stdout: &str) -> Result<Execution> {
        let stdin = text_of(stdin.unwrap_or(Path::new("/dev/null")))?;
        match self.ask(&Request::Run {
            launch,
            stdin,
            stdout: stdout.into(),
        })? {
            Reply::Ran(execution) => Ok(execution),
            _ => unreachable!("a run is answered by its execution"),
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
        match self.ask(&Request::Converse {
            solution,
            interactor,
            logs_all,
        })? {
            Reply::Conversed(conversation) => Ok(conversation),
            _ => unreachable!("a conversation is answered by both executions"),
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
    let mut copy = File::options()
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)?;
    let mut chunk = [0; 1 << 15];
    let mut last_byte = b'\n';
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
