//! Drops the imports that rustc cannot resolve, as templates leave them behind.
//!
//! Only the compiler knows whether `use a::b` names a crate, a module that a glob brought
//! in, or something that is newer than the judge's std.

use super::compiler::CompileError;
use super::edits::{Edits, parse, range};
use super::stand_ins;
use anyhow::Result;
use std::ops::Range;
use syn::UseTree;
use syn::visit::Visit;

/// Unresolved import, unresolved path, missing crate, unstable feature.
pub const CANNOT_IMPORT: [&str; 4] = ["E0432", "E0433", "E0463", "E0658"];
/// `use itertools;` beside our module of that name.
pub const DEFINED_TWICE: &str = "E0255";

pub struct Dropped {
    pub path: String,
    pub line: usize,
    /// The name that it bound, unless it is a glob.
    pub name: Option<String>,
}

pub struct Pruned {
    pub source: String,
    /// The same with a useless item in place of each dropped name. This compiles only if no
    /// use of the name has silently moved on to another item, from a glob or the prelude.
    pub decoy: String,
    pub dropped: Vec<Dropped>,
}

pub fn drop_failed(source: &str, errors: &[CompileError]) -> Result<Pruned> {
    let mut pruner = Pruner {
        source,
        errors,
        removed: Vec::new(),
        decoys: Edits::default(),
        dropped: Vec::new(),
    };
    pruner.visit_file(&parse(source)?);
    let Pruner { removed, mut decoys, dropped, .. } = pruner;
    let mut edits = Edits::default();
    for range in removed {
        edits.replace(range.clone(), "");
        decoys.replace(range, "");
    }
    Ok(Pruned { source: edits.apply(source), decoy: decoys.apply(source), dropped })
}

struct Pruner<'a> {
    source: &'a str,
    errors: &'a [CompileError],
    removed: Vec<Range<usize>>,
    decoys: Edits,
    dropped: Vec<Dropped>,
}

impl Pruner<'_> {
    /// An error's span ends on the segment that failed.
    fn has_error(&self, range: Range<usize>, codes: &[&str]) -> bool {
        self.errors.iter().any(|error| {
            codes.contains(&&*error.code)
                && error.ends.iter().any(|end| (range.start + 1..=range.end).contains(end))
        })
    }

    /// Removes the failed parts of a tree, and says whether nothing is left of it.
    fn prune(&mut self, tree: &UseTree, prefix: &str, failed: bool) -> bool {
        let (last, name) = match tree {
            UseTree::Path(path) => {
                let failed = failed || self.has_error(range(&path.ident), &CANNOT_IMPORT);
                return self.prune(&path.tree, &format!("{prefix}{}::", path.ident), failed);
            }
            UseTree::Group(group) => {
                let mut emptied = failed || !group.items.is_empty();
                for pair in group.items.pairs() {
                    let is_gone = self.prune(pair.value(), prefix, failed);
                    if is_gone {
                        let Range { start, end } = range(&pair);
                        self.removed
                            .push(start..end + usize::from(self.source[end..].starts_with(' ')));
                    }
                    emptied &= is_gone;
                }
                return emptied;
            }
            UseTree::Name(leaf) => (leaf.ident.to_string(), Some(leaf.ident.to_string())),
            UseTree::Rename(leaf) => (leaf.ident.to_string(), Some(leaf.rename.to_string())),
            UseTree::Glob(_) => ("*".into(), None),
        };
        let path = format!("{prefix}{last}");
        let library = path.trim_start_matches("crate::").trim_end_matches("::self");
        if stand_ins::named(library).is_some() && self.has_error(range(tree), &[DEFINED_TWICE]) {
            return true;
        }
        let failed = failed || self.has_error(range(tree), &CANNOT_IMPORT);
        if failed {
            self.record(path, name.filter(|name| name != "self" && name != "_"), range(tree).start);
        }
        failed
    }

    fn record(&mut self, path: String, name: Option<String>, at: usize) {
        let line = self.source[..at].matches('\n').count() + 1;
        self.dropped.push(Dropped { path, line, name });
    }
}

impl Visit<'_> for Pruner<'_> {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let known = self.dropped.len();
        if self.prune(&item.tree, "", false) {
            self.removed.push(range(item));
        }
        for name in self.dropped[known..].iter().filter_map(|dropped| dropped.name.as_ref()) {
            self.decoys.insert(range(item).start, format!("#[allow(warnings)] fn {name}(_: [(); 9]) {{}} #[allow(warnings)] mod {name} {{}} "));
        }
    }

    fn visit_item_extern_crate(&mut self, item: &syn::ItemExternCrate) {
        if self.has_error(range(item), &CANNOT_IMPORT) {
            self.removed.push(range(item));
            self.record(item.ident.to_string(), None, range(&item.ident).start);
        }
    }
}
