//! Ends our child processes and removes our temporary files, also on Ctrl-C or a hang-up.

use super::platform;
use anyhow::{Context, Result};
use signal_hook::consts::{SIGHUP, SIGINT, SIGKILL, SIGQUIT, SIGTERM};
use std::os::unix::fs::DirBuilderExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::{fs, io, process};

/// A disk with less room than this is taken to be full.
const LEAST_FREE_BYTES: u128 = 64 << 10;

#[derive(Default)]
struct Leftovers {
    groups: Vec<u32>,
    /// A child that shares our process group, so that it can read the terminal.
    foreground: Option<u32>,
    scratch: Vec<PathBuf>,
    last_acts: Vec<fn()>,
}

static LEFTOVERS: LazyLock<Mutex<Leftovers>> = LazyLock::new(Mutex::default);
static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

fn leftovers() -> MutexGuard<'static, Leftovers> {
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn handle_interrupts() -> io::Result<()> {
    let mut handled = vec![SIGINT, SIGTERM, SIGQUIT];
    handled.extend((!platform::is_ignored(SIGHUP)).then_some(SIGHUP));
    let mut signals = signal_hook::iterator::Signals::new(&handled)?;
    for signal in handled {
        signal_hook::flag::register(signal, Arc::clone(&INTERRUPTED))?;
    }
    std::thread::spawn(move || {
        let signal = signals.forever().next().unwrap_or(SIGTERM);
        // Held to the end, so that no other thread starts a process.
        let mut leftovers = leftovers();
        leftovers
            .foreground
            .inspect(|&pid| platform::signal_process(pid, SIGKILL));
        leftovers
            .groups
            .iter()
            .for_each(|&group| platform::signal_group(group, SIGTERM));
        leftovers
            .groups
            .iter()
            .for_each(|&group| _ = platform::reap(group, true));
        leftovers.clear();
        _ = signal_hook::low_level::emulate_default_handler(signal);
    });
    Ok(())
}

/// Never returns after an interrupt, whose after-effects must not be reported or saved.
pub fn stop_if_interrupted() {
    while INTERRUPTED.load(SeqCst) {
        std::thread::park();
    }
}

impl Leftovers {
    fn clear(&mut self) {
        self.last_acts.drain(..).for_each(|act| act());
        for folder in self.scratch.drain(..) {
            // Another thread may be adding one last file.
            _ = fs::remove_dir_all(&folder).or_else(|_| fs::remove_dir_all(&folder));
        }
    }
}

/// Cleans up at the end of a command.
pub fn finish() {
    stop_if_interrupted();
    leftovers().clear();
}

/// Does work that an interrupt must not cut in half. The work starts no process.
pub fn without_interruption<T>(work: impl FnOnce() -> T) -> T {
    stop_if_interrupted();
    let _held = leftovers();
    work()
}

/// Has `act` called when the judge ends, however it ends.
pub fn at_exit(act: fn()) {
    leftovers().last_acts.push(act);
}

/// A new private folder inside `parent`, which is removed when the judge ends.
pub fn scratch_in(parent: &Path, prefix: &str) -> Result<PathBuf> {
    let folder = std::path::absolute(parent.join(format!("{prefix}-{:x}", fastrand::u64(..))))?;
    let mut leftovers = leftovers();
    let made = fs::DirBuilder::new().mode(0o700).create(&folder);
    made.with_context(|| format!("cannot create a folder in {}", parent.display()))?;
    leftovers.scratch.push(folder.clone());
    Ok(folder)
}

pub fn scratch() -> Result<PathBuf> {
    scratch_in(&std::env::temp_dir(), "judge")
}

/// Fails if a program that wrote in `folder` may have run out of room. `log` is what it said.
pub fn ensure_room(folder: &Path, log: &str) -> Result<()> {
    // A compiler removes its half-written files, so the disk may have some room again.
    let complained = log.contains("No space left on device") || log.contains("Bus error");
    let needed = if complained {
        64 << 20
    } else {
        LEAST_FREE_BYTES
    };
    let is_full = platform::free_bytes(folder).is_some_and(|free| free < needed);
    anyhow::ensure!(
        !is_full,
        "the disk that holds {} is full; make room on it",
        folder.display()
    );
    Ok(())
}

/// A process in a group of its own, which ends when this is dropped or the judge is interrupted.
pub struct Child(pub process::Child);

impl Child {
    pub fn spawn(command: &mut process::Command) -> Result<Self> {
        let mut leftovers = leftovers();
        let child = spawn(command.process_group(0))?;
        leftovers.groups.push(child.id());
        Ok(Self(child))
    }

    /// Runs a command to its end. Returns whether it succeeded, and its stderr.
    pub fn run(command: &mut process::Command) -> Result<(bool, String)> {
        use process::Stdio;
        let mut child = Self::spawn(
            command
                .stdin(Stdio::null())
                .stdout(Stdio::null())
                .stderr(Stdio::piped()),
        )?;
        let mut log = Vec::new();
        io::copy(
            &mut child.0.stderr.take().expect("stderr is piped"),
            &mut log,
        )?;
        Ok((child.succeeds(), String::from_utf8_lossy(&log).into_owned()))
    }

    /// Waits for its end.
    pub fn succeeds(&mut self) -> bool {
        let status = self.0.wait();
        stop_if_interrupted();
        status.is_ok_and(|status| status.success())
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            platform::signal_group(self.0.id(), SIGTERM);
            _ = self.0.wait();
        }
        leftovers().groups.retain(|&group| group != self.0.id());
    }
}

/// Starts the one child that may read the terminal. The caller reaps it, and then ends.
pub fn spawn_in_foreground(command: &mut process::Command) -> Result<process::Child> {
    let mut leftovers = leftovers();
    let child = spawn(command)?;
    leftovers.foreground = Some(child.id());
    Ok(child)
}

fn spawn(command: &mut process::Command) -> Result<process::Child> {
    command
        .spawn()
        .with_context(|| format!("cannot run {}", command.get_program().display()))
}
