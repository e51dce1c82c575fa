//! One cargo call, after which nothing outdated is left in use.

use super::cargo::Cargo;
use super::freshness::{Freshness, read_dep_info};
use super::messages::{Artifact, BuildLog};
use super::mirror::Mirror;
use crate::find::{entries, resolved};
use anyhow::{Result, bail, ensure};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// What is remembered from one cargo call of a batch to the next.
pub struct Attempt<'a> {
    freshness: Option<Freshness>,
    /// Executables that were just made, by a call that failed for another package.
    unstamped: HashSet<PathBuf>,
    sources: Vec<&'a Path>,
}

impl<'a> Attempt<'a> {
    pub fn new(sources: Vec<&'a Path>) -> Self {
        Self {
            freshness: None,
            unstamped: HashSet::new(),
            sources,
        }
    }

    /// Calls cargo. If it used anything outdated, removes that and returns nothing.
    pub fn build(
        &mut self,
        cargo: &Cargo,
        mirror: &Mirror,
        rustc_call: Option<&[String]>,
    ) -> Result<Option<BuildLog>> {
        let freshness = match &mut self.freshness {
            Some(freshness) => freshness,
            unset => unset.insert(Freshness::before_build(&mirror.root, &self.sources)?),
        };
        let report = match rustc_call {
            Some(flags) => {
                cargo.compile("rustc", &Vec::from_iter(flags.iter().map(String::as_str)))?
            }
            // Without `--bins`, two problems' libraries of one name would share an output file.
            None => cargo.compile("build", &["--bins", "--keep-going"])?,
        };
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

/// The files that went into an artifact. For an executable, its libraries' files too.
pub fn sources_of(artifact: &Artifact, mirror: &Mirror) -> Result<Vec<PathBuf>> {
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

pub fn dep_info_of(executable: &Path) -> PathBuf {
    executable.with_extension("d")
}
