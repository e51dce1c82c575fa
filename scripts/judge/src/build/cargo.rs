//! One cargo call.

use super::messages::BuildLog;
use crate::find::Workspace;
use crate::model::{Event, Events, Profile};
use crate::system::cleanup::Child;
use anyhow::Result;
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;
use std::process::{Command, Stdio};

const PROGRESS_WORDS: [&str; 8] = [
    "Compiling",
    "Checking",
    "Blocking",
    "Updating",
    "Locking",
    "Adding",
    "Downloading",
    "Downloaded",
];

pub struct Cargo<'a> {
    workspace: &'a Workspace,
    manifest: PathBuf,
    events: Events<'a>,
    pub profile: Profile,
    /// In place of what the profile says.
    pub overflow_checks: Option<bool>,
    /// A compiler other than the default one.
    pub rustc: Option<PathBuf>,
    /// A program that starts rustc for the mirror's own packages.
    pub wrapper: Option<PathBuf>,
}

pub struct Finished {
    pub succeeded: bool,
    pub stdout: String,
    /// Its stderr, but for its progress.
    pub log: String,
}

impl<'a> Cargo<'a> {
    pub fn new(workspace: &'a Workspace, manifest: PathBuf, events: Events<'a>) -> Self {
        Self {
            workspace,
            manifest,
            events,
            profile: Profile::Release,
            overflow_checks: None,
            rustc: None,
            wrapper: None,
        }
    }

    /// A command that compiles, such as `build` or `check`.
    pub fn compile(&self, verb: &str, args: &[&str]) -> Result<BuildLog> {
        let flags = self.profile_flags();
        let mut all_args: Vec<_> = flags.iter().map(String::as_str).collect();
        all_args.push("--message-format=json");
        all_args.extend(args);
        let Finished {
            succeeded,
            stdout,
            log,
        } = self.call(verb, &all_args)?;
        let mut report = BuildLog {
            succeeded,
            log,
            ..BuildLog::default()
        };
        stdout.lines().for_each(|line| report.record(line));
        Ok(report)
    }

    /// Removes all that was built of these packages in the profile.
    pub fn clean(&self, package_ids: &[&str]) -> Result<Finished> {
        let mut args = vec!["--profile", self.profile.cargo_name()];
        args.extend(package_ids.iter().flat_map(|id| ["--package", id]));
        self.call("clean", &args)
    }

    pub fn call(&self, verb: &str, args: &[&str]) -> Result<Finished> {
        // An old rustc does not know the flags of a new cargo, so prefer the one beside it.
        let beside = self
            .rustc
            .as_ref()
            .map(|rustc| rustc.with_file_name("cargo"));
        let mut command = Command::new(
            beside
                .filter(|cargo| cargo.is_file())
                .unwrap_or("cargo".into()),
        );
        command
            .args([verb, "--color=never", "--manifest-path"])
            .arg(&self.manifest)
            .args(args);
        command.envs(self.rustc.iter().map(|rustc| ("RUSTC", rustc)));
        command.envs(
            self.wrapper
                .iter()
                .map(|wrapper| ("RUSTC_WORKSPACE_WRAPPER", wrapper)),
        );
        // From the root, so that the workspace's toolchain and configuration apply.
        command
            .current_dir(&self.workspace.root)
            .env("CARGO_TARGET_DIR", &self.workspace.target);
        let mut cargo = Child::spawn(
            command
                .stdin(Stdio::null())
                .stdout(Stdio::piped())
                .stderr(Stdio::piped()),
        )?;
        let mut messages = cargo.0.stdout.take().expect("stdout is piped");
        let status_lines = cargo.0.stderr.take().expect("stderr is piped");
        let mut stdout = Vec::new();
        let log = std::thread::scope(|scope| {
            let log = scope.spawn(|| pass_on_progress(status_lines, self.events));
            messages.read_to_end(&mut stdout)?;
            anyhow::Ok(log.join().expect("reading a pipe does not panic"))
        })?;
        let stdout = String::from_utf8_lossy(&stdout).into_owned();
        Ok(Finished {
            succeeded: cargo.succeeds(),
            stdout,
            log,
        })
    }

    fn profile_flags(&self) -> Vec<String> {
        let profile = self.profile.cargo_name();
        let mut flags = vec![format!("--profile={profile}")];
        let usual = self.workspace.checks_overflow(self.profile);
        if let Some(wanted) = self.overflow_checks.filter(|&wanted| wanted != usual) {
            flags.push(format!(
                "--config=profile.{profile}.overflow-checks={wanted}"
            ));
            // Macros stay as they are, so that they need not be built again.
            flags.push(format!(
                "--config=profile.{profile}.build-override.overflow-checks={usual}"
            ));
        }
        flags
    }
}

/// Returns whatever cargo says besides its progress.
fn pass_on_progress(stderr: impl Read, events: Events) -> String {
    let mut log = String::new();
    for line in BufReader::new(stderr).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        match line.split_whitespace().next() {
            // The folder in brackets is a generated one.
            Some(word) if PROGRESS_WORDS.contains(&word) => {
                events(Event::SlowStep(
                    line.split(" (/").next().unwrap_or_default().into(),
                ));
            }
            _ => log += &(line + "\n"),
        }
    }
    log
}
