//! What `cargo metadata` says about a package and all that it depends on.

use super::cargo::Cargo;
use super::json::json_structs;
use super::messages::CargoTarget;
use crate::model::{Failure, Label};

json_structs! {
    pub struct Metadata {
        pub workspace_members: Vec<String>,
        packages: Vec<PackageMetadata>,
        resolve: Resolve,
    }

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

    struct Resolve {
        nodes: Vec<Resolution>,
    }

    pub struct Resolution {
        id: String,
        pub features: Vec<String>,
        deps: Vec<Dependency>,
    }

    pub struct Dependency {
        /// What the code calls it.
        pub name: String,
        /// The package's id.
        pub pkg: String,
        dep_kinds: Vec<DependencyKind>,
    }

    struct DependencyKind {
        /// `dev`, `build`, or nothing for an ordinary one.
        kind: Option<String>,
    }
}

impl Metadata {
    pub fn ask(cargo: &Cargo, host: &str) -> Result<Self, Failure> {
        let output = cargo.call(
            "metadata",
            &["--format-version=1", "--filter-platform", host],
        )?;
        serde_json::from_str(&output.stdout).map_err(|_| {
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
