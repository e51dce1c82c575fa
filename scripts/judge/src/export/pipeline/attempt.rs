//! One pass of the pipeline: load, prune, join, carry over, fit, compile, and check portability.

use super::cache::BundleCache;
use super::compiler::Compiler;
use super::migrate::Migration;
use super::plan::{Contents, FailedAttempt, Plan};
use super::portability::Portability;
use super::refusals::Refusals;
use super::request::BundleRequest;
use super::sources::Sources;
use crate::export::rewrite::expand::find_hidden_items;
use crate::export::rewrite::features::write_in_features;
use crate::export::rewrite::paths::move_paths;
use crate::export::rewrite::print::{Joined, draft, with_tail};
use crate::export::rewrite::prune::prune;
use crate::export::rewrite::tree::{Origin, Tree};
use crate::judges::{Judge, Pin};
use crate::model::{Failure, Program};
use crate::source::syntax::crates_named;
use anyhow::Result;
use std::path::PathBuf;
use std::thread;
use std::time::SystemTime;

pub struct Export {
    pub text: String,
    pub program: Program,
    pub judge: &'static Judge,
    pub rustc: String,
    pub edition: &'static str,
    pub warnings: Vec<String>,
    /// Where the judge's edition is not known: those that it compiles in, if these are not all.
    pub only_editions: Option<Vec<&'static str>>,
    /// What only the judge's compiler will see.
    pub unchecked: Vec<&'static str>,
}

pub struct Bundler<'a> {
    pub request: &'a BundleRequest<'a>,
    pub compiler: Compiler<'a>,
    pub sources: Sources<'a>,
}

impl<'a> Bundler<'a> {
    pub fn new(request: &'a BundleRequest<'a>) -> Result<Self, Failure> {
        let own_edition = request.edition()?;
        let edition = request
            .judge
            .edition_for(own_edition.as_deref().unwrap_or("2021"));
        let compiler = Compiler::find(request, edition)?;
        let sources = Sources::new(request, own_edition.unwrap_or(compiler.edition.into()))?;
        Ok(Self {
            request,
            compiler,
            sources,
        })
    }

    /// With what was bundled last time, if that still holds. Anything but a plain error of the
    /// user's gives nothing, and is left to a whole attempt.
    pub fn attempt_by_recall(&mut self, cache: &BundleCache) -> Option<Result<Export, Failure>> {
        let recalled = cache.recall()?;
        let draft = with_tail(&cache.solution, &recalled.tail);
        let finished = self.finish(&cache.solution, draft, &Plan::default());
        match finished {
            Ok(mut export) => {
                export
                    .program
                    .files
                    .extend(recalled.files.iter().map(PathBuf::from));
                Some(Ok(export))
            }
            Err(failed) => failed
                .is_users_error(&recalled.names)
                .then_some(Err(failed.failure)),
        }
    }

    pub fn attempt(&mut self, plan: &Plan, cache: &BundleCache) -> Result<Export, FailedAttempt> {
        let started = SystemTime::now();
        let (tree, draft) = self.draft(plan)?;
        let export = self.finish(&tree, draft, plan)?;
        // A warning about a crate would not come again.
        let own_warnings = Refusals {
            request: self.request,
            tree: &tree,
        }
        .debug_prints();
        if export.warnings == own_warnings {
            cache.keep(&export.text, &tree, started).ok();
        }
        Ok(export)
    }

    /// Carries a draft over to the judge's edition, fits it, and compiles it.
    fn finish(
        &mut self,
        tree: &Tree,
        mut draft: Joined,
        plan: &Plan,
    ) -> Result<Export, FailedAttempt> {
        let request = self.request;
        self.compiler.provide(&self.judges_crates_in(&draft))?;
        let compiler = &self.compiler;
        let refusals = Refusals { request, tree };
        let mut warnings = refusals.debug_prints();
        warnings.extend(
            Migration {
                refusals: &refusals,
                compiler,
                plan,
            }
            .migrate(&mut draft)?,
        );
        let too_large = |failure: Failure| FailedAttempt {
            next: plan.for_less_text(),
            ..FailedAttempt::from(failure)
        };
        let text = refusals.fitted(&draft).map_err(too_large)?;

        let (compiled, (newer_calls, only_editions)) = thread::scope(|scope| {
            let others = scope.spawn(|| {
                (
                    compiler.newer_std_calls(&draft.traced.text),
                    self.only_editions(&text),
                )
            });
            (
                compiler.compile(&text),
                others.join().expect("linting does not panic"),
            )
        });
        let executable = compiled?.map_err(|errors| {
            let contents = self.contents(tree, &draft);
            FailedAttempt {
                next: plan.against(&errors, &contents),
                own_errors: errors
                    .iter()
                    .all(|it| !contents.is_in_a_crate(it))
                    .then(|| errors.clone()),
                failure: refusals.compile_failure(errors, &draft, compiler),
            }
        })?;
        let unchecked = Portability {
            refusals: &refusals,
            draft: &draft,
        }
        .check(newer_calls)?;
        let files = tree.files.iter().map(|file| file.path.clone()).collect();
        Ok(Export {
            text,
            program: Program {
                source: request.source.into(),
                files,
                executable,
                ..Program::default()
            },
            judge: request.judge,
            rustc: compiler.version.clone(),
            edition: compiler.edition,
            warnings,
            only_editions: only_editions?,
            unchecked,
        })
    }

    fn only_editions(&self, text: &str) -> Result<Option<Vec<&'static str>>> {
        let judge = self.request.judge;
        if !judge.has_unknown_edition() {
            return Ok(None);
        }
        let mut fitting = Vec::new();
        for &edition in judge.editions {
            if edition == self.compiler.edition
                || self.compiler.errors_in(text, edition)?.is_empty()
            {
                fitting.push(edition);
            }
        }
        Ok(Some(fitting).filter(|fitting| fitting != judge.editions))
    }

    /// Loads, prunes and joins the sources.
    fn draft(&mut self, plan: &Plan) -> Result<(Tree, Joined), Failure> {
        let request = self.request;
        let mut tree = self.sources.load(plan, &self.compiler.host)?;
        find_hidden_items(&mut tree);
        let reached = prune(&tree);
        let written_in = write_in_features(&mut tree, &reached);
        let refusals = Refusals {
            request,
            tree: &tree,
        };
        if let Some(obstacle) = refusals.obstacle(&reached).or(written_in.err()) {
            return Err(refusals.refuse(&obstacle));
        }
        let home = &self.sources.home;
        let additions = move_paths(&mut tree, &reached, home);
        let draft = draft(&tree, &reached, &additions, home, &plan.allowed_lints);
        Ok((tree, draft))
    }

    fn judges_crates_in(&self, draft: &Joined) -> Vec<Pin> {
        let names = crates_named(&draft.traced.text);
        let pins = names
            .iter()
            .filter_map(|name| self.request.judge.crate_called(name));
        let is_listed = |pin: &Pin| {
            self.sources
                .dependencies
                .entry(&pin.name_in_code())
                .is_some()
        };
        pins.filter(|pin| is_listed(pin) || draft.parts[0].1.end < draft.traced.text.len())
            .collect()
    }

    fn contents(&self, tree: &Tree, draft: &Joined) -> Contents {
        let crates = || draft.parts.iter().map(|&(id, _)| &tree.crates[id]);
        let mut published = crates().filter(|it| it.origin == Origin::Published);
        Contents {
            own_length: draft.parts[0].1.end,
            has_pruned_crate: crates().skip(1).any(|it| it.origin != Origin::StandIn),
            has_older_crate: published.any(|it| it.edition.as_str() < self.compiler.edition),
        }
    }
}
