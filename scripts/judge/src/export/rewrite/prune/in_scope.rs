//! Keeps what affects a module just by being in scope there.
//!
//! After `use ext::*`, the call `x.len()` may go to a trait of `ext` that the code never names. If
//! that trait were left out, the call could still compile, and do something else.

use super::conditions::{Condition, Pending};
use super::pruner::Pruner;
use crate::export::rewrite::names::{Lookup, Referent};
use crate::export::rewrite::tree::{ModuleId, Tree, UnitId, UnitKind};
use crate::source::syntax::Mention;
use std::collections::HashSet;

/// The modules of std whose items are no traits with methods.
const WITHOUT_TRAITS: [&str; 7] = ["collections", "cell", "rc", "sync", "marker", "mem", "vec"];

impl<'a> Pruner<'a> {
    /// Goes through the items of `module` and of all that it imports by `*`. A trait among them is
    /// kept once the code of `user` uses the name of one of its methods.
    pub fn keep_traits_in_scope(&mut self, module: ModuleId, user: ModuleId) {
        if !self.searched_scopes.insert((module, user)) {
            return;
        }
        let tree = self.tree;
        // A module to go through, the module that imports from it, and the imports that lead there.
        let mut open = vec![(module, module, Vec::new())];
        let mut seen = HashSet::from([module]);
        while let Some((source, importer, imports)) = open.pop() {
            let own = &tree.modules[source];
            if own.has_unknown_items {
                self.pending.push(Pending::new(imports.clone(), Vec::new()));
            }
            for &unit in own.names.values().flatten().chain(&own.globs) {
                let mut lookup = Lookup::new(tree);
                if !lookup.is_visible(unit, importer) {
                    continue;
                }
                let meanings = lookup.follow(unit);
                let units = [imports.clone(), lookup.trail, vec![unit]].concat();
                let is_glob = own.globs.contains(&unit);
                for &meaning in meanings.iter().filter(|_| is_glob) {
                    if let Referent::Module(inner) = meaning
                        && seen.insert(inner)
                    {
                        open.push((inner, source, units.clone()));
                    }
                }
                // An import inside a function matters only if that function is kept.
                let function = tree.units[unit].owner.filter(|_| tree.is_in_a_block(unit));
                let mut ways = Vec::from_iter(
                    meanings
                        .iter()
                        .flat_map(|&it| ways_to_matter(tree, unit, is_glob, it, user)),
                );
                // What the user's own import means may be unknown, and then it is kept.
                if meanings.is_empty() && tree.crates[own.of_crate].origin.is_users() {
                    ways.push(Vec::new());
                }
                for mut conditions in ways {
                    conditions.extend(function.map(Condition::Kept));
                    self.pending.push(Pending::new(units.clone(), conditions));
                }
            }
        }
    }

    /// A macro may write `use module::*` into `receiver`, and looking up a name there will not see
    /// that. So each item of such a module is kept if its name occurs anywhere in kept code.
    pub fn import_by_macro(&mut self, meaning: Referent, receiver: ModuleId) {
        let tree = self.tree;
        let source = match meaning {
            Referent::Module(source) if self.macro_imports.insert((source, receiver)) => source,
            Referent::Unit(unit) if is_macro(tree, unit) => return self.call(unit, receiver),
            _ => return,
        };
        self.keep_traits_in_scope(source, receiver);
        for &glob in &tree.modules[source].globs {
            self.keep(glob);
            for inner in Lookup::new(tree).glob_sources(glob) {
                self.import_by_macro(Referent::Module(inner), receiver);
            }
        }
        for (name, units) in &tree.modules[source].names {
            for &unit in units {
                let meanings = Lookup::new(tree).follow(unit);
                self.pending.push(Pending {
                    units: vec![unit],
                    conditions: vec![Condition::NameUsed(name)],
                    macro_imports: meanings.into_iter().map(|it| (it, receiver)).collect(),
                });
            }
        }
    }
}

/// When an item or an import in scope matters to the code of `user`: if all the conditions of any
/// one list hold. So no list means never, and an empty list means always.
fn ways_to_matter<'a>(
    tree: &'a Tree,
    unit: UnitId,
    is_glob: bool,
    meaning: Referent,
    user: ModuleId,
) -> Vec<Vec<Condition<'a>>> {
    let always = vec![Vec::new()];
    let uses_one_of = |members: &'a [String]| vec![Condition::MemberUsedIn(user, members)];
    match meaning {
        // An enum's variants, or the items of a crate that is not bundled.
        Referent::Unit(_) | Referent::Foreign if is_glob => always,
        Referent::Foreign if may_be_a_trait(&tree.units[unit].mentions) => always,
        Referent::Unit(found) => match &tree.units[found].kind {
            UnitKind::Trait(None) => always,
            UnitKind::Trait(Some(members)) => vec![uses_one_of(members)],
            UnitKind::Expanded { trait_members, .. } => vec![uses_one_of(trait_members)],
            UnitKind::Unexpanded { trait_members, .. } => {
                vec![vec![Condition::Kept(found)], uses_one_of(trait_members)]
            }
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}

fn is_macro(tree: &Tree, unit: UnitId) -> bool {
    matches!(tree.units[unit].kind, UnitKind::MacroRules { .. })
}

fn may_be_a_trait(import: &[Mention]) -> bool {
    let path = import.first().map_or(&[][..], |mention| &mention.segments);
    let is_known_type = matches!(path, [first, second, ..]
        if ["std", "core", "alloc"].contains(&first.name.as_str())
            && WITHOUT_TRAITS.contains(&second.name.as_str()));
    !is_known_type
        && path
            .last()
            .is_some_and(|last| last.name.starts_with(char::is_uppercase))
}
