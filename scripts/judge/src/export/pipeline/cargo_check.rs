//! Asks cargo and rustc about the solution as it is written, with its real crates.

use super::dependencies::Dependencies;
use super::diagnostics::error_place;
use super::request::BundleRequest;
use crate::build::metadata::Metadata;
use crate::build::{BuildLog, Cargo, Mirror, Package};
use crate::model::{Failure, Label};
use anyhow::Result;

/// The solution as a package of its own.
pub struct CargoCheck<'a> {
    request: &'a BundleRequest<'a>,
    package: Package,
}

impl<'a> CargoCheck<'a> {
    pub fn new(request: &'a BundleRequest<'a>, edition: &str, dependencies: &Dependencies) -> Self {
        let name = format!(
            "export-{:08x}",
            xxhash_rust::xxh3::xxh3_64(request.source.as_os_str().as_encoded_bytes()) as u32
        );
        let listed = dependencies.listed.clone();
        let mut package = Package::generated(&name, edition, request.source, listed);
        package.manifest.extend(dependencies.conditional.clone());
        Self { request, package }
    }

    /// Cargo's description of all the crates.
    pub fn metadata(&self, host: &str) -> Result<Metadata, Failure> {
        let (_mirror, cargo) = self.cargo()?;
        Metadata::ask(&cargo, host)
    }

    /// Compiles it with the judge's `cfg`. `version` tells one text of its files from another.
    pub fn compile(&self, version: u64) -> Result<BuildLog, Failure> {
        let mut flags = vec![
            "--".into(),
            "-Copt-level=0".into(),
            format!("--cfg=export_{version:x}"),
            "--cap-lints=allow".into(),
        ];
        flags.extend(
            ["unused_imports", "unused_extern_crates"].map(|lint| format!("--force-warn={lint}")),
        );
        flags.extend(
            self.request
                .judge
                .cfg
                .iter()
                .map(|name| format!("--cfg={name}")),
        );
        let (_mirror, cargo) = self.cargo()?;
        let report = cargo.compile("rustc", &Vec::from_iter(flags.iter().map(String::as_str)))?;
        let is_users = |file: &str| !file.starts_with("/rustc/") && !file.contains("/registry/");
        let errors = report.errors().filter_map(|error| {
            let span = error_place(error, &is_users)?;
            let text = std::fs::read_to_string(&span.file_name).unwrap_or_default();
            let file = span.file_name.as_ref();
            Some(
                self.request
                    .located(file, &text, span.byte_start, &error.message),
            )
        });
        match Vec::from_iter(errors) {
            _ if report.succeeded => Ok(report),
            errors if errors.is_empty() => {
                Err(Failure::error("cargo cannot build its crates").with(Label::Cargo, &report.log))
            }
            errors => Err(self
                .request
                .compile_failure("as it is written, with its real crates", errors.into_iter())),
        }
    }

    /// Cargo may be called while the mirror is held.
    fn cargo(&self) -> Result<(Mirror, Cargo<'a>)> {
        let mirror = Mirror::write(self.request.workspace, &[&self.package])?;
        let manifest = mirror.manifest_of(&self.package);
        Ok((
            mirror,
            Cargo::new(self.request.workspace, manifest, self.request.events),
        ))
    }
}

/// What a package's build script sets, as `name` or `name="value"`.
pub fn cfg_of_build_script(report: &BuildLog, package_id: &str) -> Vec<String> {
    let own = report.cfgs.iter().filter(|(id, _)| id == package_id);
    own.map(|(_, cfg)| cfg.clone()).collect()
}
