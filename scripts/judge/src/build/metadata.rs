//! What `cargo metadata` says about a package and all that it depends on.

#![expect(clippy::question_mark, reason = "in the code that `DeJson` derives")]

use super::cargo::Cargo;
use super::messages::CargoTarget;
use crate::model::{Failure, Label};
use nanoserde::DeJson;

#[derive(DeJson)]
pub struct Metadata {
    pub workspace_members: Vec<String>,
    packages: Vec<PackageMetadata>,
    resolve: Resolve,
}

#[derive(DeJson)]
pub struct PackageMetadata {
    pub id: String,
    pub name: String,
    pub version: String,
    /// A local package has none.
    pub source: Option<String>,
    pub license: Option<String>,
    pub repository: Option<String>,
    pub manifest_path: String,
    pub targets: Vec<CargoTarget>,
}

#[derive(DeJson)]
struct Resolve {
    nodes: Vec<Resolution>,
}

#[derive(DeJson)]
pub struct Resolution {
    id: String,
    pub features: Vec<String>,
    deps: Vec<Dependency>,
}

#[derive(DeJson)]
pub struct Dependency {
    /// What the code calls it.
    pub name: String,
    #[nserde(rename = "pkg")]
    pub package_id: String,
    dep_kinds: Vec<DependencyKind>,
}

#[derive(DeJson)]
struct DependencyKind {
    /// `dev`, `build`, or nothing for an ordinary one.
    kind: Option<String>,
}

impl Metadata {
    pub fn ask(cargo: &Cargo, host: &str) -> Result<Self, Failure> {
        let output = cargo.call(
            "metadata",
            &["--format-version=1", "--filter-platform", host],
        )?;
        Self::deserialize_json(&output.stdout).map_err(|_| {
            Failure::error("cargo cannot find its crates").with(Label::Cargo, &output.log)
        })
    }

    pub fn package(&self, id: &str) -> &PackageMetadata {
        self.packages
            .iter()
            .find(|it| it.id == id)
            .expect("cargo describes each id that it names")
    }

    pub fn node(&self, id: &str) -> &Resolution {
        self.resolve
            .nodes
            .iter()
            .find(|it| it.id == id)
            .expect("cargo resolves each package")
    }
}

impl Resolution {
    /// Those that go into the program.
    pub fn dependencies(&self) -> impl Iterator<Item = &Dependency> {
        self.deps
            .iter()
            .filter(|it| it.dep_kinds.iter().any(|usage| usage.kind.is_none()))
    }
}
