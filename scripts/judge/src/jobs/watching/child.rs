//! A judge that the watcher has started, and all that the watcher waits for.

use crate::jobs::listening::Heard;
use crate::steps::cleanup::Child;
use anyhow::Result;
use std::io::{self, BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::Sender;

pub enum Happening {
    Saved(PathBuf),
    /// A line from the run with this number.
    Line(usize, String),
    Ended(usize),
    Heard(Heard),
    Terminal(crossterm::event::Event),
}

/// Dropping it ends the process.
pub struct Run {
    pub number: usize,
    pub names: Vec<String>,
    _child: Child,
}

pub struct Order<'a> {
    pub args: Vec<&'a str>,
    pub names: Vec<String>,
    /// Whether its stderr comes to us too, and not straight to the user.
    pub is_captured: bool,
    pub has_colour: bool,
}

impl Run {
    pub fn start(order: Order, number: usize, sender: Sender<Happening>) -> Result<Self> {
        let (reader, writer) = io::pipe()?;
        // Linux adds this once a rebuild has replaced the judge.
        let judge =
            std::env::current_exe()?.to_string_lossy().trim_end_matches(" (deleted)").to_string();
        let mut command = Command::new(judge);
        command
            .args(order.args)
            .arg("--")
            .args(&order.names)
            .envs(order.has_colour.then_some(("CLICOLOR_FORCE", "1")));
        let stderr = if order.is_captured { writer.try_clone()?.into() } else { Stdio::inherit() };
        let _child = Child::spawn(command.stdin(Stdio::null()).stdout(writer).stderr(stderr))?;
        std::thread::spawn(move || {
            for line in BufReader::new(reader).split(b'\n').map_while(Result::ok) {
                _ = sender
                    .send(Happening::Line(number, String::from_utf8_lossy(&line).into_owned()));
            }
            _ = sender.send(Happening::Ended(number));
        });
        Ok(Self { number, names: order.names, _child })
    }
}
