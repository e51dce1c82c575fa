//! What stands against a bundle, in terms of the user's own files.

use super::compiler::Compiler;
use super::diagnostics::error_place;
use super::request::{BundleRequest, refusal};
use crate::build::Diagnostic;
use crate::export::rewrite::print::Joined;
use crate::export::rewrite::prune::Reached;
use crate::export::rewrite::tree::{CrateId, MAIN, Obstacle, Origin, Tree};
use crate::judges::Judge;
use crate::model::{Failure, Label};
use crate::source::syntax::{Mention, Usage, leaves, tokenize};

pub struct Refusals<'a> {
    pub request: &'a BundleRequest<'a>,
    pub tree: &'a Tree,
}

impl Refusals<'_> {
    /// The first thing that is reached and cannot be bundled.
    pub fn obstacle(&self, reached: &Reached) -> Option<Obstacle> {
        let tree = self.tree;
        for (&of_crate, &(unit, at)) in &reached.crates {
            if let Some(reason) = tree.crates[of_crate].obstacle.clone() {
                return Some(Obstacle {
                    file: tree.units[unit].file,
                    at,
                    of_crate,
                    reason,
                });
            }
        }
        let kept = tree
            .units
            .iter()
            .enumerate()
            .filter(|(id, _)| reached.is_kept[*id]);
        for (id, unit) in kept {
            let asks_environment =
                |it: &&Mention| it.role == Usage::Macro && it.segments[0].name == "env";
            let Some(call) = unit.mentions.iter().find(asks_environment) else {
                continue;
            };
            let tokens = tokenize(&tree.files[unit.file].text[unit.range.clone()]);
            if leaves(tokens.unwrap_or_default())
                .iter()
                .any(|leaf| leaf == "\"OUT_DIR\"")
            {
                return Some(Obstacle {
                    file: unit.file,
                    at: call.segments[0].range.start,
                    of_crate: tree.crate_of(id),
                    reason: "it needs what its build script writes".into(),
                });
            }
        }
        None
    }

    pub fn refuse(&self, obstacle: &Obstacle) -> Failure {
        let file = &self.tree.files[obstacle.file];
        let name = self.name_of(obstacle.of_crate);
        let message = format!("`{name}` cannot be bundled: {}", obstacle.reason);
        refusal(
            self.request
                .located(&file.path, &file.text, obstacle.at, &message),
        )
    }

    /// A message about a byte of the draft, with the user's own file and line.
    pub fn located(&self, draft: &Joined, at: usize, message: &str) -> Option<String> {
        let (file, at) = draft.traced.origin(at)?;
        let file = &self.tree.files[file];
        Some(self.request.located(&file.path, &file.text, at, message))
    }

    fn name_of(&self, id: CrateId) -> &str {
        if id == MAIN {
            "the solution"
        } else {
            &self.tree.crates[id].name
        }
    }

    /// The user's library stays readable if it fits.
    pub fn fitted(&self, draft: &Joined) -> Result<String, Failure> {
        let tree = self.tree;
        let Judge {
            name, source_limit, ..
        } = self.request.judge;
        let (readable, _) = draft.finish(&|id| tree.crates[id].origin != Origin::Library);
        if readable.len() <= *source_limit {
            return Ok(readable);
        }
        let (text, mut sizes) = draft.finish(&|_| true);
        if text.len() <= *source_limit {
            return Ok(text);
        }
        sizes.sort_by_key(|&(_, size)| std::cmp::Reverse(size));
        let part = |&(id, size): &(CrateId, usize)| format!("{size:>7} {}\n", self.name_of(id));
        let failure = refusal(format!(
            "it has {} bytes, and {name} takes at most {source_limit}",
            text.len()
        ));
        Err(failure.with(
            Label::Largest,
            &sizes.iter().take(5).map(part).collect::<String>(),
        ))
    }

    /// Places in minified code are known only once the text from before is compiled too.
    pub fn compile_failure(
        &self,
        errors: Vec<Diagnostic>,
        draft: &Joined,
        compiler: &Compiler,
    ) -> Failure {
        let bare = |error: &Diagnostic| {
            (!error.message.starts_with("aborting")).then(|| format!("{}\n", error.message))
        };
        let place = |error: &Diagnostic| {
            error_place(error, &|file| file.ends_with("main.rs")).map(|span| span.byte_start)
        };
        let located = |error: &Diagnostic| {
            let located = place(error).and_then(|at| self.located(draft, at, &error.message));
            located.or(bare(error))
        };
        let are_own = errors
            .iter()
            .filter_map(place)
            .all(|at| draft.crate_at(at) == Some(MAIN));
        let messages: Vec<_> = if are_own {
            errors.iter().filter_map(located).collect()
        } else if let Ok(Err(traced)) = compiler.compile(&draft.traced.text) {
            traced.iter().filter_map(located).collect()
        } else {
            errors.iter().filter_map(bare).collect()
        };
        let setting = format!("rustc {}, edition {}", compiler.version, compiler.edition);
        self.request.compile_failure(&setting, messages.into_iter())
    }

    pub fn debug_prints(&self) -> Vec<String> {
        let tree = self.tree;
        let own = tree
            .units
            .iter()
            .enumerate()
            .filter(|(id, _)| tree.crate_of(*id) == MAIN);
        let calls =
            own.flat_map(|(_, unit)| unit.mentions.iter().map(move |mention| (unit, mention)));
        let prints = calls
            .filter(|(unit, _)| !unit.range.is_empty())
            .filter(|(_, it)| it.role == Usage::Macro && !it.is_in_macro_rules)
            .filter_map(|(unit, mention)| {
                let name = mention
                    .segments
                    .last()
                    .map(|last| last.name.as_str())
                    .filter(|name| ["dbg", "eprint", "eprintln"].contains(name))?;
                let file = self.request.workspace.show(&tree.files[unit.file].path);
                Some(format!(
                    "{name}! is left in {file}, line {}, and takes time on the judge",
                    mention.line
                ))
            });
        prints.collect()
    }
}
