//! One child of the launcher, from its start to its execution.

use super::clip::Clip;
use super::execution::{Ending, Execution};
use super::messages::Launch;
use crate::system::platform::{self, UsedSoFar};
use anyhow::{Context, Result};
use std::io::Read;
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::process::CommandExt;
use std::process::{ChildStderr, Stdio};
use std::time::{Duration, Instant};

pub struct Process {
    pid: u32,
    started: Instant,
    stderr: Option<ChildStderr>,
    stderr_text: Clip,
    is_cut_off: bool,
    pub is_running: bool,
    pub execution: Execution,
}

impl Process {
    pub fn start(
        launch: &Launch,
        stdin: impl Into<Stdio>,
        stdout: impl Into<Stdio>,
    ) -> Result<Self> {
        let mut command = launch.command();
        command
            .stdin(stdin)
            .stdout(stdout)
            .stderr(Stdio::piped())
            .process_group(0);
        let limits = launch.limits;
        platform::set_limits(
            &mut command,
            limits.stack_bytes(),
            (limits.output_mib << 20) + 1,
        );
        let started = Instant::now();
        let mut child = command
            .spawn()
            .with_context(|| format!("cannot run {}", command.get_program().display()))?;
        Ok(Self {
            pid: child.id(),
            started,
            stderr: child.stderr.take(),
            stderr_text: Clip::default(),
            is_cut_off: false,
            is_running: true,
            execution: Execution::new(limits),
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
        let sample = self
            .is_running
            .then(|| platform::sample(self.pid))
            .flatten()
            .unwrap_or_default();
        let has_worked = sample.cpu > self.execution.cost.cpu;
        self.record(&sample);
        sample.runnable || has_worked
    }

    pub fn waits_on_a_pipe(&self) -> bool {
        self.is_running && platform::waits_on_a_pipe(self.pid)
    }

    /// Records the end of the process, if it has come.
    pub fn reap(&mut self) {
        if let Some((status, total)) = self
            .is_running
            .then(|| platform::reap(self.pid, false))
            .flatten()
        {
            self.kill();
            self.is_running = false;
            self.record(&total);
            self.execution.system = total.system;
            self.execution.cost.wall = self.started.elapsed();
            self.execution.ending = match Ending::of_wait_status(status) {
                Ending::Signalled(libc::SIGKILL) if self.is_cut_off => Ending::CutOff,
                ending => ending,
            };
        }
    }

    pub fn has_failed(&self) -> bool {
        !self.is_running && self.execution.ending != Ending::Exited(0)
    }

    /// Ends it for another's fault.
    pub fn cut_off(&mut self) {
        self.is_cut_off = true;
        self.kill();
    }

    pub fn kill(&self) {
        if self.is_running {
            platform::signal_group(self.pid, libc::SIGKILL);
        }
    }

    pub fn into_execution(mut self, output_bytes: u64) -> Result<Execution> {
        while self.stderr.is_some()
            && platform::wait_readable([self.stderr_fd()], Some(Duration::ZERO))? == [true]
        {
            self.read_stderr();
        }
        let stderr = self.stderr_text.text();
        let stderr_bytes = self.stderr_text.total_bytes;
        Ok(Execution {
            stderr,
            stderr_bytes,
            output_bytes,
            ..self.execution.clone()
        })
    }

    fn record(&mut self, sample: &UsedSoFar) {
        let cost = &mut self.execution.cost;
        cost.cpu = cost.cpu.max(sample.cpu);
        cost.memory_kib = cost.memory_kib.max(sample.memory_kib);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.is_running {
            self.kill();
            platform::reap(self.pid, true);
        }
    }
}
