//! The manifest that cargo is given for one program.

use crate::find::{Workspace, without_parents};
use crate::judges::Judge;
use crate::model::Problem;
use anyhow::Result;
use std::path::{Component, Path, PathBuf};
use toml::{Table, Value, toml};

/// The parts of a manifest that decide which crates are built, and with which features.
const DEPENDENCY_KEYS: [&str; 5] = [
    "dependencies",
    "build-dependencies",
    "dev-dependencies",
    "target",
    "features",
];

#[derive(Clone)]
pub struct Package {
    /// Where it lies in a mirror.
    pub place: PathBuf,
    pub manifest: Table,
    /// The user's folder, whose files it shows.
    pub original: Option<PathBuf>,
}

impl Package {
    /// The problem's own manifest, made to work from another folder.
    pub fn solution(problem: &Problem) -> Self {
        let mut manifest = problem.manifest.clone();
        // A problem under `exclude` may be a workspace of its own.
        manifest.remove("workspace");
        if let Some(Value::Table(package)) = manifest.get_mut("package") {
            package.remove("workspace");
            package.remove("default-run");
            anchor_if_outside(package.get_mut("build"), &problem.folder);
        }
        let library = manifest.get_mut("lib");
        anchor_if_outside(
            library.and_then(|library| library.get_mut("path")),
            &problem.folder,
        );
        keep_only_the_solution(&mut manifest, &problem.name);
        anchor_dependencies(&mut manifest, &problem.folder);
        Self {
            place: Path::new("problems").join(&problem.name),
            manifest,
            original: Some(problem.folder.clone()),
        }
    }

    /// A helper has its problem's dependencies, besides the usual three.
    pub fn helper(workspace: &Workspace, problem: &Problem, source: &Path) -> Result<Self> {
        let name = binary_name(workspace, source);
        // From the mirror's root, so that rustc names the file as the user does.
        let is_mirrored = !source.starts_with(&workspace.target);
        let path = if is_mirrored {
            Path::new("../..").join(workspace.show(source))
        } else {
            source.into()
        };
        let mut package = Self::generated(
            &name,
            "2024",
            &path,
            helper_dependencies(workspace, problem)?,
        );
        if workspace.value(&["lints"])?.is_some() {
            package.manifest.extend(toml! { lints.workspace = true });
        }
        package
            .manifest
            .extend(Self::solution(problem).conditional_parts());
        Ok(package)
    }

    /// Its features, and its dependencies for some platforms.
    pub fn conditional_parts(self) -> Table {
        self.manifest
            .into_iter()
            .filter(|(key, _)| key == "target" || key == "features")
            .collect()
    }

    /// A package with one binary.
    pub fn generated(name: &str, edition: &str, source: &Path, dependencies: Table) -> Self {
        let path = source.display().to_string();
        let manifest = toml! {
            dependencies = dependencies
            [package]
            name = name
            edition = edition
            [[bin]]
            name = name
            path = path
        };
        Self {
            place: Path::new("generated").join(name),
            manifest,
            original: None,
        }
    }

    /// The manifests of the local crates that it lists, whether or not they exist.
    pub fn library_manifests(&self) -> Vec<PathBuf> {
        let listed = self.manifest.get("dependencies").and_then(Value::as_table);
        let paths = listed
            .into_iter()
            .flatten()
            .filter_map(|(_, it)| it.get("path")?.as_str());
        paths
            .map(|path| Path::new(path).join("Cargo.toml"))
            .collect()
    }

    pub fn dependency_count(&self) -> usize {
        self.manifest
            .get("dependencies")
            .and_then(Value::as_table)
            .map_or(0, Table::len)
    }

    /// Equal for packages that get the same crates with the same features, alone or together.
    pub fn dependency_signature(&self) -> u64 {
        let parts = DEPENDENCY_KEYS.map(|key| self.manifest.get(key));
        xxhash_rust::xxh3::xxh3_64(format!("{parts:?}").as_bytes())
    }
}

/// A problem's dependencies, with what they inherit from the workspace filled in.
pub fn dependencies_of(workspace: &Workspace, problem: &Problem) -> Result<Table> {
    let own = Package::solution(problem).manifest.remove("dependencies");
    let Some(Value::Table(mut dependencies)) = own else {
        return Ok(Table::new());
    };
    for (name, entry) in &mut dependencies {
        if entry.get("workspace").is_some()
            && let Some(mut inherited) = workspace_dependency(workspace, name)?
        {
            let features = [entry.get("features"), inherited.get("features")];
            let features: Vec<_> = features
                .into_iter()
                .flatten()
                .filter_map(Value::as_array)
                .flatten()
                .cloned()
                .collect();
            inherited.insert("features".into(), features.into());
            inherited.extend(
                entry
                    .get("optional")
                    .map(|optional| ("optional".into(), optional.clone())),
            );
            *entry = inherited.into();
        }
    }
    Ok(dependencies)
}

/// Makes `src/main.rs` the only binary, under the problem's name. Binaries of one name would
/// overwrite each other, and another binary's errors are not the solution's.
fn keep_only_the_solution(manifest: &mut Table, name: &str) {
    const SOURCE: &str = "src/main.rs";
    let listed = manifest
        .get("bin")
        .and_then(Value::as_array)
        .into_iter()
        .flatten();
    let mut binaries = listed.filter_map(Value::as_table);
    let path_of = |binary: &Table| Some(PathBuf::from(binary.get("path")?.as_str()?));
    let is_own = |binary: &&Table| {
        path_of(binary).is_some_and(|path| Path::new(".").join(path) == Path::new(".").join(SOURCE))
    };
    let is_namesake = |binary: &&Table| binary.get("name").and_then(Value::as_str) == Some(name);
    // A namesake with another source is what `cargo run` runs, so it is kept, and reported.
    let own = binaries
        .clone()
        .find(is_own)
        .or_else(|| binaries.find(is_namesake));
    let mut binary = own.cloned().unwrap_or_default();
    binary.insert("name".into(), name.into());
    binary.entry("path").or_insert(SOURCE.into());
    manifest.insert("bin".into(), vec![binary].into());
    if let Some(Value::Table(package)) = manifest.get_mut("package") {
        package.insert("autobins".into(), false.into());
    }
}

/// A mirror shows only what lies inside a package's folder.
fn anchor_if_outside(path: Option<&mut Value>, folder: &Path) {
    if let Some(Value::String(path)) = path
        && Path::new(path)
            .components()
            .any(|part| part == Component::ParentDir)
    {
        *path = without_parents(&folder.join(&*path)).display().to_string();
    }
}

fn workspace_dependency(workspace: &Workspace, name: &str) -> Result<Option<Table>> {
    let mut entry = match workspace.value(&["dependencies", name])? {
        Some(Value::Table(entry)) => entry.clone(),
        Some(version) => Table::from_iter([("version".into(), version.clone())]),
        None => return Ok(None),
    };
    anchor(&mut entry, &workspace.root);
    Ok(Some(entry))
}

pub(super) fn helper_dependencies(workspace: &Workspace, problem: &Problem) -> Result<Table> {
    let mut dependencies = toml! { fastrand = "=2.3.0" };
    for name in ["proconio", "itertools", "fastrand"] {
        dependencies.extend(
            workspace_dependency(workspace, name)?.map(|entry| (name.into(), entry.into())),
        );
    }
    for (name, entry) in dependencies_of(workspace, problem)? {
        // A helper is written against the workspace's version of the judges' crates.
        let is_usual = dependencies.contains_key(&name) && Judge::well_known_crate(&name).is_some();
        if !is_usual || entry.get("optional").is_some() {
            dependencies.insert(name, entry);
        }
    }
    Ok(dependencies)
}

/// Binaries of one name would overwrite each other, and a file's name may be any text.
pub(super) fn binary_name(workspace: &Workspace, source: &Path) -> String {
    let path = workspace.show(source);
    let hash = xxhash_rust::xxh3::xxh3_64(path.as_bytes()) as u32;
    let words = path
        .trim_start_matches("testcases/")
        .trim_end_matches(".rs");
    let words = words.replace(|character: char| !character.is_ascii_alphanumeric(), "-");
    format!(
        "{}-{hash:08x}",
        words.trim_start_matches(|character: char| !character.is_ascii_alphabetic())
    )
}

/// Makes the path of every dependency and patch in a manifest absolute.
pub(super) fn anchor_dependencies(manifest: &mut Table, folder: &Path) {
    for (key, value) in manifest {
        let Value::Table(table) = value else { continue };
        match key.as_str() {
            "dependencies" | "dev-dependencies" | "build-dependencies" | "replace" => {
                anchor_each(table, folder)
            }
            "patch" => tables_in(table).for_each(|registry| anchor_each(registry, folder)),
            "target" => tables_in(table).for_each(|platform| anchor_dependencies(platform, folder)),
            "workspace" => anchor_dependencies(table, folder),
            _ => {}
        }
    }
}

fn anchor_each(dependencies: &mut Table, folder: &Path) {
    tables_in(dependencies).for_each(|entry| anchor(entry, folder));
}

fn anchor(entry: &mut Table, folder: &Path) {
    if let Some(Value::String(path)) = entry.get_mut("path") {
        // By its text, as cargo does, so that every problem spells one library alike.
        *path = without_parents(&folder.join(&*path)).display().to_string();
    }
}

fn tables_in(table: &mut Table) -> impl Iterator<Item = &mut Table> {
    table
        .iter_mut()
        .filter_map(|(_, value)| value.as_table_mut())
}
