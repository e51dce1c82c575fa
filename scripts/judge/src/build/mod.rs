//! Builds solutions and helper programs with cargo.

mod cargo;
mod generated;
mod stamp;

pub use cargo::Cargo;
pub use generated::{helpers_manifest, write_package};

use crate::find::Workspace;
use crate::verdict::{Failure, Verdict};
use anyhow::{Context, Result, ensure};
use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// The executable of each source file that was asked for, or why there is none.
#[derive(Default)]
pub struct Executables(HashMap<PathBuf, Result<PathBuf, Failure>>);

impl Executables {
    pub fn of(&self, source: &Path) -> Result<PathBuf, Failure> {
        self.0[source].clone()
    }
}

/// Cargo's target folder, as far as the environment tells. Our generated files go there.
pub fn target_folder(root: &Path) -> Result<PathBuf> {
    Ok(match std::env::var_os("CARGO_TARGET_DIR").filter(|folder| !folder.is_empty()) {
        Some(folder) => std::path::absolute(folder)?,
        None => root.join("target"),
    })
}

/// Builds the named problems in one cargo call, and the helper sources in another.
pub fn build(workspace: &Workspace, problems: &[&str], helpers: &[PathBuf]) -> Result<Executables> {
    let _lock = lock(&target_folder(&workspace.root)?)?;
    let mut executables = Executables::default();
    if !problems.is_empty() {
        let targets: Vec<_> = problems
            .iter()
            .map(|&name| Target {
                source: workspace.source(name),
                package: name.into(),
                selector: format!("--package={name}"),
            })
            .collect();
        let cargo = Cargo::new(&workspace.root, workspace.root.join("Cargo.toml"));
        let built = build_targets(&cargo, &targets)?;
        let culprit = (targets.iter().any(|target| built.is_unexplained(&target.source)))
            .then(|| broken_crate(workspace))
            .flatten();
        for Target { source, .. } in targets {
            let executable = built.executable(&source).map_err(|log| match (log, &culprit) {
                (cargo::Log::Rustc(log), _) => {
                    Failure::new(Verdict::CompileError, "it does not compile").with("rustc", log)
                }
                (_, Some(culprit)) => Failure::new(
                    Verdict::Error,
                    format!("another folder keeps cargo from building it\n{culprit}"),
                ),
                (cargo::Log::Cargo(log), None) => {
                    Failure::new(Verdict::Error, "cargo did not build it").with("cargo", log)
                }
            });
            executables.0.insert(source, executable);
        }
    }
    if !helpers.is_empty() {
        let targets: Vec<_> = helpers
            .iter()
            .map(|source| Target {
                source: source.clone(),
                package: generated::HELPERS.into(),
                selector: format!("--bin={}", generated::binary_name(workspace, source)),
            })
            .collect();
        let cargo = Cargo::new(&workspace.root, helpers_manifest(workspace)?);
        let built = build_targets(&cargo, &targets)?;
        for source in helpers {
            let executable = built.executable(source).map_err(|log| {
                let failure = Failure::new(
                    Verdict::Error,
                    format!("{} does not compile", workspace.show(source)),
                );
                match log {
                    cargo::Log::Rustc(log) => failure.with("rustc", log),
                    cargo::Log::Cargo(log) => failure.with("cargo", log),
                }
            });
            executables.0.insert(source.clone(), executable);
        }
    }
    Ok(executables)
}

struct Target {
    source: PathBuf,
    package: String,
    selector: String,
}

/// Builds the targets, and again from clean if cargo kept a binary of some other text.
fn build_targets(cargo: &Cargo, targets: &[Target]) -> Result<cargo::Built> {
    let selectors = targets.iter().map(|target| target.selector.as_str());
    let args: Vec<_> = selectors.chain(["--keep-going"]).collect();
    let hashes: Vec<_> = targets.iter().map(|target| stamp::hash(&target.source)).collect();
    let stamp_or_doubt = |built: &cargo::Built| -> Result<Vec<&str>> {
        let mut doubted = Vec::new();
        for (target, &hash) in targets.iter().zip(&hashes) {
            match built.executables.get(&target.source) {
                Some(made) if !made.reused => stamp::write(&made.path, hash)?,
                Some(kept) if !stamp::vouches(&cargo.root, &kept.path, &target.source, hash)? => {
                    doubted.push(&*target.package)
                }
                _ => {}
            }
        }
        Ok(doubted)
    };
    let built = cargo.build(&args)?;
    let doubted = stamp_or_doubt(&built)?;
    if doubted.is_empty() {
        return Ok(built);
    }
    cargo.clean(&doubted)?;
    let rebuilt = cargo.build(&args)?;
    ensure!(
        stamp_or_doubt(&rebuilt)?.is_empty(),
        "cargo keeps an outdated binary; run `cargo clean`"
    );
    Ok(rebuilt)
}

/// One broken crate stops cargo for all, and our own message says how to mend it.
fn broken_crate(workspace: &Workspace) -> Option<String> {
    let names = workspace.names().ok()?;
    let mut crates = names.iter().filter(|name| workspace.problem_folder(name).is_dir());
    crates.find_map(|name| Some(format!("{:#}", workspace.crate_manifest(name).err()?)))
}

/// Keeps two judges from writing generated manifests and stamps at once.
pub fn lock(target: &Path) -> Result<File> {
    let open = || {
        fs::create_dir_all(target)?;
        let file = File::create(target.join(".judge-lock"))?;
        file.lock().map(|()| file)
    };
    open().with_context(|| format!("cannot write in {}", target.display()))
}
