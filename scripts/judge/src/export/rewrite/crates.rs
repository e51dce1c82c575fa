//! Decides for each crate that a solution needs where its code comes from.

use super::tree::{Crate, CrateId, MAIN, Origin, Tree};
use crate::build::metadata::{Metadata, PackageMetadata};
use crate::judges::Judge;
use std::path::{Path, PathBuf};

/// The one crate with a stand-in. Its own source needs procedural macros, and reads more slowly.
pub const PROCONIO: &str = "proconio";
macro_rules! stand_ins {
    ($($path:literal),*) => {
        [$(($path, include_str!(concat!("../../../stand-ins/", $path)))),*]
    };
}
const STAND_INS: [(&str, &str); 4] = stand_ins!(
    "proconio/lib.rs",
    "proconio/macros.rs",
    "proconio/marker.rs",
    "proconio/source.rs"
);

pub fn stand_in_file(path: &Path) -> Option<&'static str> {
    let found = STAND_INS.iter().find(|(known, _)| path == Path::new(known));
    found.map(|(_, text)| *text)
}

/// Lets `user` call the stand-in for proconio by `name`.
pub fn add_stand_in(tree: &mut Tree, user: CrateId, name: &str) {
    let known = tree
        .crates
        .iter()
        .position(|it| it.origin == Origin::StandIn);
    let id = known.unwrap_or(tree.crates.len());
    if known.is_none() {
        tree.crates.push(Crate {
            name: PROCONIO.into(),
            origin: Origin::StandIn,
            notice: format!("A stand-in for {PROCONIO}."),
            source: Path::new(PROCONIO).join("lib.rs"),
            edition: "2021".into(),
            ..Crate::default()
        });
    }
    tree.crates[user].externs.insert(name.into(), id);
}

/// Adds the solution's dependencies, and theirs, from cargo's description.
pub fn add_described(tree: &mut Tree, metadata: &Metadata, judge: &Judge) {
    let mut open = vec![(MAIN, metadata.node(&metadata.workspace_members[0]))];
    while let Some((user, node)) = open.pop() {
        let features = node
            .features
            .iter()
            .map(|feature| format!("feature={feature:?}"));
        tree.crates[user].cfg.extend(features);
        for dependency in node.dependencies() {
            let name = &dependency.name;
            let package = metadata.package(&dependency.pkg);
            let is_published = package
                .source
                .as_ref()
                .is_some_and(|source| !source.starts_with("git+"));
            if is_published
                && judge.has_package(&package.name)
                && judge.crate_called(name).is_some()
            {
                continue;
            } else if is_published && package.name == PROCONIO {
                add_stand_in(tree, user, name);
                continue;
            }
            let known = tree
                .crates
                .iter()
                .position(|it| package.id == it.package_id);
            let id = known.unwrap_or(tree.crates.len());
            if known.is_none() {
                tree.crates.push(described(package, tree));
                open.push((id, metadata.node(&package.id)));
            }
            tree.crates[user].externs.insert(name.into(), id);
        }
    }
}

fn described(package: &PackageMetadata, tree: &Tree) -> Crate {
    let is_library = |kind: &String| kind.ends_with("lib") || kind == "proc-macro";
    let library = package
        .targets
        .iter()
        .find(|target| target.kind.iter().any(is_library));
    let library = library.cloned().unwrap_or_default();
    let is_own = package.source.is_none();
    let mut name = library.name.replace('-', "_");
    while tree.crates.iter().any(|it| it.name == name) || name == PROCONIO {
        name.push('_');
    }
    let is_macro = library.kind.iter().any(|kind| kind == "proc-macro");
    Crate {
        name,
        origin: if is_own {
            Origin::Library
        } else {
            Origin::Published
        },
        notice: if is_own {
            String::new()
        } else {
            licence_notice(package)
        },
        edition: library.edition,
        source: library.src_path.into(),
        other_files: [&package.manifest_path]
            .into_iter()
            .chain(
                package
                    .targets
                    .iter()
                    .filter(|it| it.is_build_script())
                    .map(|it| &it.src_path),
            )
            .map(PathBuf::from)
            .collect(),
        package_id: package.id.clone(),
        has_build_script: package
            .targets
            .iter()
            .any(|target| target.is_build_script()),
        obstacle: is_macro.then(|| "it is a procedural macro".into()),
        ..Crate::default()
    }
}

fn licence_notice(package: &PackageMetadata) -> String {
    let files = Path::new(&package.manifest_path)
        .with_file_name("")
        .read_dir()
        .into_iter()
        .flatten()
        .flatten();
    let licences = files.filter(|file| {
        ["LICEN", "COPY"]
            .iter()
            .any(|start| file.file_name().to_string_lossy().starts_with(start))
    });
    let texts: Vec<_> = licences
        .flat_map(|file| std::fs::read_to_string(file.path()))
        .collect();
    // The Apache licence's own appendix has such a line, with a blank for the year.
    let is_notice = |line: &&str| {
        line.starts_with("Copyright") && !line.contains("yyyy") && !line.contains("Copyright and")
    };
    let holders: std::collections::BTreeSet<_> = texts
        .iter()
        .flat_map(|text| text.lines())
        .map(str::trim)
        .filter(is_notice)
        .collect();
    let PackageMetadata { name, version, .. } = package;
    let licence = package.license.as_deref().unwrap_or_default();
    let repository = package.repository.as_deref().unwrap_or_default();
    let heading = format!("From {name} {version}, under the licence {licence}. {repository}");
    [heading.trim()]
        .into_iter()
        .chain(holders)
        .collect::<Vec<_>>()
        .join("\n")
}
