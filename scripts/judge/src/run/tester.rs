//! Runs a solution under AtCoder's `tester`, which wants to start that itself.
//!
//! It is given a double, which only hands its two pipes over to the launcher. The launcher starts
//! the real solution on them, and so measures and limits it as it does any other.

use super::messages::{Launch, OUTPUT, Tested};
use super::process::Process;
use super::supervisor::Supervisor;
use crate::system::platform;
use anyhow::{Result, ensure};
use std::fs::{self, File};
use std::io::Read;
use std::os::fd::AsRawFd;
use std::os::unix::net::{UnixListener, UnixStream};
use std::time::{Duration, Instant};

/// The command that makes the judge the double.
pub const DOUBLE: &str = "__double";
pub const SOCKET: &str = "judge.socket";

/// The double stays for as long as the solution does.
pub fn play_the_double() -> Result<()> {
    let mut launcher = UnixStream::connect(SOCKET)?;
    platform::send_files(&launcher, [0, 1])?;
    launcher.read_to_end(&mut Vec::new())?;
    Ok(())
}

pub fn run_under_tester(
    supervisor: &mut Supervisor,
    solution: &Launch,
    tester: &Launch,
    input: File,
) -> Result<Tested> {
    fs::remove_file(SOCKET).ok();
    let listener = UnixListener::bind(SOCKET)?;
    let patience = tester.limits.time();
    let mut tester = Process::start(tester, input, File::create(OUTPUT)?)?;
    let started = Instant::now();
    while platform::wait_readable([listener.as_raw_fd()], Some(Duration::from_millis(10)))?
        == [false]
    {
        tester.reap();
        let is_alive = tester.is_running && started.elapsed() < patience;
        ensure!(
            is_alive,
            "the tester did not start the solution\n{}",
            tester.into_execution(0)?.stderr
        );
    }
    let (double, _) = listener.accept()?;
    let [stdin, stdout] = platform::receive_files(&double)?;
    let solution = Process::start(solution, stdin, stdout.try_clone()?)?;
    let mut held = Some((double, stdout));
    let mut was_hung_up = false;
    let [solution, tester] =
        supervisor.supervise([solution, tester], &mut |[solution, tester]| {
            if tester.has_failed() {
                solution.cut_off();
            }
            if let Some((_, stdout)) = held.take_if(|_| !solution.is_running) {
                // A pipe that nobody reads any more is ready, with an error.
                let is_ready = platform::wait_readable([stdout.as_raw_fd()], Some(Duration::ZERO));
                was_hung_up = is_ready.is_ok_and(|it| it == [true]);
            }
        })?;
    let output_bytes = fs::metadata(OUTPUT)?.len();
    Ok(Tested {
        solution: solution.into_execution(output_bytes)?,
        tester: tester.into_execution(0)?,
        was_hung_up,
    })
}
