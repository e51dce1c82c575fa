//! Ends our child processes and removes our temporary files, also on Ctrl-C.

use crate::sys;
use anyhow::{Context, Result};
use signal_hook::consts::{SIGINT, SIGTERM};
use std::os::unix::{fs::DirBuilderExt, process::CommandExt};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io, process};

struct Leftovers {
    groups: Vec<u32>,
    scratch: Vec<PathBuf>,
}

static LEFTOVERS: Mutex<Leftovers> =
    Mutex::new(Leftovers { groups: Vec::new(), scratch: Vec::new() });

fn leftovers() -> MutexGuard<'static, Leftovers> {
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn handle_interrupts() -> io::Result<()> {
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    std::thread::spawn(move || {
        let signal = signals.forever().next().unwrap_or(SIGTERM);
        // Held to the end, so that no other thread starts a process or reports on a dead one.
        let mut leftovers = leftovers();
        leftovers.groups.iter().for_each(|&group| sys::signal_group(group, SIGTERM));
        leftovers.groups.iter().for_each(|&group| _ = sys::reap(group, true));
        leftovers.remove_scratch();
        _ = signal_hook::low_level::emulate_default_handler(signal);
    });
    Ok(())
}

/// Never returns if an interrupt is being handled.
pub fn stop_if_interrupted() {
    drop(leftovers());
}

impl Leftovers {
    fn remove_scratch(&mut self) {
        for folder in self.scratch.drain(..) {
            // Another thread may be adding one last file.
            _ = fs::remove_dir_all(&folder).or_else(|_| fs::remove_dir_all(&folder));
        }
    }
}

pub fn remove_scratch() {
    leftovers().remove_scratch();
}

/// A new private folder inside `parent`, which is removed when the judge ends.
pub fn scratch_in(parent: PathBuf, prefix: &str) -> Result<PathBuf> {
    let folder = std::path::absolute(parent.join(format!("{prefix}-{:x}", fastrand::u64(..))))?;
    let mut leftovers = leftovers();
    let made = fs::DirBuilder::new().mode(0o700).create(&folder);
    made.with_context(|| format!("cannot create a folder in {}", parent.display()))?;
    leftovers.scratch.push(folder.clone());
    Ok(folder)
}

pub fn scratch() -> Result<PathBuf> {
    scratch_in(std::env::temp_dir(), "judge")
}

/// A process in a group of its own, which ends when this is dropped or the judge is interrupted.
pub struct Child(pub process::Child);

impl Child {
    pub fn spawn(command: &mut process::Command) -> Result<Self> {
        let mut leftovers = leftovers();
        let child = command.process_group(0).spawn();
        let child =
            child.with_context(|| format!("cannot run {}", command.get_program().display()))?;
        leftovers.groups.push(child.id());
        Ok(Self(child))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            sys::signal_group(self.0.id(), SIGTERM);
            _ = self.0.wait();
        }
        leftovers().groups.retain(|&group| group != self.0.id());
    }
}
