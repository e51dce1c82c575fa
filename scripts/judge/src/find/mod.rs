//! Finds the workspace and its problems, and reads their settings and cases.

mod cases;
mod changed;
mod names;
mod problem;
mod settings;

pub use cases::Case;
pub use changed::changed_since;
pub use problem::{Helper, Problem};
pub use settings::Settings;

use crate::usage;
use anyhow::{Context, Result, anyhow};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

pub struct Workspace {
    pub root: PathBuf,
    manifest: Result<toml::Table>,
}

impl Workspace {
    /// The workspace of the script that was called, or else the one around the current folder.
    pub fn find() -> Result<Self> {
        let root = match usage::scripts_folder() {
            Some(scripts) => scripts.join("..").canonicalize()?,
            None => {
                let is_root = |folder: &&Path| {
                    folder.join("Cargo.toml").is_file() && folder.join("problems").is_dir()
                };
                let here = env::current_dir()?;
                let missing = "no folder from here up holds both Cargo.toml and problems/";
                let root = here.ancestors().find(is_root);
                root.ok_or_else(|| usage::wrong_call(missing))?.into()
            }
        };
        let manifest = read_manifest(&root, Path::new("Cargo.toml"));
        Ok(Self { root, manifest })
    }

    /// The root manifest's value under `workspace` and then `keys`.
    pub fn value(&self, keys: &[&str]) -> Result<Option<&toml::Value>> {
        Ok(self.manifest()?.get("workspace").and_then(|value| lookup(value, keys)))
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

    /// A path as messages show it: from the root, if it lies inside.
    pub fn show(&self, path: &Path) -> String {
        path.strip_prefix(&self.root).unwrap_or(path).display().to_string()
    }
}

fn lookup<'a>(value: &'a toml::Value, keys: &[&str]) -> Option<&'a toml::Value> {
    keys.iter().try_fold(value, |value, key| value.get(key))
}

fn read_manifest(root: &Path, path: &Path) -> Result<toml::Table> {
    let name = path.display();
    let bytes = fs::read(root.join(path)).with_context(|| format!("cannot read {name}"))?;
    let text =
        String::from_utf8(bytes).map_err(|_| anyhow!("{name} is not UTF-8; save it as that"))?;
    text.parse().map_err(|error| anyhow!("{name} is not valid TOML; mend this:\n{error}"))
}

/// A folder's entries by name, with `2` before `10`. A missing folder is empty.
fn entries(folder: &Path) -> Result<Vec<(String, fs::DirEntry)>> {
    let listing = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        listing => listing.and_then(Iterator::collect::<io::Result<Vec<_>>>),
    };
    let listing = listing.with_context(|| format!("cannot list {}", folder.display()))?;
    let named = |entry: fs::DirEntry| (entry.file_name().to_string_lossy().into_owned(), entry);
    let mut entries: Vec<_> = listing.into_iter().map(named).collect();
    entries.sort_unstable_by(|a, b| natural_order(&a.0, &b.0));
    Ok(entries)
}

fn natural_order(a: &str, b: &str) -> std::cmp::Ordering {
    alphanumeric_sort::compare_str(a, b).then_with(|| a.cmp(b))
}

fn is_folder(entry: &fs::DirEntry) -> bool {
    let kind = entry.file_type();
    kind.is_ok_and(|kind| kind.is_dir() || kind.is_symlink() && entry.path().is_dir())
}
