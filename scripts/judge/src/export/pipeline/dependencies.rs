//! The crates that a solution may use, and those of them that it names.

use super::request::BundleRequest;
use crate::build::{Package, dependencies_of};
use crate::export::rewrite::crates::PROCONIO;
use crate::export::rewrite::names::{Lookup, Referent};
use crate::export::rewrite::tree::{Tree, UnitId};
use crate::judges::Judge;
use crate::source::syntax::{Mention, Usage};
use anyhow::Result;
use std::collections::BTreeSet;
use toml::{Table, Value};

/// What may start a path without being a crate of the manifest.
const BUILT_IN: &str = "std core alloc crate self super clippy rustfmt bool char str f32 f64 \
    i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize";

#[derive(Default)]
pub struct Dependencies {
    /// The manifest's `[dependencies]`, and the problem's own `src/lib.rs`.
    pub listed: Table,
    /// Its `[features]` and `[target]`, which only cargo can work out.
    pub conditional: Table,
}

impl Dependencies {
    pub fn of(request: &BundleRequest) -> Result<Self> {
        let Some(problem) = request.problem else {
            return Ok(Self::default());
        };
        let mut listed = dependencies_of(request.workspace, problem)?;
        if problem.manifest.contains_key("lib") || problem.folder.join("src/lib.rs").is_file() {
            let path = problem.folder.display().to_string();
            listed.insert(problem.name.clone(), toml::toml! { path = path }.into());
        }
        Ok(Self {
            listed,
            conditional: Package::solution(problem).conditional_parts(),
        })
    }

    /// Returns the crates that the solution names, and adds the well-known ones that it lacks.
    pub fn complete(&mut self, solution: &Tree) -> BTreeSet<String> {
        let mut named = outside_names(solution);
        for name in &named {
            if let Some(pin) = Judge::well_known_crate(name).filter(|_| self.entry(name).is_none())
            {
                self.listed.insert(pin.package.into(), pin.requirement());
            }
        }
        // A library's own name may differ from its key in the manifest.
        let is_unexplained = |key: &String| {
            !named.contains(&key.replace('-', "_")) && Judge::well_known_crate(key).is_none()
        };
        let has_others = self.listed.keys().any(is_unexplained) || !self.conditional.is_empty();
        named.retain(|name| self.entry(name).is_some() || (has_others && may_be_a_crate(name)));
        named
    }

    /// The dependency that code calls by this name.
    pub fn entry(&self, name: &str) -> Option<&Value> {
        let well_known = Judge::well_known_crate(name).map(|pin| pin.package);
        let is_called = |key: &str| key.replace('-', "_") == name || Some(key) == well_known;
        self.listed
            .iter()
            .find(|(key, _)| is_called(key))
            .map(|(_, entry)| entry)
    }

    pub fn is_library(&self, name: &str) -> bool {
        self.entry(name)
            .is_some_and(|entry| entry.get("path").is_some())
    }

    /// Whether the judge or the stand-in supplies each of these, so that cargo need not be asked.
    pub fn are_supplied(&self, names: &BTreeSet<String>, judge: &Judge) -> bool {
        let is_published = |entry: &Value| {
            ["path", "git", "package"]
                .iter()
                .all(|key| entry.get(key).is_none())
        };
        let is_supplied = |name: &String| {
            self.entry(name).is_some_and(is_published)
                && (name == PROCONIO || judge.crate_called(name).is_some())
        };
        self.conditional.is_empty() && names.iter().all(is_supplied)
    }
}

fn may_be_a_crate(name: &str) -> bool {
    name.starts_with(char::is_lowercase) && !BUILT_IN.split(' ').any(|known| known == name)
}

/// The first names of the solution's paths that mean nothing in the solution itself.
fn outside_names(tree: &Tree) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for (id, unit) in tree.units.iter().enumerate() {
        let outside = unit
            .mentions
            .iter()
            .filter(|mention| starts_outside(tree, id, mention));
        names.extend(outside.map(|mention| mention.segments[0].name.clone()));
    }
    names
}

fn starts_outside(tree: &Tree, home: UnitId, mention: &Mention) -> bool {
    let is_bare =
        mention.segments.len() == 1 && matches!(mention.role, Usage::Plain | Usage::Macro);
    if is_bare || mention.role == Usage::Member {
        return false;
    }
    let name = &mention.segments[0].name;
    let module = tree.units[home].module;
    let mut lookup = Lookup::new(tree);
    let meanings = lookup.name(module, name, module);
    let is_own_module = meanings
        .iter()
        .any(|meaning| matches!(meaning, Referent::Module(_)));
    let others = lookup.trail.iter().filter(|&&unit| unit != home);
    let is_imported = others
        .filter_map(|&unit| tree.units[unit].mentions.first())
        .any(|import| {
            import.segments[0].name != *name && !matches!(import.role, Usage::Glob { .. })
        });
    mention.leading_colons.is_some() || !(is_own_module || is_imported)
}
