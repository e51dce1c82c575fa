//! A judge that the watcher has started, and all that the watcher waits for.

use crate::new::Received;
use crate::report::protocol::{self, Message, WorkerRequest};
use crate::system::cleanup::Child;
use crate::system::{own_executable, wire};
use anyhow::Result;
use std::io::{self, BufReader, IsTerminal};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::Sender;

pub enum WatchEvent {
    /// Something was written, created, moved or removed there.
    Saved(PathBuf),
    /// The system has dropped events, so anything may have changed.
    Overflowed,
    /// From the run with this number.
    Message(usize, Message),
    Ended(usize),
    Received(Received),
    /// No more are read until the screen asks for them.
    Terminal(Vec<crossterm::event::Event>),
    EditorClosed(io::Result<std::process::ExitStatus>),
}

/// Dropping it ends the process.
pub struct Worker {
    pub number: usize,
    pub names: Vec<String>,
    _child: Child,
}

/// Starts workers, and numbers them.
pub struct Spawner {
    sender: Sender<WatchEvent>,
    has_screen: bool,
    started: usize,
}

impl Spawner {
    pub fn new(sender: Sender<WatchEvent>, has_screen: bool) -> Self {
        Self {
            sender,
            has_screen,
            started: 0,
        }
    }

    pub fn start(&mut self, request: &WorkerRequest) -> Result<Worker> {
        self.started += 1;
        let number = self.started;
        let sender = self.sender.clone();

        let mut command = Command::new(own_executable()?);
        command
            .arg(protocol::COMMAND)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        command.envs(
            io::stdout()
                .is_terminal()
                .then_some(("CLICOLOR_FORCE", "1")),
        );
        command.envs(self.has_screen.then_some((protocol::FOR_THE_SCREEN, "1")));
        let mut child = Child::spawn(&mut command)?;
        wire::send(&mut child.0.stdin.take().expect("stdin is piped"), request)?;
        let mut messages = BufReader::new(child.0.stdout.take().expect("stdout is piped"));
        std::thread::spawn(move || {
            while let Ok(message) = wire::receive(&mut messages) {
                _ = sender.send(WatchEvent::Message(number, message));
            }
            _ = sender.send(WatchEvent::Ended(number));
        });
        let names = match request {
            WorkerRequest::Check(check) => check.names.clone(),
            _ => Vec::new(),
        };
        Ok(Worker {
            number,
            names,
            _child: child,
        })
    }
}
