//! Finds and loads the solution, and each crate that a loaded one names.

use super::cargo_check::{CargoCheck, cfg_of_build_script};
use super::dependencies::Dependencies;
use super::plan::Plan;
use super::request::{BundleRequest, refusal};
use super::unused_imports;
use crate::build::BuildLog;
use crate::build::metadata::Metadata;
use crate::export::rewrite::crates::{PROCONIO, add_described, add_stand_in};
use crate::export::rewrite::scan::Loader;
use crate::export::rewrite::tree::{Crate, CrateId, MAIN, Origin, Pruning, Tree};
use crate::model::{Failure, Verdict};
use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;

pub struct Sources<'a> {
    request: &'a BundleRequest<'a>,
    /// The solution's own.
    edition: String,
    /// The path of the module that holds the crates.
    pub home: String,
    pub dependencies: Dependencies,
    /// The crates that the solution names.
    pub named: BTreeSet<String>,
    /// Its files without their unused imports, once rustc has been asked.
    overrides: HashMap<PathBuf, String>,
    /// A hash of its files.
    version: u64,
    metadata: Option<Metadata>,
    /// What cargo made of the solution as it is written.
    report: Option<BuildLog>,
}

impl<'a> Sources<'a> {
    pub fn new(request: &'a BundleRequest<'a>, edition: String) -> Result<Self, Failure> {
        let mut sources = Self {
            request,
            edition,
            home: "crate::bundled".into(),
            dependencies: Dependencies::of(request)?,
            named: BTreeSet::new(),
            overrides: HashMap::new(),
            version: 0,
            metadata: None,
            report: None,
        };
        let tree = sources.solution_alone()?;
        let all_text: String = tree.files.iter().map(|file| file.text.as_str()).collect();
        sources.version = xxhash_rust::xxh3::xxh3_64(all_text.as_bytes());
        while tree.modules[MAIN]
            .names
            .contains_key(sources.home.trim_start_matches("crate::"))
        {
            sources.home.push('_');
        }
        sources.named = sources.dependencies.complete(&tree);
        Ok(sources)
    }

    /// Whether it names a crate that is large or slow to load, and may be a template's leftover.
    pub fn names_an_unusual_crate(&self) -> bool {
        !self.named.iter().all(|name| {
            self.dependencies.is_library(name)
                || [PROCONIO, "itertools"].contains(&name.as_str())
                || self.request.judge.crate_called(name).is_some()
        })
    }

    /// Compiles the solution as it is written, and returns whether it loses any imports.
    pub fn drop_unused_imports(&mut self) -> Result<bool, Failure> {
        let solution = self.solution_alone()?;
        let overrides = unused_imports::removed(self.report()?, &solution)?;
        self.overrides = overrides;
        Ok(!self.overrides.is_empty())
    }

    /// Fails only if the solution does not compile as it is written.
    pub fn check(&mut self) -> Result<(), Failure> {
        match self.report() {
            Err(failure) if failure.verdict == Verdict::CompileError => Err(failure),
            _ => Ok(()),
        }
    }

    /// `host` is the platform that the crates are chosen for.
    pub fn load(&mut self, plan: &Plan, host: &str) -> Result<Tree, Failure> {
        let judge = self.request.judge;
        let mut tree = self.empty_tree();
        if !self.dependencies.are_supplied(&self.named, judge) {
            if self.metadata.is_none() {
                self.metadata = Some(self.cargo_check().metadata(host)?);
            }
            add_described(
                &mut tree,
                self.metadata.as_ref().expect("it was just set"),
                judge,
            );
        } else if !judge.has_package(PROCONIO) {
            add_stand_in(&mut tree, MAIN, PROCONIO);
        }
        for of_crate in &mut tree.crates {
            of_crate.pruning = match of_crate.origin {
                Origin::Solution if !plan.prunes_solution => Pruning::None,
                Origin::Library if plan.keeps_more => Pruning::None,
                Origin::Published if !plan.keeps_more => Pruning::Close,
                _ => Pruning::Careful,
            };
        }
        self.load_crate(&mut tree, MAIN).map_err(refusal)?;
        let mut next_unit = 0;
        while next_unit < tree.units.len() {
            let externs = &tree.crates[tree.crate_of(next_unit)].externs;
            let mentions = tree.units[next_unit].mentions.iter();
            let named = mentions.filter_map(|it| externs.get(&it.segments[0].name).copied());
            for id in Vec::from_iter(named) {
                self.load_dependency(&mut tree, id)?;
            }
            next_unit += 1;
        }
        Ok(tree)
    }

    fn load_dependency(&mut self, tree: &mut Tree, id: CrateId) -> Result<(), Failure> {
        let dependency = &mut tree.crates[id];
        if dependency.root.is_some() || dependency.obstacle.is_some() {
            return Ok(());
        }
        if dependency.has_build_script {
            dependency
                .cfg
                .extend(cfg_of_build_script(self.report()?, &dependency.package_id));
        }
        tree.crates[id].obstacle = self.load_crate(tree, id).err();
        Ok(())
    }

    fn load_crate(&self, tree: &mut Tree, of_crate: CrateId) -> Result<(), String> {
        let Self {
            request,
            home,
            overrides,
            ..
        } = self;
        let loaded = Loader {
            tree,
            judge: request.judge,
            home,
            overrides,
            of_crate,
        }
        .load();
        let root = format!("{}/", request.workspace.root.display());
        loaded.map_err(|error| format!("{error:#}").replace(&root, ""))
    }

    pub fn solution_alone(&self) -> Result<Tree, Failure> {
        let mut tree = self.empty_tree();
        self.load_crate(&mut tree, MAIN).map_err(refusal)?;
        Ok(tree)
    }

    fn empty_tree(&self) -> Tree {
        let source = self.request.source.into();
        let solution = Crate {
            source,
            edition: self.edition.clone(),
            ..Crate::default()
        };
        Tree {
            crates: vec![solution],
            ..Tree::default()
        }
    }

    fn report(&mut self) -> Result<&BuildLog, Failure> {
        let report = match self.report.take() {
            Some(report) => report,
            None => self.cargo_check().compile(self.version)?,
        };
        Ok(self.report.insert(report))
    }

    fn cargo_check(&self) -> CargoCheck<'a> {
        CargoCheck::new(self.request, &self.edition, &self.dependencies)
    }
}
