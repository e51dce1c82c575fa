//! The workspace: its root, its manifest, and where things lie in it.

use super::listing::resolved;
use crate::model::NextStep;
use crate::model::{Profile, usage};
use anyhow::{Context, Result, anyhow};
use std::path::{Path, PathBuf};
use std::{env, fs};

pub struct Workspace {
    pub root: PathBuf,
    /// Cargo's target folder, as far as the environment tells.
    pub target: PathBuf,
    pub manifest: Result<toml::Table>,
    /// The user is at the contest's screen, where a key can act on what a report shows.
    pub has_screen: bool,
}

impl Workspace {
    /// The workspace of the script that was called, or else the one around the current folder.
    pub fn find() -> Result<Self> {
        if let Some(scripts) = usage::scripts_folder() {
            return Self::at(&scripts.join("..").canonicalize()?);
        }
        let is_root = |folder: &&Path| {
            folder.join("Cargo.toml").is_file() && folder.join("problems").is_dir()
        };
        let missing = "no folder from here up holds both Cargo.toml and problems/; to start one: judge init DIR";
        Self::at(
            env::current_dir()?
                .ancestors()
                .find(is_root)
                .ok_or_else(|| usage::wrong_call(missing))?,
        )
    }

    pub fn at(root: &Path) -> Result<Self> {
        let target = match env::var_os("CARGO_TARGET_DIR").filter(|folder| !folder.is_empty()) {
            // Cargo reports paths without `..`, and ours must equal them.
            Some(folder) => resolved(&std::path::absolute(folder)?),
            None => root.join("target"),
        };
        Ok(Self {
            root: root.into(),
            target,
            manifest: read_manifest(root, Path::new("Cargo.toml")),
            has_screen: false,
        })
    }

    /// A step inside a warning, which is plain text by the time that a view gets it.
    pub fn word(&self, step: &NextStep) -> String {
        if self.has_screen {
            step.as_keys()
        } else {
            step.as_command()
        }
    }

    /// Whether the root manifest has overflow checks on in a profile.
    pub fn checks_overflow(&self, profile: Profile) -> bool {
        let stated = || {
            let section = self
                .manifest()
                .ok()?
                .get("profile")?
                .get(profile.cargo_name())?;
            section
                .get("overflow-checks")
                .or(section.get("debug-assertions"))?
                .as_bool()
        };
        stated().unwrap_or(profile == Profile::Debug)
    }

    /// The root manifest's value under `workspace` and then `keys`.
    pub fn value(&self, keys: &[&str]) -> Result<Option<&toml::Value>> {
        let section = self.manifest()?.get("workspace");
        Ok(section.and_then(|value| keys.iter().try_fold(value, |value, key| value.get(key))))
    }

    pub fn manifest(&self) -> Result<&toml::Table> {
        self.manifest.as_ref().map_err(|error| anyhow!("{error:#}"))
    }

    pub fn problem_folder(&self, name: &str) -> PathBuf {
        self.root.join("problems").join(name)
    }

    pub fn cases_folder(&self, name: &str) -> PathBuf {
        self.root.join("testcases").join(name)
    }

    pub fn source(&self, name: &str) -> PathBuf {
        self.problem_folder(name).join("src/main.rs")
    }

    /// Where the judge keeps what it generates. Workspaces may share a target folder.
    pub fn cache(&self) -> PathBuf {
        let identity = xxhash_rust::xxh3::xxh3_64(self.root.as_os_str().as_encoded_bytes());
        self.target.join(format!("judge-{:08x}", identity as u32))
    }

    /// A path as messages show it: from the root, if it lies inside.
    pub fn show(&self, path: &Path) -> String {
        path.strip_prefix(&self.root)
            .unwrap_or(path)
            .display()
            .to_string()
    }
}

/// Reads the manifest at `path` from `root`. Errors name it by `path`.
pub fn read_manifest(root: &Path, path: &Path) -> Result<toml::Table> {
    let name = path.display();
    let bytes = fs::read(root.join(path)).with_context(|| format!("cannot read {name}"))?;
    let text =
        String::from_utf8(bytes).map_err(|_| anyhow!("{name} is not UTF-8; save it as that"))?;
    text.parse()
        .map_err(|error| anyhow!("{name} is not valid TOML; mend this:\n{error}"))
}

/// A lock file without its local packages. Cargo writes it as paragraphs, and parsing those of
/// thousands of problems would cost more than a verdict.
pub fn locked_packages(lock: &str) -> String {
    let is_kept = |entry: &&str| !entry.starts_with("[[package]]") || entry.contains("\nsource = ");
    lock.replace("\r\n", "\n")
        .split("\n\n")
        .filter(is_kept)
        .collect::<Vec<_>>()
        .join("\n\n")
}
