//! Runs the pipeline, and again with more help from cargo where the plain way fails.

use super::compiler::Compiler;
use super::dependencies::Dependencies;
use super::migrate::migrate;
use super::request::{Request, refusal};
use super::review::Review;
use super::survey::{Survey, cfg_of_build_script, without_unused_imports};
use crate::model::{Failure, Judge, Pin, Program, Verdict};

use crate::steps::bundle::crates::{Choice, StandIns};
use crate::steps::bundle::expand::expand_item_macros;
use crate::steps::bundle::paths::move_paths;
use crate::steps::bundle::print::draft;
use crate::steps::bundle::prune::prune;
use crate::steps::bundle::scan::Loader;
use crate::steps::bundle::tree::{Crate, CrateId, MAIN, Tree};
use crate::steps::source::syntax::crates_named;
use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;

/// Parsing recurses as deep as the code nests, and typenum needs more than a thread's 2 MiB.
const STACK_BYTES: usize = 256 << 20;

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
    dependencies: Dependencies,
    /// Its files without their unused imports, once rustc has been asked.
    overrides: HashMap<PathBuf, String>,
    /// A hash of its files.
    version: u64,
}

pub fn export(request: &Request) -> Result<Export, Failure> {
    std::thread::scope(|scope| {
        let worker = std::thread::Builder::new().stack_size(STACK_BYTES);
        let bundling = worker.spawn_scoped(scope, || bundle(request))?;
        bundling.join().expect("bundling does not panic")
    })
}

fn bundle(request: &Request) -> Result<Export, Failure> {
    let (mut bundler, named) = Bundler::new(request)?;
    let with_stand_ins = Choice { judge: request.judge, stand_ins: StandIns::All };
    let is_plain = |name: &String| {
        bundler.dependencies.is_library(name)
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
    let mut exported = bundler.attempt(with_stand_ins);
    for stand_ins in [StandIns::ProconioAndItertools, StandIns::Proconio] {
        exported = exported.or_else(|_| bundler.attempt(Choice { stand_ins, ..with_stand_ins }));
    }
    exported
}

impl<'a> Bundler<'a> {
    /// Also returns the crates that the solution names.
    fn new(request: &'a Request<'a>) -> Result<(Self, BTreeSet<String>), Failure> {
        let own_edition = request.edition()?;
        let compiler = Compiler::find(
            request,
            request.judge.edition_for(own_edition.as_deref().unwrap_or("2021")),
        )?;
        let dependencies = Dependencies::of(request)?;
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
        let named = bundler.dependencies.complete(&tree);
        Ok((bundler, named))
    }

    fn survey(&self) -> Survey<'a> {
        Survey::new(self.request, &self.edition, &self.dependencies)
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
        let is_needed = |pin: &Pin| {
            self.dependencies.entry(&pin.name_in_code()).is_some() || reached.crates.len() > 1
        };
        self.compiler
            .provide(&Vec::from_iter(pins.iter().filter(|pin| is_needed(pin)).cloned()))?;
        migrate(&mut draft, &tree, &self.compiler)?;
        let review = Review { request: self.request, tree: &tree };
        let text = review.fitted(&draft)?;
        let compiled = self.compiler.compile(&text)?;
        let executable =
            compiled.map_err(|errors| review.compile_failure(errors, &draft, &self.compiler))?;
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
        if self.dependencies.are_all_supplied(choice) {
            for key in self.dependencies.listed.keys().filter(|key| !choice.judge_has(key)) {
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
