//! What stands against a bundle, in terms of the user's own files.

use super::compiler::Compiler;
use super::diagnostics::error_place;
use super::request::{Request, refusal};
use crate::model::{Failure, Judge, Label};
use crate::steps::build::Diagnostic;
use crate::steps::bundle::print::Draft;
use crate::steps::bundle::prune::Reached;
use crate::steps::bundle::tree::{CrateId, MAIN, Origin, Tree};
use crate::steps::source::syntax::{Mention, Role};
use crate::steps::source::syntax::{leaves, tokenize};

pub struct Review<'a> {
    pub request: &'a Request<'a>,
    pub tree: &'a Tree,
}

impl Review<'_> {
    pub fn refuse_obstacles(&self, reached: &Reached) -> Result<(), Failure> {
        let tree = self.tree;
        let refuse = |unit: usize, at, name: &str, obstacle: &str| {
            let file = &tree.files[tree.units[unit].file];
            Err(refusal(self.request.located(
                &file.path,
                &file.text,
                at,
                &format!("`{name}` cannot be bundled: {obstacle}"),
            )))
        };
        for (&id, &(unit, at)) in &reached.crates {
            if let Some(obstacle) = &tree.crates[id].obstacle {
                return refuse(unit, at, &tree.crates[id].name, obstacle);
            }
        }
        for (id, unit) in tree.units.iter().enumerate().filter(|(id, _)| reached.is_kept[*id]) {
            let asks_environment =
                |it: &&Mention| it.role == Role::Macro && it.segments[0].name == "env";
            let names_out_dir = || {
                let tokens = tokenize(&tree.files[unit.file].text[unit.range.clone()]);
                leaves(tokens.unwrap_or_default()).iter().any(|leaf| leaf == "\"OUT_DIR\"")
            };
            if let Some(call) = unit.mentions.iter().find(asks_environment)
                && names_out_dir()
            {
                let at = call.segments[0].range.start;
                return refuse(
                    id,
                    at,
                    &tree.crates[tree.crate_of(id)].name,
                    "it needs what its build script writes",
                );
            }
        }
        Ok(())
    }

    /// The user's library stays readable if it fits.
    pub fn fitted(&self, draft: &Draft) -> Result<String, Failure> {
        let tree = self.tree;
        let Judge { name, source_limit, .. } = self.request.judge;
        let (readable, _) = draft.finish(&|id| tree.crates[id].origin != Origin::Library);
        if readable.len() <= *source_limit {
            return Ok(readable);
        }
        let (text, mut sizes) = draft.finish(&|_| true);
        if text.len() <= *source_limit {
            return Ok(text);
        }
        sizes.sort_by_key(|&(_, size)| std::cmp::Reverse(size));
        let part = |&(id, size): &(CrateId, usize)| {
            format!(
                "{size:>7} {}\n",
                if id == MAIN { "the solution" } else { &tree.crates[id].name }
            )
        };
        let failure = refusal(format!(
            "it has {} bytes, and {name} takes at most {source_limit}",
            text.len()
        ));
        Err(failure.with(Label::Largest, &sizes.iter().take(5).map(part).collect::<String>()))
    }

    /// Places are known only in the text as it was before minifying, so that is compiled too.
    pub fn compile_failure(
        &self,
        errors: Vec<Diagnostic>,
        draft: &Draft,
        compiler: &Compiler,
    ) -> Failure {
        let bare = |error: &Diagnostic| {
            (!error.message.starts_with("aborting")).then(|| format!("{}\n", error.message))
        };
        let located = |error: &Diagnostic| {
            let span = error_place(error, &|file| file.ends_with("main.rs"))?;
            let (file, at) = draft.traced.origin(span.byte_start)?;
            let file = &self.tree.files[file];
            Some(self.request.located(&file.path, &file.text, at, &error.message))
        };
        let messages: Vec<_> = match compiler.compile(&draft.traced.text) {
            Ok(Err(traced)) => traced.iter().filter_map(|it| located(it).or(bare(it))).collect(),
            _ => errors.iter().filter_map(bare).collect(),
        };
        let setting = format!("rustc {}, edition {}", compiler.version, compiler.edition);
        self.request.compile_failure(&setting, messages.into_iter())
    }

    pub fn debug_prints(&self) -> Vec<String> {
        let tree = self.tree;
        let own = tree.units.iter().enumerate().filter(|(id, _)| tree.crate_of(*id) == MAIN);
        let calls =
            own.flat_map(|(_, unit)| unit.mentions.iter().map(move |mention| (unit, mention)));
        let prints = calls
            .filter(|(_, it)| it.role == Role::Macro && !it.is_in_macro_rules)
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
