//! One cargo call, and what its JSON messages say.

use crate::model::{Event, Events, Profile};
use crate::steps::cleanup::Child;
use crate::steps::find::Workspace;
use anyhow::Result;
use serde_json::Value;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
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
    /// A compiler other than the default one.
    pub rustc: Option<PathBuf>,
}

#[derive(Default)]
pub struct Report {
    pub succeeded: bool,
    /// What cargo said, but for its progress.
    pub log: String,
    pub artifacts: Vec<Artifact>,
    pub diagnostics: Vec<Diagnostic>,
    /// Every other message.
    pub others: Vec<Value>,
}

pub struct Artifact {
    pub package_id: String,
    pub manifest: PathBuf,
    pub crate_name: String,
    /// The root of its crate.
    pub source: PathBuf,
    pub outputs: Vec<PathBuf>,
    pub executable: Option<PathBuf>,
    pub is_build_script: bool,
    /// Cargo kept it from an earlier call.
    pub is_reused: bool,
}

pub struct Diagnostic {
    pub manifest: PathBuf,
    /// As rustc wrote it.
    pub json: Value,
}

impl<'a> Cargo<'a> {
    pub fn new(workspace: &'a Workspace, manifest: PathBuf, events: Events<'a>) -> Self {
        Self { workspace, manifest, events, profile: Profile::Release, rustc: None }
    }

    /// A command that compiles, such as `build` or `check`.
    pub fn compile(&self, verb: &str, args: &[&str]) -> Result<Report> {
        self.call(verb, &[&[self.profile_flag(), "--message-format=json"], args].concat())
    }

    /// Removes all that was built of these packages in the profile.
    pub fn clean(&self, package_ids: &[&str]) -> Result<Report> {
        let packages = package_ids.iter().flat_map(|id| ["--package", id]);
        self.call("clean", &Vec::from_iter(packages.chain([self.profile_flag()])))
    }

    pub fn call(&self, verb: &str, args: &[&str]) -> Result<Report> {
        // An old rustc does not know the flags of a new cargo, so prefer the one beside it.
        let beside = self.rustc.as_ref().map(|rustc| rustc.with_file_name("cargo"));
        let mut command =
            Command::new(beside.filter(|cargo| cargo.is_file()).unwrap_or("cargo".into()));
        command.args([verb, "--color=never", "--manifest-path"]).arg(&self.manifest).args(args);
        command.envs(self.rustc.iter().map(|rustc| ("RUSTC", rustc)));
        // From the root, so that the workspace's toolchain and configuration apply.
        command.current_dir(&self.workspace.root).env("CARGO_TARGET_DIR", &self.workspace.target);
        let mut cargo = Child::spawn(
            command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()),
        )?;
        let messages = cargo.0.stdout.take().expect("stdout is piped");
        let status_lines = cargo.0.stderr.take().expect("stderr is piped");
        let mut report = Report::default();
        std::thread::scope(|scope| {
            let log = scope.spawn(|| pass_on_progress(status_lines, self.events));
            // Build scripts and macros may print lines of their own.
            let lines = BufReader::new(messages).split(b'\n').map_while(Result::ok);
            lines
                .flat_map(|line| serde_json::from_slice(&line))
                .for_each(|message| report.record(message));
            report.log = log.join().expect("reading a pipe does not panic");
        });
        report.succeeded = cargo.succeeds();
        Ok(report)
    }

    fn profile_flag(&self) -> &'static str {
        match self.profile {
            Profile::Release => "--profile=release",
            Profile::Debug => "--profile=dev",
        }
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
                events(Event::SlowStep(line.split(" (/").next().unwrap_or_default().into()));
            }
            _ => log += &(line + "\n"),
        }
    }
    log
}

impl Report {
    fn record(&mut self, mut message: Value) {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_string();
        let manifest = text(&message["manifest_path"]).into();
        if message["reason"] == "compiler-message" {
            self.diagnostics.push(Diagnostic { manifest, json: message["message"].take() });
        } else if message["reason"] == "compiler-artifact" {
            let outputs = message["filenames"].as_array().into_iter().flatten();
            self.artifacts.push(Artifact {
                package_id: text(&message["package_id"]),
                manifest,
                crate_name: text(&message["target"]["name"]).replace('-', "_"),
                source: text(&message["target"]["src_path"]).into(),
                outputs: outputs.map(|path| text(path).into()).collect(),
                executable: message["executable"].as_str().map(PathBuf::from),
                is_build_script: message["target"]["kind"][0] == "custom-build",
                is_reused: message["fresh"] == true,
            });
        } else {
            self.others.push(message);
        }
    }
}

impl Artifact {
    /// Whether its sources are the user's, and so may change.
    pub fn is_local(&self) -> bool {
        self.package_id.starts_with("path+")
    }

    /// `name version`, from an id such as `registry+URL#name@version` or `git+URL/name#version`.
    pub fn pin(&self) -> String {
        let (source, rest) = self.package_id.rsplit_once('#').unwrap_or_default();
        let repository = source.split('?').next().and_then(|url| url.rsplit('/').next());
        let (name, version) =
            rest.split_once('@').unwrap_or((repository.unwrap_or_default(), rest));
        format!("{name} {version}")
    }
}

impl Diagnostic {
    pub fn is_error(&self) -> bool {
        self.json["level"].as_str().is_some_and(|level| level.starts_with("error"))
    }

    pub fn is_warning(&self) -> bool {
        self.json["level"] == "warning"
    }

    pub fn rendered(&self) -> &str {
        self.json["rendered"].as_str().unwrap_or_default()
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let spans = self.json["spans"].as_array().into_iter().flatten();
        spans.filter_map(|span| span["file_name"].as_str()).map(Path::new)
    }
}
