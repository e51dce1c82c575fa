//! Runs the pipeline, and again with more help from cargo where the plain way fails.

use super::compiler::Compiler;
use super::crates::Choice;
use super::expand::expand_item_macros;
use super::migrate::migrate;
use super::names::{Lookup, Meaning};
use super::paths::move_paths;
use super::print::draft;
use super::prune::prune;
use super::request::{Request, refusal};
use super::review::Review;
use super::scan::Loader;
use super::survey::{Survey, cfg_of_build_script, without_unused_imports};
use super::tree::{Crate, CrateId, MAIN, Tree};
use crate::steps::build::{dependencies_of, edition_of};
use crate::steps::source::{Role, crates_named};
use crate::words::{Failure, Judge, Label, Pin, Program, Verdict};
use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;

pub struct Export {
    pub text: String,
    pub program: Program,
    pub judge: &'static Judge,
    pub rustc: String,
    pub edition: &'static str,
    pub warnings: Vec<String>,
}

struct Bundler<'a> {
    request: &'a Request<'a>,
    compiler: Compiler<'a>,
    /// The solution's own.
    edition: String,
    /// The path of the module that holds the crates.
    home: String,
    /// Its dependencies, and the well-known crates that it names without having them.
    dependencies: toml::Table,
    /// Its files without their unused imports, once rustc has been asked.
    overrides: HashMap<PathBuf, String>,
    /// A hash of its files.
    version: u64,
}

pub fn export(request: &Request) -> Result<Export, Failure> {
    let (mut bundler, named) = Bundler::new(request)?;
    let with_stand_ins = Choice { judge: request.judge, prefers_source: false };
    let is_plain = |name: &String| {
        let is_library = bundler.entry(name).is_some_and(|(_, entry)| entry.get("path").is_some());
        is_library
            || ["proconio", "itertools"].contains(&name.as_str())
            || request.judge.crate_called(name).is_some()
    };
    let mut first_failure = None;
    if named.iter().all(is_plain) {
        match bundler.attempt(with_stand_ins) {
            Err(failure) if failure.verdict == Verdict::CompileError && !named.is_empty() => {
                first_failure = Some(failure)
            }
            done => return done,
        }
    }
    match (bundler.survey().compile(bundler.version), first_failure) {
        (Ok(report), _) => bundler.overrides = without_unused_imports(&report)?,
        (Err(failure), Some(first)) if failure.verdict == Verdict::Error => return Err(first),
        (Err(failure), _) => return Err(failure),
    }
    bundler.attempt(with_stand_ins).or_else(|failure| {
        match bundler.attempt(Choice { prefers_source: true, ..with_stand_ins }) {
            Err(other) if other.detail(Label::Largest).is_none() => Err(failure),
            from_source => from_source,
        }
    })
}

impl<'a> Bundler<'a> {
    /// Also returns the crates that the solution names.
    fn new(request: &'a Request<'a>) -> Result<(Self, BTreeSet<String>), Failure> {
        let own_edition =
            request.problem.map(|problem| edition_of(request.workspace, problem)).transpose()?;
        let compiler = Compiler::find(
            request,
            request.judge.edition_for(own_edition.as_deref().unwrap_or("2021")),
        )?;
        let dependencies = request
            .problem
            .map(|problem| dependencies_of(request.workspace, problem))
            .transpose()?
            .unwrap_or_default();
        let edition = own_edition.unwrap_or(compiler.edition.into());
        let mut bundler = Self {
            request,
            compiler,
            edition,
            home: "crate::bundled".into(),
            dependencies,
            overrides: HashMap::new(),
            version: 0,
        };
        let tree = bundler.load_solution(Tree::default())?;
        let all_text: String = tree.files.iter().map(|file| file.text.as_str()).collect();
        bundler.version = xxhash_rust::xxh3::xxh3_64(all_text.as_bytes());
        while tree.modules[MAIN].names.contains_key(bundler.home.trim_start_matches("crate::")) {
            bundler.home.push('_');
        }
        let mut named = outside_names(&tree);
        for pin in named
            .iter()
            .filter(|name| bundler.entry(name).is_none())
            .filter_map(|name| Judge::well_known_crate(name))
            .collect::<Vec<_>>()
        {
            bundler.dependencies.insert(pin.package.into(), pin.requirement());
        }
        // A library's own name may differ from its key in the manifest.
        let has_others = bundler.dependencies.keys().any(|key| {
            !named.contains(&key.replace('-', "_")) && Judge::well_known_crate(key).is_none()
        });
        named.retain(|name| {
            bundler.entry(name).is_some()
                || (has_others && name.starts_with(char::is_lowercase) && !is_built_in(name))
        });
        Ok((bundler, named))
    }

    /// The dependency that code calls by this name: its package, and its entry.
    fn entry(&self, name: &str) -> Option<(&str, &toml::Value)> {
        let is_called = |key: &str| {
            key.replace('-', "_") == name
                || Judge::well_known_crate(name).is_some_and(|pin| pin.package == key)
        };
        let (key, entry) = self.dependencies.iter().find(|(key, _)| is_called(key))?;
        Some((entry.get("package").and_then(toml::Value::as_str).unwrap_or(key), entry))
    }

    fn survey(&self) -> Survey<'a> {
        Survey::new(self.request, &self.edition, self.dependencies.clone())
    }

    fn attempt(&mut self, choice: Choice) -> Result<Export, Failure> {
        let mut tree = self.load(choice)?;
        expand_item_macros(&mut tree);
        let reached = prune(&tree);
        Review { request: self.request, tree: &tree }.refuse_obstacles(&reached)?;
        let additions = move_paths(&mut tree, &reached, &self.home);
        let mut draft = draft(&tree, &reached, &additions, &self.home);
        let pins: Vec<Pin> = crates_named(&draft.traced.text)
            .iter()
            .filter_map(|name| self.request.judge.crate_called(name))
            .collect();
        let is_needed =
            |pin: &Pin| self.entry(&pin.name_in_code()).is_some() || reached.crates.len() > 1;
        self.compiler
            .provide(&Vec::from_iter(pins.iter().filter(|pin| is_needed(pin)).cloned()))?;
        migrate(&mut draft, &tree, &self.compiler)?;
        let review = Review { request: self.request, tree: &tree };
        let text = review.fitted(&draft)?;
        let Ok(executable) = self.compiler.compile(&text)? else {
            return Err(review.compile_failure(&draft, &self.compiler));
        };
        let files = tree.files.iter().map(|file| file.path.clone()).collect();
        let program =
            Program { source: self.request.source.into(), files, executable, ..Program::default() };
        let (judge, rustc, edition) =
            (self.request.judge, self.compiler.version.clone(), self.compiler.edition);
        Ok(Export { text, program, judge, rustc, edition, warnings: review.debug_prints() })
    }

    fn load_solution(&self, mut tree: Tree) -> Result<Tree, Failure> {
        if tree.crates.is_empty() {
            tree.crates.push(self.solution_crate());
        }
        self.loader(&mut tree, MAIN).load().map_err(|error| refusal(self.shortened(&error)))?;
        Ok(tree)
    }

    fn solution_crate(&self) -> Crate {
        Crate {
            source: self.request.source.into(),
            edition: self.edition.clone(),
            ..Crate::default()
        }
    }

    fn loader<'t>(&'t self, tree: &'t mut Tree, of_crate: CrateId) -> Loader<'t> {
        Loader {
            tree,
            judge: self.request.judge,
            home: &self.home,
            overrides: &self.overrides,
            of_crate,
        }
    }

    /// Loads the solution, and each crate that a loaded one names.
    fn load(&self, choice: Choice) -> Result<Tree, Failure> {
        let mut tree = Tree { crates: vec![self.solution_crate()], ..Tree::default() };
        let is_simple = |(key, entry): (&String, &toml::Value)| {
            let is_published =
                ["path", "git", "package"].iter().all(|field| entry.get(field).is_none());
            is_published && (choice.judge_has(key) || choice.has_stand_in(key))
        };
        let has_features =
            self.request.problem.is_some_and(|problem| problem.manifest.contains_key("features"));
        if self.dependencies.iter().all(is_simple) && !has_features {
            for key in self.dependencies.keys().filter(|key| !choice.judge_has(key)) {
                choice.add_stand_in(&mut tree, MAIN, &key.replace('-', "_"), key);
            }
        } else {
            choice.add_described(&mut tree, &self.survey().metadata(&self.compiler.host)?);
        }
        let (mut tree, mut next_unit, mut built) = (self.load_solution(tree)?, 0, None);
        while next_unit < tree.units.len() {
            let externs = &tree.crates[tree.crate_of(next_unit)].externs;
            let named: Vec<_> = tree.units[next_unit]
                .mentions
                .iter()
                .filter_map(|it| externs.get(&it.segments[0].name).copied())
                .collect();
            for id in named {
                if tree.crates[id].root.is_some() || tree.crates[id].obstacle.is_some() {
                    continue;
                } else if tree.crates[id].has_build_script {
                    let report =
                        built.take().map_or_else(|| self.survey().compile(self.version), Ok)?;
                    let cfg =
                        cfg_of_build_script(built.insert(report), &tree.crates[id].package_id);
                    tree.crates[id].cfg.extend(cfg);
                }
                tree.crates[id].obstacle =
                    self.loader(&mut tree, id).load().err().map(|error| self.shortened(&error));
            }
            next_unit += 1;
        }
        Ok(tree)
    }

    fn shortened(&self, error: &anyhow::Error) -> String {
        format!("{error:#}").replace(&format!("{}/", self.request.workspace.root.display()), "")
    }
}

/// The first names of the solution's paths that mean nothing in the solution itself.
fn outside_names(tree: &Tree) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for (id, unit) in tree.units.iter().enumerate() {
        for mention in unit.mentions.iter().filter(|it| {
            it.role != Role::Member
                && (it.segments.len() > 1 || !matches!(it.role, Role::Plain | Role::Macro))
        }) {
            let (name, mut lookup) = (&mention.segments[0].name, Lookup::new(tree));
            let is_own = lookup
                .name(unit.module, name, unit.module)
                .iter()
                .any(|meaning| matches!(meaning, Meaning::Module(_)));
            let imports = lookup
                .trail
                .iter()
                .filter(|&&other| other != id)
                .filter_map(|&other| tree.units[other].mentions.first());
            let is_imported = imports.into_iter().any(|import| {
                import.segments[0].name != *name && !matches!(import.role, Role::Glob { .. })
            });
            names.extend(
                (mention.leading_colons.is_some() || !(is_own || is_imported))
                    .then(|| name.clone()),
            );
        }
    }
    names
}

fn is_built_in(name: &str) -> bool {
    let is_number = name.len() <= 5
        && name.starts_with(['u', 'i', 'f'])
        && (name.ends_with("size") || name[1..].parse::<u8>().is_ok());
    is_number
        || [
            "std", "core", "alloc", "crate", "self", "super", "char", "str", "bool", "clippy",
            "rustfmt",
        ]
        .contains(&name)
}
