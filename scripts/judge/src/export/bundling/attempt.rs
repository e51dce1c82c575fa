//! One pass of the pipeline: load, prune, join, carry over, fit, compile, and check portability.

use super::commission::Commission;
use super::compiler::Compiler;
use super::migrate::migrate;
use super::plan::{Contents, Plan, Setback};
use super::portability::Portability;
use super::review::Review;
use super::sources::Sources;
use crate::export::bundle::expand::find_hidden_items;
use crate::export::bundle::features::write_in_features;
use crate::export::bundle::paths::move_paths;
use crate::export::bundle::print::{Joined, draft};
use crate::export::bundle::prune::prune;
use crate::export::bundle::tree::{Origin, Tree};
use crate::judges::{Judge, Pin};
use crate::model::{Failure, Program};
use crate::source::syntax::crates_named;
use std::thread;

pub struct Export {
    pub text: String,
    pub program: Program,
    pub judge: &'static Judge,
    pub rustc: String,
    pub edition: &'static str,
    pub warnings: Vec<String>,
    /// What only the judge's compiler will see.
    pub unchecked: Vec<&'static str>,
}

pub struct Bundler<'a> {
    commission: &'a Commission<'a>,
    compiler: Compiler<'a>,
    pub sources: Sources<'a>,
}

impl<'a> Bundler<'a> {
    pub fn new(commission: &'a Commission<'a>) -> Result<Self, Failure> {
        let own_edition = commission.edition()?;
        let edition = commission
            .judge
            .edition_for(own_edition.as_deref().unwrap_or("2021"));
        let compiler = Compiler::find(commission, edition)?;
        let sources = Sources::new(commission, own_edition.unwrap_or(compiler.edition.into()))?;
        Ok(Self {
            commission,
            compiler,
            sources,
        })
    }

    pub fn attempt(&mut self, plan: &Plan) -> Result<Export, Setback> {
        let commission = self.commission;
        let (tree, mut draft) = self.draft(plan)?;
        self.compiler.provide(&self.judges_crates_in(&draft))?;
        let review = Review {
            commission,
            tree: &tree,
        };
        let mut warnings = review.debug_prints();
        warnings.extend(migrate(&mut draft, &review, &self.compiler, plan)?);
        let too_large = |failure| Setback {
            failure,
            next: plan.for_less_text(),
        };
        let text = review.fitted(&draft).map_err(too_large)?;

        let compiler = &self.compiler;
        let (compiled, newer_calls) = thread::scope(|scope| {
            let newer_calls = scope.spawn(|| compiler.newer_std_calls(&draft.traced.text));
            (
                compiler.compile(&text),
                newer_calls.join().expect("linting does not panic"),
            )
        });
        let executable = compiled?.map_err(|errors| Setback {
            next: plan.against(&errors, &self.contents(&tree, &draft)),
            failure: review.compile_failure(errors, &draft, compiler),
        })?;
        let unchecked = Portability {
            review: &review,
            draft: &draft,
        }
        .check(newer_calls)?;

        let files = tree.files.iter().map(|file| file.path.clone()).collect();
        Ok(Export {
            text,
            program: Program {
                source: commission.source.into(),
                files,
                executable,
                ..Program::default()
            },
            judge: commission.judge,
            rustc: compiler.version.clone(),
            edition: compiler.edition,
            warnings,
            unchecked,
        })
    }

    /// Loads, prunes and joins the sources.
    fn draft(&mut self, plan: &Plan) -> Result<(Tree, Joined), Failure> {
        let commission = self.commission;
        let mut tree = self.sources.load(plan, &self.compiler.host)?;
        find_hidden_items(&mut tree);
        let reached = prune(&tree);
        let written_in = write_in_features(&mut tree, &reached);
        let review = Review {
            commission,
            tree: &tree,
        };
        if let Some(obstacle) = review.obstacle(&reached).or(written_in.err()) {
            return Err(review.refuse(&obstacle));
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
            .filter_map(|name| self.commission.judge.crate_called(name));
        let is_listed = |pin: &Pin| {
            self.sources
                .dependencies
                .entry(&pin.name_in_code())
                .is_some()
        };
        pins.filter(|pin| is_listed(pin) || draft.parts.len() > 1)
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
