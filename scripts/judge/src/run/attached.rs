//! Runs a solution on the user's own stdin and stdout, without limits.

use super::backtrace::HEADING;
use super::execution::{Ending, Execution};
use super::messages::Launch;
use crate::model::{Cost, Limits, Profile, Program};
use crate::system::{cleanup, platform};
use anyhow::{Context, Result};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::Stdio;
use std::time::Instant;

/// Of a debug build, stderr from the first backtrace on is held back, and is in the execution.
pub fn run_attached(
    program: &Program,
    stdin: Stdio,
    limits: Limits,
    folder: Option<&std::path::Path>,
) -> Result<Execution> {
    let mut command = Launch::new(program, &[], limits)?.command();
    if let Some(folder) = folder {
        command.current_dir(folder);
    }
    platform::set_limits(command.stdin(stdin), limits.stack_bytes(), u64::MAX);
    if program.profile == Profile::Debug {
        command.stderr(Stdio::piped());
    }
    let started = Instant::now();
    let mut child = cleanup::spawn_in_foreground(&mut command)?;
    let stderr = child
        .stderr
        .take()
        .map(pass_on_until_backtrace)
        .transpose()?
        .unwrap_or_default();
    let (status, used) =
        platform::reap(child.id(), true).context("cannot wait for the solution")?;
    let cost = Cost {
        cpu: used.cpu,
        wall: started.elapsed(),
        memory_kib: used.memory_kib,
    };
    Ok(Execution {
        ending: Ending::of_wait_status(status),
        cost,
        stderr,
        ..Execution::new(limits)
    })
}

fn pass_on_until_backtrace(stderr: impl Read) -> io::Result<String> {
    let mut stderr = BufReader::new(stderr);
    let mut line = Vec::new();
    while stderr.read_until(b'\n', &mut line)? > 0 && line.trim_ascii() != HEADING.as_bytes() {
        _ = io::stderr().write_all(&line);
        line.clear();
    }
    stderr.read_to_end(&mut line)?;
    Ok(String::from_utf8_lossy(&line).into_owned())
}
