//! Compiles one file with bare rustc, as a judge does.

use super::request::BundleRequest;
use crate::build::{Cargo, Diagnostic, Mirror, Package};
use crate::judges::Pin;
use crate::system::cleanup::{self, Child};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The first rustc 1.x that has edition 2024.
const FIRST_WITH_2024: u32 = 85;
/// Bare rustc cannot link crates that were built to abort, or for link-time optimisation.
const FOR_BARE_RUSTC: [&str; 2] = [
    "--config=profile.release.panic='unwind'",
    "--config=profile.release.lto=false",
];
const NEWER_CALLS: &str = "clippy::incompatible_msrv";

#[derive(Clone)]
pub struct Compiler<'a> {
    request: &'a BundleRequest<'a>,
    /// `None` is the workspace's default `rustc`.
    path: Option<PathBuf>,
    folder: PathBuf,
    pub version: String,
    pub host: String,
    pub edition: &'static str,
    crate_flags: Vec<String>,
}

impl<'a> Compiler<'a> {
    /// The one that was asked for, or else the judge's version if rustup has it, or else the default.
    pub fn find(request: &'a BundleRequest<'a>, edition: &'static str) -> Result<Self> {
        let path = match request.rustc {
            Some(path) if path.components().count() > 1 => Some(std::path::absolute(path)?),
            Some(name) => Some(name.into()),
            None => from_rustup(request.judge.rustc),
        };
        let version = String::new();
        let host = String::new();
        let mut compiler = Self {
            request,
            path,
            folder: cleanup::scratch()?,
            version,
            host,
            edition,
            crate_flags: Vec::new(),
        };
        let mut command = compiler.command();
        let banner = stdout_of(command.args(["--version", "--verbose"]))
            .filter(|banner| banner.starts_with("rustc "));
        let banner = banner.with_context(|| {
            format!("{} is not a working rustc", command.get_program().display())
        })?;
        compiler.version = banner.split_whitespace().nth(1).unwrap_or_default().into();
        compiler.host = banner
            .lines()
            .find_map(|line| line.strip_prefix("host: "))
            .unwrap_or_default()
            .into();
        if minor(&compiler.version) < Some(FIRST_WITH_2024) && edition == "2024" {
            let judge = request.judge;
            let version = &compiler.version;
            ensure!(
                judge.editions.len() > 1,
                "rustc {version} is too old for edition 2024, which {} uses; add `--judge std`",
                judge.name
            );
            compiler.edition = "2021";
        }
        Ok(compiler)
    }

    /// Builds crates that the judge has, at its versions, in place of any earlier ones.
    pub fn provide(&mut self, pins: &[Pin]) -> Result<()> {
        self.crate_flags.clear();
        if pins.is_empty() {
            return Ok(());
        }
        let dependencies = pins
            .iter()
            .map(|pin| (pin.package.into(), pin.requirement()))
            .collect();
        let package =
            Package::generated("judge-crates", "2021", Path::new("main.rs"), dependencies);
        let mirror = Mirror::write(self.request.workspace, &[&package])?;
        let main = mirror.manifest_of(&package).with_file_name("main.rs");
        if !main.exists() {
            fs::write(main, "fn main() {}\n")?;
        }
        let mut cargo = Cargo::new(
            self.request.workspace,
            mirror.manifest(),
            self.request.events,
        );
        cargo.rustc = self.path.clone();
        let mut built = cargo.compile("build", &FOR_BARE_RUSTC)?;
        // Bare rustc builds for this machine, whatever target cargo is set up for.
        let own_folder = self.request.workspace.target.join("release");
        let mut executables = built
            .artifacts
            .iter()
            .filter_map(|it| it.executable.as_ref());
        if !executables.any(|file| file.starts_with(&own_folder)) {
            let flags = [&FOR_BARE_RUSTC[..], &["--target", &self.host]].concat();
            built = cargo.compile("build", &flags)?;
        }
        let judge = self.request.judge.name;
        ensure!(
            built.succeeded,
            "rustc {} cannot build the crates of {judge}; `--judge std` needs none\n{}",
            self.version,
            built.log
        );
        for artifact in built
            .artifacts
            .iter()
            .filter(|it| !it.target.is_build_script() && it.executable.is_none())
        {
            let file = &artifact.outputs[0];
            self.crate_flags.push(format!(
                "-Ldependency={}",
                file.with_file_name("").display()
            ));
            if pins
                .iter()
                .any(|pin| artifact.pin() == format!("{} {}", pin.package, pin.version))
            {
                // The last is the one for the solution, if a macro needs the crate too.
                let start = format!("--extern={}=", artifact.target.name.replace('-', "_"));
                self.crate_flags.retain(|flag| !flag.starts_with(&start));
                self.crate_flags.push(format!("{start}{}", file.display()));
            }
        }
        self.crate_flags.sort();
        self.crate_flags.dedup();
        Ok(())
    }

    /// Compiles `text` alone, and returns the executable or rustc's errors.
    pub fn compile(&self, text: &str) -> Result<Result<PathBuf, Vec<Diagnostic>>> {
        let overflow = format!(
            "-Coverflow-checks={}",
            yes_or_no(self.request.checks_overflow())
        );
        let (succeeded, mut diagnostics) = self.run(
            text,
            self.edition,
            &["-O", &overflow, "--emit=link,dep-info"],
        )?;
        if !succeeded {
            diagnostics.retain(Diagnostic::is_error);
            return Ok(Err(diagnostics));
        }
        // Each file that rustc read has a line of its own there, ending in a colon.
        let inputs = fs::read_to_string(self.folder.join("main.d"))?;
        if let Some(other) = inputs
            .lines()
            .filter_map(|line| line.strip_suffix(':'))
            .nth(1)
        {
            let message = format!("it includes {other}, which the judge will not have");
            return Ok(Err(vec![Diagnostic {
                message,
                ..Diagnostic::default()
            }]));
        }
        Ok(Ok(self.folder.join("main")))
    }

    /// The errors of `text` in an edition, as a library, so that it needs no `main`.
    pub fn errors_in(&self, text: &str, edition: &str) -> Result<Vec<Diagnostic>> {
        // It may run beside another call, so it has a folder of its own.
        let own = Self {
            folder: cleanup::scratch()?,
            ..self.for_edition(edition)
        };
        let (_, mut diagnostics) =
            own.run(text, edition, &["--emit=metadata", "--crate-type=lib"])?;
        diagnostics.retain(Diagnostic::is_error);
        Ok(diagnostics)
    }

    /// This one, or else the default rustc if this is too old for the edition.
    pub fn for_edition(&self, edition: &str) -> Self {
        let is_too_old = edition == "2024" && minor(&self.version) < Some(FIRST_WITH_2024);
        if is_too_old {
            self.current()
        } else {
            self.clone()
        }
    }

    /// Whether the judge's rustc knows the words that came for edition 2024, such as `use<>`.
    pub fn knows_new_syntax(&self) -> bool {
        minor(self.request.judge.rustc).min(minor(&self.version)) >= Some(FIRST_WITH_2024)
    }

    /// What a group of lints says about `text`.
    pub fn lint(&self, text: &str, edition: &str, lints: &[&str]) -> Result<Vec<Diagnostic>> {
        let mut flags = vec!["--emit=metadata", "--crate-type=lib", "--cap-lints=allow"];
        flags.extend(lints.iter().flat_map(|lint| ["--force-warn", lint]));
        let (_, diagnostics) = self.run(text, edition, &flags)?;
        Ok(diagnostics
            .into_iter()
            .filter(Diagnostic::is_warning)
            .collect())
    }

    /// The default rustc, which knows more lints than an old judge's.
    pub fn current(&self) -> Self {
        Self {
            path: None,
            ..self.clone()
        }
    }

    /// The calls of std that are newer than the judge's rustc, or nothing if clippy cannot tell.
    pub fn newer_std_calls(&self, text: &str) -> Option<Vec<Diagnostic>> {
        let wanted = self.request.judge.rustc;
        if minor(&self.version) <= minor(wanted) {
            return Some(Vec::new());
        }
        let folder = cleanup::scratch().ok()?;
        fs::write(folder.join("clippy.toml"), format!("msrv = \"{wanted}\"")).ok()?;
        let clippy = Self {
            path: Some("clippy-driver".into()),
            folder,
            ..self.clone()
        };
        let flags = [
            "--emit=metadata",
            "--cap-lints=allow",
            "--force-warn",
            NEWER_CALLS,
        ];
        let (succeeded, mut found) = clippy.run(text, self.edition, &flags).ok()?;
        found.retain(|diagnostic| diagnostic.has_code(&[NEWER_CALLS]));
        succeeded.then_some(found)
    }

    fn run(&self, text: &str, edition: &str, flags: &[&str]) -> Result<(bool, Vec<Diagnostic>)> {
        let source = self.folder.join("main.rs");
        fs::write(&source, text)
            .with_context(|| format!("cannot write in {}", self.folder.display()))?;
        let mut command = self.command();
        command
            .args(flags)
            .args(["--error-format=json", "--edition", edition])
            .args(&self.crate_flags);
        command.args(
            self.request
                .judge
                .cfg
                .iter()
                .map(|name| format!("--cfg={name}")),
        );
        let (succeeded, log) = Child::run(command.arg("--out-dir").arg(&self.folder).arg(source))?;
        let diagnostics: Vec<Diagnostic> = log.lines().flat_map(serde_json::from_str).collect();
        if !succeeded {
            cleanup::ensure_room(&self.folder, &log)?;
            ensure!(
                !diagnostics.is_empty(),
                "rustc {} failed:\n{log}",
                self.version
            );
        }
        Ok((succeeded, diagnostics))
    }

    fn command(&self) -> Command {
        let mut command = Command::new(self.path.as_deref().unwrap_or(Path::new("rustc")));
        command
            .current_dir(&self.request.workspace.root)
            .env("CLIPPY_CONF_DIR", &self.folder);
        command
    }
}

fn minor(version: &str) -> Option<u32> {
    version.split('.').nth(1)?.parse().ok()
}

/// Old compilers take no `true` or `false`.
fn yes_or_no(is_on: bool) -> &'static str {
    if is_on { "yes" } else { "no" }
}

fn from_rustup(version: &str) -> Option<PathBuf> {
    let toolchains = stdout_of(Command::new("rustup").args(["toolchain", "list"]))?;
    let is_version = |name: &&str| {
        name.strip_prefix(version)
            .is_some_and(|rest| rest.starts_with(['.', '-']))
    };
    let toolchain = toolchains.split_whitespace().rfind(is_version)?;
    let path =
        stdout_of(Command::new("rustup").args(["which", "--toolchain", toolchain, "rustc"]))?;
    Some(path.trim_end().into())
}

fn stdout_of(command: &mut Command) -> Option<String> {
    let output = command
        .output()
        .ok()
        .filter(|output| output.status.success())?;
    String::from_utf8(output.stdout).ok()
}
