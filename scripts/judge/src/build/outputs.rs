//! Says what one program of a cargo call is made of, or why it was not built.

use super::advice::warnings_text;
use super::attempt::{dep_info_of, sources_of};
use super::freshness::read_dep_info;
use super::messages::{Artifact, BuildLog, Diagnostic};
use super::mirror::Mirror;
use super::package::Package;
use crate::find::{Workspace, resolved};
use crate::model::Program;
use anyhow::Result;
use std::path::{Path, PathBuf};

pub struct Job {
    pub package: Package,
    pub source: PathBuf,
    /// The user's manifest that `package` comes from.
    pub manifest: PathBuf,
}

/// Who said why there is no executable.
pub enum Refusal {
    /// As the user is shown it, and as rustc's data.
    Compiler(String, Vec<Diagnostic>),
    Cargo(String),
}

/// A program as far as it is known, and why it was not built, if it was not.
pub type Compiled = (Program, Option<Refusal>);

/// One job's share of a cargo call.
pub struct JobOutput<'a> {
    pub workspace: &'a Workspace,
    pub job: &'a Job,
    pub log: &'a BuildLog,
    pub mirror: &'a Mirror,
}

impl<'a> JobOutput<'a> {
    pub fn executable(&self) -> Option<&'a Path> {
        let manifest = self.mirror.manifest_of(&self.job.package);
        let source = resolved(&self.job.source);
        let is_main = |artifact: &&Artifact| {
            artifact.manifest == manifest
                && artifact.executable.is_some()
                && resolved(artifact.target.src_path.as_ref()) == source
        };
        self.log
            .artifacts
            .iter()
            .find(is_main)?
            .executable
            .as_deref()
    }

    /// The program still has cargo's own executable.
    pub fn compiled(&self) -> Result<Compiled> {
        let executable = self.executable().filter(|_| self.log.succeeded);
        let mut files = settings_files(self.workspace);
        files.extend([self.job.manifest.clone(), resolved(&self.job.source)]);
        files.extend(self.libraries().map(|artifact| artifact.manifest.clone()));
        files.extend(match executable {
            Some(executable) => read_dep_info(&dep_info_of(executable), &self.workspace.root)?,
            None => self.files_of_a_failed_build(),
        });
        files.sort_unstable();
        files.dedup();
        let pinned = self.dependencies().filter(|artifact| !artifact.is_local());
        let program = Program {
            source: self.job.source.clone(),
            files,
            pins: pinned.map(Artifact::pin).collect(),
            warnings: self.warnings(),
            executable: executable.map(PathBuf::from).unwrap_or_default(),
            ..Program::default()
        };
        Ok((program, executable.is_none().then(|| self.refusal())))
    }

    fn files_of_a_failed_build(&self) -> Vec<PathBuf> {
        let mut files = self.job.package.library_manifests();
        files.extend(
            self.libraries()
                .flat_map(|it| sources_of(it, self.mirror))
                .flatten(),
        );
        for (manifest, error) in self.errors() {
            files.extend(
                error
                    .files()
                    .map(|file| resolved(&self.mirror.root.join(file))),
            );
            files.extend(self.is_dependency(manifest).then(|| manifest.clone()));
        }
        files
    }

    fn refusal(&self) -> Refusal {
        let errors: Vec<_> = self.errors().map(|(_, error)| error.clone()).collect();
        if !errors.is_empty() {
            let text: String = errors.iter().map(Diagnostic::rendered).collect();
            Refusal::Compiler(self.mirror.translate(self.workspace, &text), errors)
        } else if self.log.succeeded {
            Refusal::Cargo("no binary target has this source; remove any [[bin]]".into())
        } else {
            Refusal::Cargo(self.mirror.translate(self.workspace, &self.log.log))
        }
    }

    fn warnings(&self) -> String {
        let own = self.mirror.manifest_of(&self.job.package);
        let all = self.log.diagnostics.iter();
        let warnings = all.filter(|(manifest, it)| *manifest == own && it.is_warning());
        let text = warnings_text(&Vec::from_iter(warnings.map(|(_, warning)| warning)));
        self.mirror.translate(self.workspace, &text)
    }

    /// Its own, and those of its dependencies.
    fn errors(&self) -> impl Iterator<Item = &'a (PathBuf, Diagnostic)> {
        let own = self.mirror.manifest_of(&self.job.package);
        self.log
            .diagnostics
            .iter()
            .filter(move |(manifest, diagnostic)| {
                diagnostic.is_error() && (*manifest == own || self.is_dependency(manifest))
            })
    }

    fn dependencies(&self) -> impl Iterator<Item = &'a Artifact> {
        self.log
            .artifacts
            .iter()
            .filter(|it| self.is_dependency(&it.manifest))
    }

    fn libraries(&self) -> impl Iterator<Item = &'a Artifact> {
        self.dependencies().filter(|artifact| artifact.is_local())
    }

    fn is_dependency(&self, manifest: &Path) -> bool {
        !manifest.starts_with(&self.mirror.root)
    }
}

/// The files of the workspace from which cargo and rustup take flags, whether or not they exist.
pub fn settings_files(workspace: &Workspace) -> Vec<PathBuf> {
    let names = [
        "Cargo.toml",
        ".cargo/config.toml",
        ".cargo/config",
        "rust-toolchain.toml",
        "rust-toolchain",
    ];
    names.map(|name| workspace.root.join(name)).into()
}
