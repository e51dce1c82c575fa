//! Finds the units that a solution reaches.
//!
//! A path keeps what it means. Methods are known by name alone, so one stays if its type does
//! and any kept code says its name. An `impl` stays once all that its header names does, which
//! keeps `Drop`, operators and blanket impls. A trait stays if it is in scope for kept code and
//! one of its methods is named, which keeps those that only steer the choice of a method.

use super::names::{Lookup, Meaning};
use super::tree::{CrateId, MAIN, ModuleId, Origin, Tree, UnitId, UnitKind};
use crate::steps::source::syntax::{Mention, Role};
use std::collections::{BTreeMap, HashSet};

pub struct Reached {
    pub is_kept: Vec<bool>,
    /// The crates that are in use, with the unit and the place that first named each.
    pub crates: BTreeMap<CrateId, (UnitId, usize)>,
}

struct Pruner<'a> {
    tree: &'a Tree,
    reached: Reached,
    open: Vec<UnitId>,
    member_names: HashSet<&'a str>,
    /// A macro's paths mean something else in each module that calls it.
    called_macros: HashSet<(UnitId, ModuleId)>,
    modules_with_code: HashSet<ModuleId>,
    waiting: Vec<Wait<'a>>,
}

/// Units that are kept once other units are, and any one of some members is named.
struct Wait<'a> {
    units: Vec<UnitId>,
    needs: Vec<UnitId>,
    members: Option<&'a [String]>,
}

pub fn prune(tree: &Tree) -> Reached {
    let reached = Reached { is_kept: vec![false; tree.units.len()], crates: BTreeMap::new() };
    let (open, waiting) = (Vec::new(), Vec::new());
    let mut pruner = Pruner {
        tree,
        reached,
        open,
        waiting,
        member_names: HashSet::new(),
        called_macros: HashSet::new(),
        modules_with_code: HashSet::new(),
    };
    pruner.enter_crate(MAIN, MAIN, 0);
    while !pruner.open.is_empty() {
        while let Some(unit) = pruner.open.pop() {
            pruner.visit(unit);
        }
        pruner.end_waits();
    }
    pruner.reached
}

impl<'a> Pruner<'a> {
    fn keep(&mut self, unit: UnitId) {
        if !std::mem::replace(&mut self.reached.is_kept[unit], true) {
            self.open.push(unit);
        }
    }

    fn end_waits(&mut self) {
        let is_over = |wait: &Wait| {
            let is_named = wait.members.is_none_or(|names| {
                names.iter().any(|name| self.member_names.contains(name.as_str()))
            });
            is_named && wait.needs.iter().all(|&unit| self.reached.is_kept[unit])
        };
        let (over, waiting): (Vec<_>, Vec<_>) =
            std::mem::take(&mut self.waiting).into_iter().partition(is_over);
        self.waiting = waiting;
        over.into_iter().flat_map(|wait| wait.units).for_each(|unit| self.keep(unit));
    }

    /// Sets up the units of a crate that no path names.
    fn enter_crate(&mut self, entered: CrateId, by: UnitId, at: usize) {
        if self.reached.crates.contains_key(&entered) {
            return;
        }
        self.reached.crates.insert(entered, (by, at));
        let tree = self.tree;
        for (id, unit) in tree.units.iter().enumerate().filter(|(id, _)| {
            tree.crate_of(*id) == entered && tree.crates[entered].obstacle.is_none()
        }) {
            match (&unit.kind, unit.owner) {
                (UnitKind::Disabled, _) => {}
                _ if entered == MAIN => self.keep(id),
                (UnitKind::Unnamed, None) => self.keep(id),
                (UnitKind::Unnamed, Some(owner)) => self.wait(id, vec![owner], None),
                (UnitKind::Import, Some(owner))
                    if !matches!(tree.units[owner].kind, UnitKind::Use(_)) =>
                {
                    self.wait(id, vec![owner], None)
                }
                (UnitKind::Impl { of_trait: Some(_), header }, _) => {
                    self.wait(id, self.needs(header, id, 0), None)
                }
                (UnitKind::Expanded { impls, .. }, _) => {
                    impls.iter().for_each(|header| self.wait(id, self.needs(header, id, 0), None))
                }
                (UnitKind::Member(name), Some(owner)) => match &tree.units[owner].kind {
                    UnitKind::Impl { of_trait: None, header } => self.wait(
                        id,
                        self.needs(header, owner, 0),
                        Some(std::slice::from_ref(name)),
                    ),
                    UnitKind::Impl { of_trait: Some(path), .. }
                        if !self.is_pruned_trait(path, owner) =>
                    {
                        self.wait(id, vec![owner], None)
                    }
                    _ => self.wait(id, vec![owner], Some(std::slice::from_ref(name))),
                },
                _ => {}
            }
            // An inherent `impl` whose members come from macros.
            if let (UnitKind::Unnamed, Some(UnitKind::Impl { of_trait: None, header })) =
                (&unit.kind, unit.owner.map(|owner| &tree.units[owner].kind))
            {
                self.wait(id, self.needs(header, id, 0), None);
            }
        }
    }

    fn wait(&mut self, unit: UnitId, needs: Vec<UnitId>, members: Option<&'a [String]>) {
        self.waiting.push(Wait { units: vec![unit], needs, members });
    }

    fn is_pruned_trait(&self, path: &Mention, home: UnitId) -> bool {
        let meanings = Lookup::new(self.tree).path(path, home, self.tree.units[home].module);
        meanings.iter().all(|meaning| matches!(*meaning, Meaning::Unit(unit) if matches!(self.tree.units[unit].kind, UnitKind::Trait(Some(_)))))
    }

    /// The types and traits without which an `impl` with this header cannot apply.
    fn needs(&self, header: &[Mention], home: UnitId, depth: usize) -> Vec<UnitId> {
        let mut needs = Vec::new();
        for mention in header.iter().filter(|mention| mention.role == Role::Plain && depth < 8) {
            let mut meanings =
                Lookup::new(self.tree).path(mention, home, self.tree.units[home].module);
            meanings.dedup();
            if let [Meaning::Unit(unit)] = meanings[..] {
                match &self.tree.units[unit].kind {
                    UnitKind::Alias(meant) => needs.extend(self.needs(meant, unit, depth + 1)),
                    UnitKind::Type | UnitKind::Trait(_) | UnitKind::Expanded { .. } => {
                        needs.push(unit)
                    }
                    _ => {}
                }
            }
        }
        needs
    }

    fn visit(&mut self, id: UnitId) {
        let unit = &self.tree.units[id];
        self.enter_crate(self.tree.crate_of(id), id, 0);
        unit.owner
            .into_iter()
            .chain(self.tree.modules[unit.module].parent.map(|(_, item)| item))
            .for_each(|outer| self.keep(outer));
        match &unit.kind {
            UnitKind::Module(_) | UnitKind::Use(_) => {}
            UnitKind::Import => self.mentions(&unit.mentions, id, unit.module),
            // Only its own crate's paths are known before it is called.
            UnitKind::MacroRules { .. } => {
                let absolute = unit.mentions.iter().filter(|it| {
                    self.tree.crate_of(id) == MAIN || it.segments[0].name.ends_with("crate")
                });
                absolute.for_each(|mention| {
                    self.mentions(std::slice::from_ref(mention), id, unit.module)
                });
            }
            kind => {
                self.open_scope(unit.module);
                self.mentions(&unit.mentions, id, unit.module);
                if let UnitKind::Expanded { expansion, .. } = kind {
                    self.mentions(expansion, id, unit.module);
                }
            }
        }
    }

    fn mentions(&mut self, mentions: &'a [Mention], home: UnitId, module: ModuleId) {
        let mut calls_a_macro = false;
        for mention in mentions {
            self.member_names.extend(member_names(mention));
            for unit in self.follow(mention, home, module) {
                self.keep(unit);
                if matches!(self.tree.units[unit].kind, UnitKind::MacroRules { .. }) {
                    calls_a_macro |=
                        self.tree.crates[self.tree.crate_of(unit)].origin != Origin::StandIn;
                    if may_call(mention) && self.called_macros.insert((unit, module)) {
                        self.mentions(&self.tree.units[unit].mentions, unit, module);
                    }
                }
            }
        }
        // A macro may call any name that it is given as a method.
        let given = mentions.iter().filter(|mention| calls_a_macro && mention.is_in_macro_call);
        self.member_names.extend(given.map(|mention| mention.segments[0].name.as_str()));
    }

    /// The units that a path may mean. Keeps the crates, modules and imports on the way there.
    fn follow(&mut self, mention: &Mention, home: UnitId, module: ModuleId) -> Vec<UnitId> {
        if mention.role == Role::Member {
            return Vec::new();
        }
        let (mut lookup, first) = (Lookup::new(self.tree), &mention.segments[0]);
        if let Some(other) = lookup.crate_named(mention, home, module) {
            self.enter_crate(other, home, first.range.start);
        }
        let mut units: Vec<_> =
            lookup.path(mention, home, module).into_iter().filter_map(Meaning::unit).collect();
        if mention.role == Role::Plain && may_call(mention) {
            units.extend(lookup.macros_in_sight(&first.name, home));
        }
        lookup.trail.into_iter().for_each(|unit| self.keep(unit));
        units
    }

    /// Keeps what may act in a module without being named: traits, and enums' variants.
    fn open_scope(&mut self, module: ModuleId) {
        if !self.modules_with_code.insert(module) {
            return;
        }
        let tree = self.tree;
        let (mut sources, mut seen) = (vec![(module, module, Vec::new())], HashSet::from([module]));
        while let Some((source, viewer, globs)) = sources.pop() {
            let units =
                tree.modules[source].names.values().flatten().chain(&tree.modules[source].globs);
            for &unit in units.filter(|&&unit| Lookup::new(tree).is_visible(unit, viewer)) {
                let is_glob = tree.modules[source].globs.contains(&unit);
                let is_in_a_block = tree.units[unit]
                    .owner
                    .is_some_and(|owner| !matches!(tree.units[owner].kind, UnitKind::Use(_)));
                let mut lookup = Lookup::new(tree);
                let meanings = lookup.follow(unit);
                let needs = Vec::from_iter(tree.units[unit].owner.filter(|_| is_in_a_block));
                let units = [globs.clone(), lookup.trail, vec![unit]].concat();
                for meaning in meanings {
                    let members = match meaning {
                        Meaning::Module(inner) if is_glob && seen.insert(inner) => {
                            sources.push((inner, source, units.clone()));
                            continue;
                        }
                        Meaning::Unit(_) | Meaning::Foreign if is_glob => None,
                        Meaning::Foreign if may_be_a_trait(&tree.units[unit].mentions) => None,
                        Meaning::Unit(found) => match &tree.units[found].kind {
                            UnitKind::Trait(names) => names.as_deref(),
                            UnitKind::Expanded { methods, .. } => Some(&methods[..]),
                            _ => continue,
                        },
                        _ => continue,
                    };
                    self.waiting.push(Wait { units: units.clone(), needs: needs.clone(), members });
                }
            }
        }
    }
}

/// The names in a path that may be those of methods or constants.
fn member_names(mention: &Mention) -> impl Iterator<Item = &str> {
    let skipped = match mention.role {
        Role::Member => 0,
        Role::Plain => 1,
        _ => mention.segments.len(),
    };
    mention.segments[skipped..].iter().map(|segment| segment.name.as_str())
}

/// A macro may be called by another that is given its bare name.
fn may_call(mention: &Mention) -> bool {
    mention.role == Role::Macro || (mention.is_in_macro_call && mention.segments.len() == 1)
}

/// Of std's items with a capital, the collections and cells are known to be no traits.
fn may_be_a_trait(import: &[Mention]) -> bool {
    let path = import.first().map_or(&[][..], |mention| &mention.segments);
    let is_type = path.iter().any(|segment| {
        ["collections", "cell", "rc", "sync", "marker", "mem", "vec"]
            .contains(&segment.name.as_str())
    });
    !is_type && path.last().is_some_and(|last| last.name.starts_with(char::is_uppercase))
}
