//! Keeps what was bundled for a solution, so that the next export need not read its crates again.
//!
//! That part of an export rests on the crates' files, on the settings, and on those of the
//! solution's paths that hold one of the crates' names. Whatever else is edited, it stays the same.

use super::compiler::Compiler;
use super::dependencies::Dependencies;
use super::edition_changes::SEES_DROPS;
use super::request::BundleRequest;
use super::sources::Sources;
use crate::build::settings_files;
use crate::export::rewrite::print::with_tail;
use crate::export::rewrite::tree::{Crate, MAIN, Origin, Tree, UnitKind};
use crate::find::{Stamp, locked_packages};
use crate::model::Failure;
use crate::source::syntax::{Mention, Usage};
use crate::system::{fingerprint, judge_version};
use anyhow::Result;
use nanoserde::{DeBin, SerBin};
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;
use xxhash_rust::xxh3::{xxh3_64, xxh3_128};

#[derive(SerBin, DeBin)]
pub struct CachedBundle {
    /// All that follows the solution's own text, as it was pasted.
    pub tail: String,
    /// The sources and manifests of the crates.
    pub files: Vec<String>,
    /// The names that the crates define.
    pub names: BTreeSet<String>,
    identity: u128,
}

pub struct BundleCache<'a> {
    path: PathBuf,
    /// The solution without any crate.
    pub solution: Tree,
    request: &'a BundleRequest<'a>,
    settings: String,
}

impl<'a> BundleCache<'a> {
    pub fn new(
        request: &'a BundleRequest<'a>,
        sources: &Sources,
        compiler: &Compiler,
    ) -> Result<Self, Failure> {
        let place = xxh3_64(format!("{:?} {}", request.source, request.judge.name).as_bytes());
        let Dependencies {
            listed,
            conditional,
        } = &sources.dependencies;
        let Compiler {
            version,
            host,
            edition,
            ..
        } = compiler;
        Ok(Self {
            path: request
                .workspace
                .cache()
                .join(format!("bundled/{place:016x}")),
            solution: sources.solution_alone()?,
            request,
            settings: format!(
                "{} {version} {host} {edition} {listed} {conditional} {:?}",
                judge_version(),
                sources.named
            ),
        })
    }

    /// Nothing if it is stale or damaged.
    pub fn recall(&self) -> Option<CachedBundle> {
        let bytes = fs::read(&self.path).ok()?;
        let (digest, body) = bytes.split_first_chunk()?;
        let is_whole = u128::from_le_bytes(*digest) == xxh3_128(body);
        let recalled = is_whole.then(|| CachedBundle::deserialize_bin(body).ok())??;
        (recalled.identity == self.identity(&recalled)).then_some(recalled)
    }

    /// Keeps the end of an export that compiles, if its start needed nothing of the crates to be written.
    pub fn keep(&self, text: &str, tree: &Tree, started: SystemTime) -> Result<()> {
        let own = with_tail(&self.solution, "");
        let Some(tail) = text
            .strip_prefix(&own.traced.text)
            .filter(|_| tree.crates.iter().any(is_read))
        else {
            return Ok(());
        };
        let of_crates = tree
            .files
            .iter()
            .filter(|file| is_read(&tree.crates[file.of_crate]));
        let mut files: Vec<_> = of_crates.map(|file| file.path.clone()).collect();
        files.extend(tree.crates.iter().flat_map(|it| it.other_files.clone()));
        if Stamp::of(&files, None).has_changed_after(started) {
            return Ok(());
        }
        let files = files
            .iter()
            .map(|file| file.display().to_string())
            .collect();
        let mut recalled = CachedBundle {
            tail: tail.into(),
            files,
            names: names_in(tree),
            identity: 0,
        };
        recalled.identity = self.identity(&recalled);
        let body = recalled.serialize_bin();
        fs::create_dir_all(self.path.with_file_name(""))?;
        Ok(fs::write(
            &self.path,
            [&xxh3_128(&body).to_le_bytes()[..], &body].concat(),
        )?)
    }

    fn identity(&self, recalled: &CachedBundle) -> u128 {
        let workspace = self.request.workspace;
        let files = [
            fingerprint(&recalled.files),
            fingerprint(settings_files(workspace)),
        ];
        let lock = fs::read_to_string(workspace.root.join("Cargo.lock")).unwrap_or_default();
        let said = said_of(&self.solution, &recalled.names);
        xxh3_128(
            format!(
                "{} {files:?} {} {said:?}",
                self.settings,
                locked_packages(&lock)
            )
            .as_bytes(),
        )
    }
}

fn is_read(of_crate: &Crate) -> bool {
    matches!(of_crate.origin, Origin::Library | Origin::Published)
}

fn names_in(tree: &Tree) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for module in tree.modules.iter().filter(|module| module.of_crate != MAIN) {
        names.extend(module.names.keys().cloned());
    }
    for (id, of_crate) in tree.crates.iter().enumerate() {
        names.extend(
            of_crate
                .externs
                .keys()
                .chain(of_crate.macros.keys().filter(|_| id != MAIN))
                .cloned(),
        );
    }
    for (_, unit) in tree
        .units
        .iter()
        .enumerate()
        .filter(|(id, _)| tree.crate_of(*id) != MAIN)
    {
        match &unit.kind {
            UnitKind::Member(name) => names.extend([name.clone()]),
            UnitKind::Expanded { trait_members, .. }
            | UnitKind::Unexpanded { trait_members, .. } => names.extend(trait_members.clone()),
            _ => {}
        }
    }
    names
}

/// All of a solution that can bear on what is bundled: its imports, its conditions, and where and
/// how it says or defines any of `names`.
fn said_of(solution: &Tree, names: &BTreeSet<String>) -> BTreeSet<String> {
    let mut said = BTreeSet::new();
    for unit in &solution.units {
        let counts = |it: &&Mention| {
            it.is_import()
                || it
                    .segments
                    .iter()
                    .any(|segment| names.contains(&segment.name))
        };
        for mention in unit.mentions.iter().filter(counts) {
            let path: Vec<_> = mention.segments.iter().map(|it| &it.name).collect();
            let alias = match &mention.role {
                Usage::Import { binds, .. } | Usage::Crate { binds } => binds,
                _ => "",
            };
            let how = (
                std::mem::discriminant(&mention.role),
                mention.leading_colons.is_some(),
                mention.is_in_macro_call,
                mention.is_in_macro_rules,
            );
            said.insert(format!("{} {path:?} {alias} {how:?}", unit.module));
        }
    }
    for (id, module) in solution.modules.iter().enumerate() {
        let defined = module
            .names
            .keys()
            .filter(|name| names.contains(*name) || name.starts_with("bundled"));
        said.extend(defined.map(|name| format!("{id} has {name}")));
    }
    for file in &solution.files {
        said.extend(file.settings.iter().map(|setting| setting.text.clone()));
        said.extend(
            SEES_DROPS
                .iter()
                .filter(|word| file.text.contains(*word))
                .map(|word| word.to_string()),
        );
    }
    said
}
