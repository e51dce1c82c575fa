//! One child of the launcher, from its start to its outcome.

use super::{Limits, Outcome, clip::Clip};
use crate::sys::{self, Sample};
use anyhow::{Context, Result};
use serde_json::Value;
use std::io::{PipeWriter, Read};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{ChildStderr, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

pub struct Process {
    pid: u32,
    started: Instant,
    stderr: Option<ChildStderr>,
    stderr_text: Clip,
    pub running: bool,
    pub outcome: Outcome,
    /// In a conversation, keeps its input open until the other side's end is on record.
    /// Otherwise it could crash on the early end of input, and seem to have failed first.
    pub held_input: Option<PipeWriter>,
}

impl Process {
    pub fn start(
        program: &Value,
        stdin: impl Into<Stdio>,
        stdout: impl Into<Stdio>,
    ) -> Result<Self> {
        let path = program["path"].as_str().unwrap_or_default();
        let args = program["args"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let [time_ms, memory_mib, output_mib] =
            [0, 1, 2].map(|i| program["limits"][i].as_u64().unwrap_or_default());
        let mut command = Command::new(path);
        command.args(args).stdin(stdin).stdout(stdout).stderr(Stdio::piped()).process_group(0);
        sys::set_limits(&mut command, memory_mib << 20, (output_mib << 20) + 1);
        let started = Instant::now();
        let mut child = command.spawn().with_context(|| format!("cannot run {path}"))?;
        Ok(Self {
            pid: child.id(),
            started,
            stderr: child.stderr.take(),
            stderr_text: Clip::default(),
            running: true,
            outcome: Outcome::new(Limits { time_ms, memory_mib, output_mib }),
            held_input: None,
        })
    }

    pub fn stderr_fd(&self) -> RawFd {
        self.stderr.as_ref().map_or(-1, AsRawFd::as_raw_fd)
    }

    pub fn read_stderr(&mut self) {
        let mut chunk = [0; 1 << 14];
        match self.stderr.as_mut().map(|pipe| pipe.read(&mut chunk)) {
            Some(Ok(count @ 1..)) => self.stderr_text.push(&chunk[..count]),
            _ => self.stderr = None,
        }
    }

    /// Measures the process, and says whether it is using or waiting for a core.
    pub fn sample(&mut self) -> bool {
        let sample = self.running.then(|| sys::sample(self.pid)).flatten().unwrap_or_default();
        self.record(&sample);
        sample.runnable
    }

    /// Records the end of the process, if it has come.
    pub fn reap(&mut self) {
        if let Some((status, total)) = self.running.then(|| sys::reap(self.pid, false)).flatten() {
            self.kill();
            self.running = false;
            self.record(&total);
            self.outcome.cost.wall = self.started.elapsed();
            self.outcome.status = ExitStatus::from_raw(status);
            self.outcome.cut_off &= self.outcome.status.signal() == Some(libc::SIGKILL);
        }
    }

    pub fn kill(&self) {
        if self.running {
            sys::signal_group(self.pid, libc::SIGKILL);
        }
    }

    pub fn into_json(mut self, output_bytes: u64) -> Result<Value> {
        while self.stderr.is_some()
            && sys::wait_readable([self.stderr_fd()], Some(Duration::ZERO))? == [true]
        {
            self.read_stderr();
        }
        self.outcome.stderr = self.stderr_text.text();
        self.outcome.output_bytes = output_bytes;
        Ok(self.outcome.to_json())
    }

    fn record(&mut self, sample: &Sample) {
        let cost = &mut self.outcome.cost;
        cost.cpu = cost.cpu.max(sample.cpu);
        cost.memory_kib = cost.memory_kib.max(sample.memory_kib);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.running {
            self.kill();
            sys::reap(self.pid, true);
        }
    }
}
