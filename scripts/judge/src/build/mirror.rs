//! Generated workspaces under the target folder.
//!
//! Cargo loads every member's manifest on every call, unifies features over the packages of a
//! call, and fails them all for one bad dependency. A mirror is the user's workspace with only
//! the wanted packages in it. Its sources are links to the user's, at the same relative paths.

use super::package::{Package, anchor_dependencies, binary_name, helper_dependencies};
use crate::find::{Workspace, entries, locked_packages};
use crate::model::{Helper, Language};
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use toml::{Table, Value, toml};

/// In a mirrored package, the link to the user's folder.
const ORIGINAL: &str = ".original";

pub struct Mirror {
    pub root: PathBuf,
    /// Keeps other judges from building until this is dropped.
    _lock: File,
}

impl Mirror {
    /// A mirror of packages that share their dependency signature.
    pub fn write(workspace: &Workspace, packages: &[&Package]) -> Result<Self> {
        let root = workspace.cache().join(format!(
            "crates/{:016x}",
            packages[0].dependency_signature()
        ));
        let members = packages
            .iter()
            .map(|package| package.place.display().to_string())
            .collect();
        let manifest = root_manifest(workspace, members)?;
        let write = || {
            let lock = lock(workspace)?;
            write_root(workspace, &root, &manifest)?;
            link_entries(&workspace.root, &root, &["problems", "generated"])?;
            for package in packages {
                write_package(package, &root.join(&package.place))?;
            }
            anyhow::Ok(lock)
        };
        let _lock =
            write().with_context(|| format!("cannot write in {}", workspace.target.display()))?;
        Ok(Self { root, _lock })
    }

    pub fn manifest(&self) -> PathBuf {
        self.root.join("Cargo.toml")
    }

    pub fn manifest_of(&self, package: &Package) -> PathBuf {
        self.root.join(&package.place).join("Cargo.toml")
    }

    /// A wrapper for rustc that gives it the user's folder as `CARGO_MANIFEST_DIR`.
    pub fn folder_wrapper(&self) -> io::Result<PathBuf> {
        let path = self.root.join(".folder-wrapper");
        let script = format!(
            "#!/bin/sh\nexport CARGO_MANIFEST_DIR=\"$CARGO_MANIFEST_DIR/{ORIGINAL}\"\nexec \"$@\"\n"
        );
        if write_if_changed(&path, &script)? {
            fs::set_permissions(&path, fs::Permissions::from_mode(0o755))?;
        }
        Ok(path)
    }

    /// Cargo's words, with the user's paths in place of the mirror's.
    pub fn translate(&self, workspace: &Workspace, text: &str) -> String {
        let [mirror, root] =
            [&self.root, &workspace.root].map(|folder| format!("{}/", folder.display()));
        text.replace(&mirror, "").replace(&root, "")
    }
}

/// Writes a package with one binary for each Rust helper, for editors and linters.
pub fn helpers_manifest(workspace: &Workspace, names: &[String]) -> Result<PathBuf> {
    let mut binaries = Vec::new();
    let mut dependencies = Table::new();
    for problem in names.iter().flat_map(|name| workspace.problem(name)) {
        // Also those that are still their starters.
        let helpers = Helper::ALL.map(|it| problem.cases_folder.join(format!("{}.rs", it.name())));
        let helpers = helpers.into_iter().filter(|source| source.is_file());
        for source in helpers.chain(workspace.wrong_solutions(&problem.name)?) {
            if Language::of(&source) == Some(Language::Rust) {
                let name = binary_name(workspace, &source);
                let path = source.display().to_string();
                binaries.push(Value::from(
                    toml! { name = name  path = path  test = false },
                ));
                dependencies.extend(helper_dependencies(workspace, &problem)?);
            }
        }
    }
    let mut manifest = root_manifest(workspace, Vec::new())?;
    manifest.extend(toml! {
        dependencies = dependencies
        bin = binaries
        package = { name = "judge-helpers", edition = "2024" }
        lib = { path = "empty.rs" }
    });
    manifest.extend(
        workspace
            .value(&["lints"])?
            .map(|lints| ("lints".into(), lints.clone())),
    );
    let folder = workspace.target.join("helpers");
    let _lock = lock(workspace)?;
    write_root(workspace, &folder, &manifest)?;
    write_if_changed(
        &folder.join("empty.rs"),
        "//! A package needs at least one target.\n",
    )?;
    Ok(folder.join("Cargo.toml"))
}

/// The user's root manifest with other members.
fn root_manifest(workspace: &Workspace, members: Vec<String>) -> Result<Table> {
    let mut manifest = workspace.manifest()?.clone();
    manifest.retain(|key, _| {
        ["cargo-features", "workspace", "profile", "patch", "replace"].contains(&key)
    });
    anchor_dependencies(&mut manifest, &workspace.root);
    if let Value::Table(section) = manifest.entry("workspace").or_insert(Table::new().into()) {
        section.retain(|key, _| !["default-members", "exclude", "metadata"].contains(&key));
        section.insert("members".into(), members.into());
    }
    Ok(manifest)
}

/// The lock file starts from the user's, and again whenever the user's pins change.
fn write_root(workspace: &Workspace, folder: &Path, manifest: &Table) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    write_if_changed(&folder.join("Cargo.toml"), &manifest.to_string())?;
    if let Ok(lock) = fs::read_to_string(workspace.root.join("Cargo.lock"))
        && write_if_changed(&folder.join("seed.lock"), locked_packages(&lock).trim_end())?
    {
        fs::copy(folder.join("seed.lock"), folder.join("Cargo.lock"))?;
    }
    Ok(())
}

fn write_package(package: &Package, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    write_if_changed(&folder.join("Cargo.toml"), &package.manifest.to_string())?;
    let Some(original) = &package.original else {
        return Ok(());
    };
    link(original, &folder.join(ORIGINAL))?;
    link_entries(original, folder, &[])
}

/// Shows what lies in `original` in `folder`, but for cargo's own files and `left_out`.
fn link_entries(original: &Path, folder: &Path, left_out: &[&str]) -> Result<()> {
    let cargos = ["Cargo.toml", "Cargo.lock", "seed.lock", "target"];
    for (name, entry) in entries(original)? {
        let name = name.as_str();
        if !name.starts_with('.') && !cargos.contains(&name) && !left_out.contains(&name) {
            link(&entry.path(), &folder.join(entry.file_name()))?;
        }
    }
    Ok(())
}

fn link(original: &Path, link: &Path) -> io::Result<()> {
    if fs::read_link(link).is_ok_and(|known| known == original) {
        return Ok(());
    }
    _ = fs::remove_file(link);
    std::os::unix::fs::symlink(original, link)
}

fn write_if_changed(path: &Path, text: &str) -> io::Result<bool> {
    let changed = fs::read_to_string(path).ok().as_deref() != Some(text);
    if changed {
        // Truncating the old file instead would make ext4 flush the new one to disk.
        _ = fs::remove_file(path);
        fs::write(path, text)?;
    }
    Ok(changed)
}

/// Waits until no other judge builds in the target folder.
pub(super) fn lock(workspace: &Workspace) -> io::Result<File> {
    fs::create_dir_all(&workspace.target)?;
    let file = File::create(workspace.target.join(".judge-lock"))?;
    file.lock().map(|()| file)
}
