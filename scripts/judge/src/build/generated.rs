//! Packages that we generate under the target folder, so that cargo builds and caches them.

use crate::find::{Helper, Workspace};
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};
use toml::{Table, Value, toml};

pub const HELPERS: &str = "judge-helpers";

/// Writes the package that has one binary for each helper and wrong solution of the workspace.
pub fn helpers_manifest(workspace: &Workspace) -> Result<PathBuf> {
    let mut binaries = Vec::new();
    for problem in workspace.names()? {
        let folder = workspace.cases_folder(&problem);
        let helpers = Helper::ALL.map(|helper| folder.join(helper.file_name()));
        for source in helpers.into_iter().chain(workspace.wrong_solutions(&problem)?) {
            if source.is_file() {
                let (name, path) = (binary_name(workspace, &source), source.display().to_string());
                binaries.push(Value::from(toml! { name = name  path = path  test = false }));
            }
        }
    }
    let mut dependencies = toml! { fastrand = "=2.3.0" };
    for name in ["proconio", "itertools", "fastrand"] {
        if let Some(pin) = workspace.value(&["dependencies", name])? {
            dependencies.insert(name.into(), pin.clone());
        }
    }
    let mut manifest = toml! { dependencies = dependencies  bin = binaries };
    // With the same profile, the crates that were built for the solutions serve here too.
    let profile = workspace.manifest()?.get("profile");
    for (key, value) in [("profile", profile), ("lints", workspace.value(&["lints"])?)] {
        manifest.extend(value.map(|value| (key.to_string(), value.clone())));
    }
    let folder = super::target_folder(&workspace.root)?.join("helpers");
    write_package(&folder, HELPERS, "2024", manifest, &workspace.root)
}

/// Binaries of one name would overwrite each other, and a file's name may be any text.
pub fn binary_name(workspace: &Workspace, source: &Path) -> String {
    let path = workspace.show(source);
    let hash = xxhash_rust::xxh3::xxh3_64(path.as_bytes()) as u32;
    let words = path.trim_start_matches("testcases/").trim_end_matches(".rs");
    format!(
        "{}-{hash:08x}",
        words.replace(|c: char| !c.is_ascii_alphanumeric(), "-").trim_start_matches('-')
    )
}

/// Completes `manifest` as a package of its own, whose lock file starts from that in `root`.
pub fn write_package(
    folder: &Path,
    name: &str,
    edition: &str,
    mut manifest: Table,
    root: &Path,
) -> Result<PathBuf> {
    manifest.extend(toml! {
        [package]
        name = name
        version = "0.0.0"
        edition = edition
        [lib]
        path = "empty.rs"
        [workspace]
    });
    let write = || {
        fs::create_dir_all(folder)?;
        write_if_changed(&folder.join("empty.rs"), "//! A package needs at least one target.\n")?;
        write_if_changed(&folder.join("Cargo.toml"), &manifest.to_string())?;
        if let Ok(lock) = fs::read_to_string(root.join("Cargo.lock"))
            && write_if_changed(&folder.join("seed.lock"), &registry_part(&lock))?
        {
            fs::copy(folder.join("seed.lock"), folder.join("Cargo.lock"))?;
        }
        std::io::Result::Ok(folder.join("Cargo.toml"))
    };
    write().with_context(|| format!("cannot write in {}", folder.display()))
}

/// A lock file without the problems, so that adding one does not send cargo to the network.
fn registry_part(lock: &str) -> String {
    let is_kept = |entry: &&str| !entry.starts_with("[[package]]") || entry.contains("\nsource = ");
    lock.replace("\r\n", "\n").split("\n\n").filter(is_kept).collect::<Vec<_>>().join("\n\n")
}

fn write_if_changed(path: &Path, text: &str) -> std::io::Result<bool> {
    let changed = fs::read_to_string(path).ok().as_deref() != Some(text);
    if changed {
        fs::write(path, text)?;
    }
    Ok(changed)
}
