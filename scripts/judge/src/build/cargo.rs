//! One cargo call, and what its JSON messages say was built.

use crate::cleanup::Child;
use crate::report::Progress;
use anyhow::{Result, ensure};
use serde_json::Value;
use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const PROGRESS_WORDS: [&str; 7] =
    ["Compiling", "Blocking", "Updating", "Locking", "Adding", "Downloading", "Downloaded"];

pub struct Cargo {
    pub root: PathBuf,
    manifest: PathBuf,
    /// A compiler other than the default one.
    pub rustc: Option<PathBuf>,
}

/// Executables and compiler errors, by source file.
#[derive(Default)]
pub struct Built {
    pub executables: HashMap<PathBuf, Executable>,
    /// The crate name and file of each library, by its package's `name-version`.
    pub libraries: HashMap<String, (String, PathBuf)>,
    pub succeeded: bool,
    pub log: String,
    errors: HashMap<PathBuf, String>,
}

pub struct Executable {
    pub path: PathBuf,
    pub reused: bool,
}

/// Who said why a source has no executable.
pub enum Log<'a> {
    Rustc(&'a str),
    Cargo(&'a str),
}

impl Cargo {
    /// Cargo runs in `root`, so that the workspace's toolchain and configuration apply.
    pub fn new(root: &Path, manifest: PathBuf) -> Self {
        Self { root: root.into(), manifest, rustc: None }
    }

    pub fn build(&self, args: &[&str]) -> Result<Built> {
        let mut command = self.command("build")?;
        command.args(["--release", "--message-format=json"]).args(args);
        run(command)
    }

    pub fn clean(&self, packages: &[&str]) -> Result<()> {
        let mut command = self.command("clean")?;
        command.arg("--release").args(packages.iter().map(|name| format!("--package={name}")));
        let cleaned = run(command)?;
        ensure!(cleaned.succeeded, "cargo cannot remove an outdated binary:\n{}", cleaned.log);
        Ok(())
    }

    /// Cargo's complaint, if it cannot load the manifest and all its members.
    pub fn complaint(&self) -> Result<Option<String>> {
        let mut command = self.command("metadata")?;
        command.args(["--no-deps", "--format-version=1"]);
        run(command).map(|loaded| (!loaded.succeeded).then_some(loaded.log))
    }

    fn command(&self, name: &str) -> Result<Command> {
        // An old rustc does not know the flags of a new cargo, so prefer the one beside it.
        let beside = self.rustc.as_ref().map(|rustc| rustc.with_file_name("cargo"));
        let mut command =
            Command::new(beside.filter(|cargo| cargo.is_file()).unwrap_or("cargo".into()));
        command.args([name, "--color=never", "--manifest-path"]).arg(&self.manifest);
        command.current_dir(&self.root).envs(self.rustc.iter().map(|rustc| ("RUSTC", rustc)));
        let is_generated = self.manifest.parent() != Some(&self.root);
        if is_generated || std::env::var_os("CARGO_TARGET_DIR").is_some() {
            command.env("CARGO_TARGET_DIR", super::target_folder(&self.root)?);
        }
        Ok(command)
    }
}

fn run(mut command: Command) -> Result<Built> {
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut cargo = Child::spawn(&mut command)?;
    let messages = cargo.0.stdout.take().expect("stdout is piped");
    let status_lines = cargo.0.stderr.take().expect("stderr is piped");
    let log = std::thread::spawn(|| show_progress(status_lines));
    let mut built = Built::default();
    for line in BufReader::new(messages).split(b'\n') {
        // Build scripts and macros may print lines of their own.
        if let Ok(message) = serde_json::from_slice(&line?) {
            built.record(&message);
        }
    }
    built.log = log.join().expect("reading a pipe does not panic");
    built.succeeded = cargo.0.wait().is_ok_and(|status| status.success());
    Ok(built)
}

/// Passes on cargo's progress, and returns whatever else it says.
fn show_progress(stderr: impl Read) -> String {
    let progress = Progress::new();
    let mut log = String::new();
    for line in BufReader::new(stderr).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        match line.split_whitespace().next() {
            Some(word) if PROGRESS_WORDS.contains(&word) => progress.show_or_log(&line),
            _ => log += &(line + "\n"),
        }
    }
    log
}

impl Built {
    fn record(&mut self, message: &Value) -> Option<()> {
        let target = &message["target"];
        let source = PathBuf::from(target["src_path"].as_str()?);
        if message["reason"] == "compiler-message" {
            let diagnostic = &message["message"];
            if diagnostic["level"].as_str()?.starts_with("error") {
                *self.errors.entry(source).or_default() += diagnostic["rendered"].as_str()?;
            }
        } else if let Some(path) = message["executable"].as_str() {
            let reused = message["fresh"] == true;
            self.executables.insert(source, Executable { path: path.into(), reused });
        } else if target["kind"][0] != "custom-build" {
            let package = Path::new(message["manifest_path"].as_str()?).parent()?.file_name()?;
            let library = (
                target["name"].as_str()?.replace('-', "_"),
                message["filenames"][0].as_str()?.into(),
            );
            self.libraries.insert(package.to_str()?.into(), library);
        }
        Some(())
    }

    /// Only what this very call reported counts: a guessed path may hold yesterday's binary.
    pub fn executable(&self, source: &Path) -> Result<PathBuf, Log<'_>> {
        match (self.executables.get(source), self.errors.get(source)) {
            (_, Some(errors)) => Err(Log::Rustc(errors)),
            (Some(executable), None) => Ok(executable.path.clone()),
            (None, None) if self.succeeded => {
                Err(Log::Cargo("no binary target has this source; remove any [[bin]]"))
            }
            (None, None) => Err(Log::Cargo(&self.log)),
        }
    }

    pub fn is_unexplained(&self, source: &Path) -> bool {
        matches!(self.executable(source), Err(Log::Cargo(_)))
    }
}
