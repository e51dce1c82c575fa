//! The launcher process: reads one JSON request a line, runs it, and answers with one line.

use super::{process::Process, relay::Relay};
use crate::sys;
use anyhow::{Result, bail};
use serde_json::{Value, json};
use signal_hook::consts::{SIGCHLD, SIGTERM};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::{Duration, Instant};

pub const COMMAND: &str = "__launcher";

/// How often the limits are checked. The end of a program is noticed at once, by SIGCHLD.
const TICK: Duration = Duration::from_millis(10);

struct Launcher {
    told_to_stop: UnixStream,
    child_ended: UnixStream,
}

/// Serves the judge from `folder` until it says stop or goes away.
pub fn serve(folder: &Path) -> Result<()> {
    std::env::set_current_dir(folder)?;
    sys::adopt_orphans();
    let mut launcher =
        Launcher { told_to_stop: pipe_for(SIGTERM)?, child_ended: pipe_for(SIGCHLD)? };
    while let [true, false] = sys::wait_readable([0, launcher.told_to_stop.as_raw_fd()], None)? {
        let mut line = String::new();
        if io::stdin().read_line(&mut line)? == 0 {
            break;
        }
        let request: Value = serde_json::from_str(&line)?;
        let reply = match request["interactor"].is_null() {
            true => launcher.run(&request),
            false => launcher.converse(&request),
        };
        let reply = reply.unwrap_or_else(|error| json!({ "error": format!("{error:#}") }));
        _ = io::stdout().write_all((serde_json::to_string(&reply)? + "\n").as_bytes());
    }
    // Only our own files, and the folder if that empties it: the judge removes the rest.
    for file in [super::INPUT, super::OUTPUT, super::EXPECTED, super::ANSWER, super::SPARE] {
        _ = fs::remove_file(file);
    }
    _ = fs::remove_dir(folder);
    Ok(())
}

fn pipe_for(signal: i32) -> io::Result<UnixStream> {
    let (reader, writer) = UnixStream::pair()?;
    signal_hook::low_level::pipe::register(signal, writer).map(|_| reader)
}

impl Launcher {
    fn run(&mut self, request: &Value) -> Result<Value> {
        let [stdin, stdout] =
            ["stdin", "stdout"].map(|key| Path::new(request[key].as_str().unwrap_or_default()));
        let process =
            Process::start(&request["program"], File::open(stdin)?, replace_file(stdout)?)?;
        let [process] = self.supervise([process], None)?;
        Ok(json!({ "program": process.into_json(fs::metadata(stdout)?.len())? }))
    }

    fn converse(&mut self, request: &Value) -> Result<Value> {
        let relay = Relay::default();
        let [solution, interactor] = std::thread::scope(|scope| {
            let start = |key| -> Result<_> {
                let ((stdin, to_program), (from_program, stdout)) = (io::pipe()?, io::pipe()?);
                let mut process = Process::start(&request[key], stdin, stdout)?;
                process.held_input = Some(to_program.try_clone()?);
                Ok((process, to_program, from_program))
            };
            let (solution, to_solution, from_solution) = start("program")?;
            let (interactor, to_interactor, from_interactor) = start("interactor")?;
            let (relay, limits) = (&relay, [solution.outcome.limits, interactor.outcome.limits]);
            scope.spawn(move || relay.forward(0, from_solution, to_interactor, limits[0]));
            scope.spawn(move || relay.forward(1, from_interactor, to_solution, limits[1]));
            self.supervise([solution, interactor], Some(relay))
        })?;
        let sent = relay.sent();
        Ok(json!({
            "program": solution.into_json(sent[0])?,
            "interactor": interactor.into_json(sent[1])?,
            "exchange": relay.transcript(),
        }))
    }

    /// Waits for one program or two, and leaves no descendant of theirs alive.
    fn supervise<const N: usize>(
        &mut self,
        mut processes: [Process; N],
        relay: Option<&Relay>,
    ) -> Result<[Process; N]> {
        let watched = self.watch(&mut processes, relay).map(|()| processes);
        sys::kill_orphans();
        watched
    }

    fn watch(&mut self, processes: &mut [Process], relay: Option<&Relay>) -> Result<()> {
        let (mut last_tick, mut last_sent) = (Instant::now(), [0; 2]);
        while processes.iter().any(|process| process.running) {
            let stderr = |index| processes.get(index).map_or(-1, Process::stderr_fd);
            let fds = [
                0,
                self.told_to_stop.as_raw_fd(),
                self.child_ended.as_raw_fd(),
                stderr(0),
                stderr(1),
            ];
            let [judge_gone, stop, ended, wrote @ ..] = sys::wait_readable(fds, Some(TICK))?;
            if judge_gone || stop {
                bail!("interrupted");
            }
            for (process, _) in processes.iter_mut().zip(wrote).filter(|(_, wrote)| *wrote) {
                process.read_stderr();
            }
            if ended {
                _ = self.child_ended.read(&mut [0; 64])?;
                processes.iter_mut().for_each(Process::reap);
                end_conversation(processes);
            }
            if last_tick.elapsed() >= TICK {
                let sent = relay.map_or([0; 2], Relay::sent);
                // A long gap means that we were kept from running too.
                enforce_limits(
                    processes,
                    sent,
                    sent != last_sent,
                    last_tick.elapsed().min(5 * TICK),
                );
                (last_tick, last_sent) = (Instant::now(), sent);
            }
        }
        Ok(())
    }
}

/// Once one side has ended, the other sees the end of its input, or is killed if that one failed.
fn end_conversation(processes: &mut [Process]) {
    let Some(ended) = processes.iter().find(|process| !process.running) else {
        return;
    };
    let failed = !ended.outcome.status.success();
    for other in processes.iter_mut().filter(|process| process.running) {
        if failed {
            other.outcome.cut_off = true;
            other.kill();
        } else {
            other.held_input = None;
        }
    }
}

fn enforce_limits(
    processes: &mut [Process],
    sent: [u64; 2],
    mut is_active: bool,
    elapsed: Duration,
) {
    for process in processes.iter_mut() {
        is_active |= process.sample();
    }
    for (process, sent) in processes.iter_mut().zip(sent).filter(|(process, _)| process.running) {
        process.outcome.output_bytes = sent;
        if !is_active {
            process.outcome.blocked += elapsed;
        }
        if process.outcome.broken_limit().is_some() {
            process.kill();
        }
    }
}

/// Truncating the old file instead would make ext4 flush the new one to disk.
fn replace_file(path: &Path) -> io::Result<File> {
    _ = fs::remove_file(path);
    File::create(path)
}
