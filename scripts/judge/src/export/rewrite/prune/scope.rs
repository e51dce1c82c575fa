//! Keeps what may act in a module without a path that leads there.

use super::pruner::Pruner;
use super::waits::{Trigger, Wait};
use crate::export::rewrite::names::{Lookup, Referent};
use crate::export::rewrite::tree::{ModuleId, Tree, UnitId, UnitKind};
use crate::source::syntax::Mention;
use std::collections::HashSet;

/// The modules of std whose items are no traits with methods.
const WITHOUT_TRAITS: [&str; 7] = ["collections", "cell", "rc", "sync", "marker", "mem", "vec"];

impl<'a> Pruner<'a> {
    /// A trait in `module` stays if `user` names one of its methods: it may steer which one is called.
    /// So do enums' variants, and whatever comes from a macro that could not be expanded.
    pub fn open_scope(&mut self, module: ModuleId, user: ModuleId) {
        if !self.open_scopes.insert((module, user)) {
            return;
        }
        let tree = self.tree;
        let mut sources = vec![(module, module, Vec::new())];
        let mut seen = HashSet::from([module]);
        while let Some((source, viewer, globs)) = sources.pop() {
            let own = &tree.modules[source];
            if own.has_unknown_items {
                self.waiting.push(Wait::new(globs.clone(), Vec::new()));
            }
            for &unit in own.names.values().flatten().chain(&own.globs) {
                let mut lookup = Lookup::new(tree);
                if !lookup.is_visible(unit, viewer) {
                    continue;
                }
                let meanings = lookup.follow(unit);
                let units = [globs.clone(), lookup.trail, vec![unit]].concat();
                let block = tree.units[unit].owner.filter(|_| tree.is_in_a_block(unit));
                let mut wait = |condition: Option<Trigger<'a>>| {
                    let conditions = block.map(Trigger::Kept).into_iter().chain(condition);
                    self.waiting
                        .push(Wait::new(units.clone(), conditions.collect()));
                };
                let is_glob = own.globs.contains(&unit);
                let is_users = tree.crates[own.of_crate].origin.is_users();
                if meanings.is_empty() && is_users {
                    wait(None);
                }
                for meaning in meanings {
                    match meaning {
                        Referent::Module(inner) if is_glob && seen.insert(inner) => {
                            sources.push((inner, source, units.clone()));
                        }
                        Referent::Unit(_) | Referent::Foreign if is_glob => wait(None),
                        Referent::Foreign if may_be_a_trait(&tree.units[unit].mentions) => {
                            wait(None)
                        }
                        Referent::Unit(found) => match &tree.units[found].kind {
                            UnitKind::Trait(Some(members))
                            | UnitKind::Expanded {
                                trait_members: members,
                                ..
                            } => {
                                wait(Some(Trigger::MemberSaidIn(user, members)));
                            }
                            UnitKind::Trait(None) => wait(None),
                            UnitKind::Unexpanded { trait_members, .. } => {
                                wait(Some(Trigger::Kept(found)));
                                wait(Some(Trigger::MemberSaidIn(user, trait_members)));
                            }
                            _ => {}
                        },
                        _ => {}
                    }
                }
            }
        }
    }

    /// A macro imports this into `receiver`, where no lookup will find it. So of a module, all
    /// stays that kept code names anywhere.
    pub fn hand_over(&mut self, meaning: Referent, receiver: ModuleId) {
        let tree = self.tree;
        let source = match meaning {
            Referent::Module(source) if self.handed_over.insert((source, receiver)) => source,
            Referent::Unit(unit) if is_macro(tree, unit) => return self.call(unit, receiver),
            _ => return,
        };
        self.open_scope(source, receiver);
        for &glob in &tree.modules[source].globs {
            self.keep(glob);
            for inner in Lookup::new(tree).glob_sources(glob) {
                self.hand_over(Referent::Module(inner), receiver);
            }
        }
        for (name, units) in &tree.modules[source].names {
            for &unit in units {
                let meanings = Lookup::new(tree).follow(unit);
                self.waiting.push(Wait {
                    units: vec![unit],
                    conditions: vec![Trigger::Said(name)],
                    handed_over: meanings.into_iter().map(|it| (it, receiver)).collect(),
                });
            }
        }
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
