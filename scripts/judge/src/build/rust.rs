//! Builds packages with the same dependencies in one mirror, and says what each is made of.

use super::advice::warnings_text;
use super::cargo::Cargo;
use super::freshness::{Freshness, read_dep_info};
use super::messages::{Artifact, BuildLog, Diagnostic};
use super::mirror::Mirror;
use super::package::Package;
use crate::find::{Workspace, entries, resolved};
use crate::model::{Events, Profile, Program};
use crate::system::cleanup;
use anyhow::{Result, bail, ensure};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// How often a build is repeated for sources that are outdated or still changing.
const MOST_ATTEMPTS: usize = 5;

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

/// How a batch is compiled.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Flavour {
    pub profile: Profile,
    pub overflow_checks: Option<bool>,
    /// `CARGO_MANIFEST_DIR` must be the user's folder, not the mirror's.
    pub names_its_folder: bool,
}

pub struct Batch<'a> {
    pub workspace: &'a Workspace,
    pub flavour: Flavour,
    pub events: Events<'a>,
    /// Puts an executable where later builds do not replace it.
    pub keep: &'a dyn Fn(&Path) -> Result<PathBuf>,
}

impl Batch<'_> {
    pub fn build(&self, jobs: &[&Job]) -> Result<Vec<Compiled>> {
        let mut compiled: Vec<Option<Compiled>> = jobs.iter().map(|_| None).collect();
        let sources: Vec<_> = jobs.iter().map(|job| &*job.source).collect();
        let mut attempt = Attempt {
            freshness: None,
            unstamped: HashSet::new(),
            sources,
        };
        let mut retries = 0;
        // Cargo lists an executable's files only when the whole call succeeds. So those that
        // fail are left out, and the rest is asked for again.
        while let open @ [_, ..] =
            &Vec::from_iter((0..jobs.len()).filter(|&index| compiled[index].is_none()))[..]
        {
            let packages: Vec<_> = open.iter().map(|&index| &jobs[index].package).collect();
            let mirror = Mirror::write(self.workspace, &packages)?;
            let mut cargo = Cargo::new(self.workspace, mirror.manifest(), self.events);
            cargo.profile = self.flavour.profile;
            cargo.overflow_checks = self.flavour.overflow_checks;
            if self.flavour.names_its_folder {
                cargo.wrapper = Some(mirror.folder_wrapper()?);
            }
            let Some(report) = attempt.build(&cargo, &mirror)? else {
                retries += 1;
                ensure!(
                    retries < MOST_ATTEMPTS,
                    "its sources keep changing while it is built; try again"
                );
                continue;
            };
            if !report.succeeded {
                self.ensure_room(&report)?;
            }
            let is_unexplained = !report.succeeded && report.errors().next().is_none();
            if is_unexplained
                && open.len() > 1
                && report.artifacts.iter().all(|it| it.executable.is_none())
            {
                drop(mirror);
                // One bad manifest stops cargo for all, so find it by halves.
                let open_jobs: Vec<_> = open.iter().map(|&index| jobs[index]).collect();
                let (first, second) = open_jobs.split_at(open.len() / 2);
                let halves = self.build(first)?.into_iter().chain(self.build(second)?);
                open.iter()
                    .zip(halves)
                    .for_each(|(&index, result)| compiled[index] = Some(result));
                break;
            }
            let all_were_linked = open
                .iter()
                .all(|&index| executable_of(&report, &mirror, jobs[index]).is_some());
            for &index in open {
                let executable = executable_of(&report, &mirror, jobs[index]);
                if report.succeeded || executable.is_none() || all_were_linked {
                    let executable = executable.filter(|_| report.succeeded);
                    compiled[index] =
                        Some(self.describe(jobs[index], executable, &report, &mirror)?);
                }
            }
        }
        Ok(compiled.into_iter().flatten().collect())
    }

    fn describe(
        &self,
        job: &Job,
        executable: Option<&Path>,
        report: &BuildLog,
        mirror: &Mirror,
    ) -> Result<Compiled> {
        let own_manifest = mirror.manifest_of(&job.package);
        let is_own = |manifest: &Path| manifest == own_manifest;
        let is_dependency = |manifest: &Path| !manifest.starts_with(&mirror.root);
        let diagnostics = || {
            let all = report.diagnostics.iter();
            all.filter(|(manifest, _)| is_own(manifest) || is_dependency(manifest))
        };
        let warnings: Vec<_> = diagnostics()
            .filter(|(manifest, diagnostic)| is_own(manifest) && diagnostic.is_warning())
            .map(|(_, diagnostic)| diagnostic)
            .collect();
        let dependencies = report
            .artifacts
            .iter()
            .filter(|artifact| is_dependency(&artifact.manifest));
        let (local, pinned): (Vec<_>, Vec<_>) =
            dependencies.partition(|artifact| artifact.is_local());

        let mut files = settings_files(self.workspace);
        files.extend([job.manifest.clone(), resolved(&job.source)]);
        files.extend(local.iter().map(|artifact| artifact.manifest.clone()));
        let mut program = Program {
            source: job.source.clone(),
            pins: pinned.iter().map(|artifact| artifact.pin()).collect(),
            profile: self.flavour.profile,
            warnings: mirror.translate(self.workspace, &warnings_text(&warnings)),
            ..Program::default()
        };
        let refusal = if let Some(executable) = executable {
            files.extend(read_dep_info(
                &dep_info_of(executable),
                &self.workspace.root,
            )?);
            program.executable = (self.keep)(executable)?;
            None
        } else {
            files.extend(
                local
                    .iter()
                    .flat_map(|artifact| sources_of(artifact, mirror))
                    .flatten(),
            );
            files.extend(job.package.library_manifests());
            let mut errors = Vec::new();
            for (manifest, error) in diagnostics().filter(|(_, it)| it.is_error()) {
                files.extend(error.files().map(|file| resolved(&mirror.root.join(file))));
                files.extend(is_dependency(manifest).then(|| manifest.clone()));
                errors.push(error.clone());
            }
            Some(if !errors.is_empty() {
                let log: String = errors.iter().map(Diagnostic::rendered).collect();
                Refusal::Compiler(mirror.translate(self.workspace, &log), errors)
            } else if report.succeeded {
                Refusal::Cargo("no binary target has this source; remove any [[bin]]".into())
            } else {
                Refusal::Cargo(mirror.translate(self.workspace, &report.log))
            })
        };
        files.sort_unstable();
        files.dedup();
        Ok((Program { files, ..program }, refusal))
    }

    fn ensure_room(&self, report: &BuildLog) -> Result<()> {
        let said = report
            .errors()
            .map(Diagnostic::rendered)
            .collect::<String>()
            + &report.log;
        cleanup::ensure_room(&std::env::temp_dir(), &said)?;
        cleanup::ensure_room(&self.workspace.target, &said)
    }
}

/// What is remembered from one cargo call of a batch to the next.
struct Attempt<'a> {
    freshness: Option<Freshness>,
    /// Executables that were just made, by a call that failed for another package.
    unstamped: HashSet<PathBuf>,
    sources: Vec<&'a Path>,
}

impl Attempt<'_> {
    /// Calls cargo. If it used anything outdated, removes that and returns nothing.
    fn build(&mut self, cargo: &Cargo, mirror: &Mirror) -> Result<Option<BuildLog>> {
        let freshness = match &mut self.freshness {
            Some(freshness) => freshness,
            unset => unset.insert(Freshness::before_build(&mirror.root, &self.sources)?),
        };
        // Without `--bins`, two problems' libraries of one name would share an output file.
        let report = cargo.compile("build", &["--bins", "--keep-going"])?;
        let mut outdated = Vec::new();
        for artifact in report
            .artifacts
            .iter()
            .filter(|artifact| artifact.is_local())
        {
            let output = &artifact.outputs[0];
            let is_new = self.unstamped.remove(output) || !artifact.is_reused;
            if artifact.executable.is_some() && !report.succeeded {
                self.unstamped.extend(is_new.then(|| output.clone()));
                continue;
            }
            let is_fresh = match sources_of(artifact, mirror) {
                Ok(sources) if is_new => freshness.stamp(output, &sources)?,
                // What cargo kept may be another workspace's problem of the same name.
                Ok(sources) => {
                    sources.contains(&resolved(artifact.target.src_path.as_ref()))
                        && freshness.vouches(output, &sources)
                }
                Err(error) if is_new => {
                    bail!("cannot tell what {} is made of: {error}", output.display())
                }
                Err(_) => false,
            };
            outdated.extend((!is_fresh).then_some(&*artifact.package_id));
        }
        if outdated.is_empty() {
            return Ok(Some(report));
        }
        let cleaned = cargo.clean(&outdated)?;
        ensure!(
            cleaned.succeeded,
            "cargo cannot remove an outdated binary:\n{}",
            cleaned.log
        );
        Ok(None)
    }
}

fn executable_of<'a>(report: &'a BuildLog, mirror: &Mirror, job: &Job) -> Option<&'a Path> {
    let manifest = mirror.manifest_of(&job.package);
    let mut own = report
        .artifacts
        .iter()
        .filter(|artifact| artifact.manifest == manifest);
    let source = resolved(&job.source);
    let is_main = |artifact: &&Artifact| {
        artifact.executable.is_some() && resolved(artifact.target.src_path.as_ref()) == source
    };
    own.find(is_main)?.executable.as_deref()
}

/// The files that went into an artifact. For an executable, its libraries' files too.
fn sources_of(artifact: &Artifact, mirror: &Mirror) -> Result<Vec<PathBuf>> {
    let output = artifact.outputs.last().expect("an artifact has a file");
    let dep_info = if let Some(executable) = &artifact.executable {
        dep_info_of(executable)
    } else if artifact.target.is_build_script() {
        let mut beside = entries(&output.with_file_name(""))?.into_iter();
        beside
            .find(|(name, _)| name.ends_with(".d"))
            .map(|(_, entry)| entry.path())
            .unwrap_or_default()
    } else {
        let stem = output.file_stem().unwrap_or_default().to_string_lossy();
        output.with_file_name(format!("{}.d", stem.strip_prefix("lib").unwrap_or(&stem)))
    };
    Ok(read_dep_info(&dep_info, &mirror.root)?)
}

fn dep_info_of(executable: &Path) -> PathBuf {
    executable.with_extension("d")
}

/// The files of the workspace from which cargo and rustup take flags, whether or not they exist.
fn settings_files(workspace: &Workspace) -> Vec<PathBuf> {
    let names = [
        "Cargo.toml",
        ".cargo/config.toml",
        ".cargo/config",
        "rust-toolchain.toml",
        "rust-toolchain",
    ];
    names.map(|name| workspace.root.join(name)).into()
}
