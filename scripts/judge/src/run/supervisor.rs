//! Waits for the launcher's children, and holds them to their limits.

use super::process::Process;
use crate::system::platform;
use anyhow::{Result, bail};
use signal_hook::consts::{SIGCHLD, SIGTERM};
use std::io::{self, Read};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

/// How often the limits are checked. The end of a program is noticed at once, by SIGCHLD.
const TICK: Duration = Duration::from_millis(10);

pub struct Supervisor {
    told_to_stop: UnixStream,
    child_ended: UnixStream,
}

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        platform::adopt_orphans();
        Ok(Self {
            told_to_stop: pipe_for(SIGTERM)?,
            child_ended: pipe_for(SIGCHLD)?,
        })
    }

    /// Waits for the judge's next word. False if we are to stop instead.
    pub fn wait_for_request(&self) -> io::Result<bool> {
        Ok(platform::wait_readable([0, self.told_to_stop.as_raw_fd()], None)? == [true, false])
    }

    /// Waits for one program or two, calling `steer` whenever something may have changed.
    /// No descendant of theirs is left alive.
    pub fn supervise<const N: usize>(
        &mut self,
        mut processes: [Process; N],
        steer: &mut dyn FnMut(&mut [Process; N]),
    ) -> Result<[Process; N]> {
        let watched = self.watch(&mut processes, steer).map(|()| processes);
        platform::kill_orphans();
        watched
    }

    fn watch<const N: usize>(
        &mut self,
        processes: &mut [Process; N],
        steer: &mut dyn FnMut(&mut [Process; N]),
    ) -> Result<()> {
        let mut last_tick = Instant::now();
        while processes.iter().any(|process| process.is_running) {
            let stderr = |index| processes.get(index).map_or(-1, Process::stderr_fd);
            let fds = [
                0,
                self.told_to_stop.as_raw_fd(),
                self.child_ended.as_raw_fd(),
                stderr(0),
                stderr(1),
            ];
            let [judge_gone, stop, ended, wrote @ ..] = platform::wait_readable(fds, Some(TICK))?;
            if judge_gone || stop {
                bail!("interrupted");
            }
            for (process, _) in processes.iter_mut().zip(wrote).filter(|(_, wrote)| *wrote) {
                process.read_stderr();
            }
            if ended {
                _ = self.child_ended.read(&mut [0; 64])?;
                processes.iter_mut().for_each(Process::reap);
            }
            steer(processes);
            if last_tick.elapsed() >= TICK {
                // A long gap means that we were kept from running too.
                enforce_limits(processes, last_tick.elapsed().min(5 * TICK));
                last_tick = Instant::now();
            }
        }
        Ok(())
    }
}

fn pipe_for(signal: i32) -> io::Result<UnixStream> {
    let (reader, writer) = UnixStream::pair()?;
    signal_hook::low_level::pipe::register(signal, writer).map(|_| reader)
}

fn enforce_limits(processes: &mut [Process], elapsed: Duration) {
    let mut is_active = false;
    for process in processes.iter_mut() {
        is_active |= process.sample();
    }
    for process in processes.iter_mut().filter(|process| process.is_running) {
        if !is_active {
            process.execution.blocked += elapsed;
        }
        if process.execution.broken_limit().is_some() {
            process.kill();
        }
    }
}
