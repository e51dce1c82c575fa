//! The launcher process: takes one request at a time from the judge, and answers it.

use super::conversation::converse;
use super::messages::{ANSWER, EXPECTED, INPUT, OUTPUT, Reply, Request, SPARE};
use super::process::Process;
use super::supervisor::Supervisor;
use super::tester::{SOCKET, run_under_tester};
use crate::system::{cleanup, wire};
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io;
use std::os::fd::AsFd;
use std::path::Path;

pub const COMMAND: &str = "__launcher";

/// Serves the judge from `folder` until it says stop or goes away.
pub fn serve(folder: &Path) -> Result<()> {
    std::env::set_current_dir(folder)?;
    let mut supervisor = Supervisor::new()?;
    // Unbuffered, since `Stdout` would split a reply at a newline byte.
    let mut replies = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    while supervisor.wait_for_request()?
        && let Ok(request) = wire::receive(&mut io::stdin())
    {
        let reply = answer(&mut supervisor, request, folder).unwrap_or_else(|error| {
            let cause = cleanup::ensure_room(folder, &format!("{error:#}"))
                .err()
                .unwrap_or(error);
            Reply::Failed(format!("{cause:#}"))
        });
        _ = wire::send(&mut replies, &reply);
    }
    // Only our own files, and the folder if that empties it: the judge removes the rest.
    for file in [INPUT, OUTPUT, EXPECTED, ANSWER, SPARE, SOCKET] {
        _ = fs::remove_file(file);
    }
    _ = fs::remove_dir(folder);
    Ok(())
}

fn answer(supervisor: &mut Supervisor, request: Request, folder: &Path) -> Result<Reply> {
    match request {
        Request::Converse {
            solution,
            interactor,
            logs_all,
        } => converse(supervisor, [&solution, &interactor], logs_all).map(Reply::Conversed),
        Request::Test {
            solution,
            tester,
            input,
        } => {
            run_under_tester(supervisor, &solution, &tester, File::open(input)?).map(Reply::Tested)
        }
        Request::Run {
            launch,
            stdin,
            stdout,
        } => {
            let input = File::open(&stdin).with_context(|| format!("cannot read {stdin}"))?;
            let process = Process::start(&launch, input, replace_file(&stdout)?)?;
            let [process] = supervisor.supervise([process], &mut |_| {})?;
            let execution = process.into_execution(fs::metadata(stdout)?.len())?;
            cleanup::ensure_room(folder, &execution.stderr)?;
            Ok(Reply::Ran(execution))
        }
    }
}

/// Truncating the old file instead would make ext4 flush the new one to disk.
fn replace_file(path: &str) -> io::Result<File> {
    _ = fs::remove_file(path);
    File::create(path)
}
