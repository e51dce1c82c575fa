//! Compiles one file with bare rustc, as a judge does.

use super::{Request, imports::DEFINED_TWICE};
use crate::steps::build::{Cargo, Mirror, Package};
use crate::steps::cleanup::Child;
use crate::words::Judge;
use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The first rustc 1.x that has edition 2024.
const FIRST_WITH_2024: u32 = 85;

pub struct Compiler {
    /// `None` is the default `rustc` of the folder `root`.
    path: Option<PathBuf>,
    root: PathBuf,
    pub version: String,
    edition: &'static str,
    crate_flags: Vec<OsString>,
}

pub struct CompileError {
    pub code: String,
    pub message: String,
    /// The bytes at which its spans end.
    pub ends: Vec<usize>,
    /// Its line, then those of the macro calls that led there.
    pub lines: Vec<usize>,
}

impl Compiler {
    /// `chosen`, or else the judge's version if rustup has it, or else the default.
    pub fn find(judge: &Judge, chosen: Option<&Path>, root: &Path) -> Result<Self> {
        let path = match chosen {
            Some(path) if path.components().count() > 1 => Some(std::path::absolute(path)?),
            Some(name) => Some(name.into()),
            None => from_rustup(judge.rustc),
        };
        let mut compiler = Self {
            path,
            root: root.into(),
            version: String::new(),
            edition: judge.editions[0],
            crate_flags: Vec::new(),
        };
        let mut command = compiler.command();
        let banner =
            stdout_of(command.arg("--version")).filter(|banner| banner.starts_with("rustc "));
        let banner = banner.with_context(|| {
            format!("{} is not a working rustc", command.get_program().display())
        })?;
        compiler.version = banner.split_whitespace().nth(1).unwrap_or_default().into();
        let minor = compiler.version.split('.').nth(1).and_then(|minor| minor.parse().ok());
        ensure!(
            judge.editions[0] != "2024" || minor >= Some(FIRST_WITH_2024),
            "rustc {} is too old for edition 2024, which {} uses; add `--judge std`",
            compiler.version,
            judge.name
        );
        Ok(compiler)
    }

    /// Builds those of the crates that a source names which the judge has, at its versions.
    pub fn add_crates(&mut self, request: &Request, source: &str) -> Result<()> {
        let pins: Vec<_> = crate::steps::source::crates_named(source)
            .iter()
            .filter_map(|name| request.judge.crate_called(name))
            .collect();
        if pins.is_empty() {
            return Ok(());
        }
        let dependencies = pins.iter().map(|pin| (pin.package.into(), pin.requirement())).collect();
        let package =
            Package::generated("judge-crates", "2021", Path::new("main.rs"), dependencies);
        let mirror = Mirror::write(request.workspace, &[&package])?;
        let main = mirror.manifest_of(&package).with_file_name("main.rs");
        if !main.exists() {
            fs::write(main, "fn main() {}\n")?;
        }
        let mut cargo = Cargo::new(request.workspace, mirror.manifest(), request.events);
        cargo.rustc = self.path.clone();
        let built = cargo.compile("build", &[])?;
        ensure!(
            built.succeeded,
            "rustc {} cannot build the crates of {}; `--judge std` needs none\n{}",
            self.version,
            request.judge.name,
            built.log
        );
        for artifact in
            built.artifacts.iter().filter(|it| !it.is_build_script && it.executable.is_none())
        {
            let file = &artifact.outputs[0];
            self.crate_flags
                .push(format!("-Ldependency={}", file.with_file_name("").display()).into());
            if pins.iter().any(|pin| artifact.pin() == format!("{} {}", pin.package, pin.version)) {
                self.crate_flags
                    .push(format!("--extern={}={}", artifact.crate_name, file.display()).into());
            }
        }
        Ok(())
    }

    /// Compiles `text` alone in `folder`, and returns the executable or the errors.
    pub fn compile(&self, text: &str, folder: &Path) -> Result<Result<PathBuf, Vec<CompileError>>> {
        fs::create_dir_all(folder)?;
        fs::write(folder.join("main.rs"), text)?;
        let mut command = self.command();
        // Overflow checks stay on, so that nothing passes here that `check` would fail.
        command.args([
            "-O",
            "-Coverflow-checks",
            "--emit=link,dep-info",
            "--error-format=json",
            "--edition",
            self.edition,
        ]);
        command.args(&self.crate_flags).arg("--out-dir").arg(folder).arg(folder.join("main.rs"));
        let mut rustc = Child::spawn(
            command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()),
        )?;
        let log = std::io::read_to_string(rustc.0.stderr.take().expect("stderr is piped"))?;
        if !rustc.0.wait().is_ok_and(|status| status.success()) {
            let errors: Vec<_> = log.lines().filter_map(parse_error).collect();
            ensure!(!errors.is_empty(), "rustc {} failed:\n{log}", self.version);
            return Ok(Err(errors));
        }
        // Each file that rustc read has a line of its own there, ending in a colon.
        let inputs = fs::read_to_string(folder.join("main.d"))?;
        if let Some(other) = inputs.lines().filter_map(|line| line.strip_suffix(':')).nth(1) {
            bail!("it includes {other}, which the judge will not have");
        }
        Ok(Ok(folder.join("main")))
    }

    fn command(&self) -> Command {
        let mut command = Command::new(self.path.as_deref().unwrap_or(Path::new("rustc")));
        command.current_dir(&self.root);
        command
    }
}

fn from_rustup(version: &str) -> Option<PathBuf> {
    let toolchains = stdout_of(Command::new("rustup").args(["toolchain", "list"]))?;
    let is_version =
        |name: &&str| name.strip_prefix(version).is_some_and(|rest| rest.starts_with(['.', '-']));
    let toolchain = toolchains.split_whitespace().rfind(is_version)?;
    let path =
        stdout_of(Command::new("rustup").args(["which", "--toolchain", toolchain, "rustc"]))?;
    Some(path.trim_end().into())
}

fn stdout_of(command: &mut Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    String::from_utf8(output.stdout).ok()
}

fn parse_error(line: &str) -> Option<CompileError> {
    let json = serde_json::from_str::<Value>(line).ok().filter(|json| json["level"] == "error")?;
    let message =
        json["message"].as_str().filter(|message| !message.starts_with("aborting due to"))?;
    let spans = json["spans"].as_array()?;
    let code = json["code"]["code"].as_str().unwrap_or_default();
    // Which of two definitions is the primary one differs between versions.
    let primaries: Vec<_> =
        spans.iter().filter(|span| span["is_primary"] == true || code == DEFINED_TWICE).collect();
    let number = |value: &Value| value.as_u64().map(|number| number as usize);
    let calls =
        std::iter::successors(primaries.first().copied(), |span| span["expansion"].get("span"));
    let ours = calls
        .filter(|span| span["file_name"].as_str().is_some_and(|file| file.ends_with("/main.rs")));
    Some(CompileError {
        code: code.into(),
        message: message.into(),
        ends: primaries.iter().filter_map(|span| number(&span["byte_end"])).collect(),
        lines: ours.filter_map(|span| number(&span["line_start"])).collect(),
    })
}
