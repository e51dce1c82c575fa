//! Follows the paths of kept code until nothing more is reached.

use super::conditions::{Condition, Pending, conditions_to_keep};
use crate::export::rewrite::names::{Lookup, Referent};
use crate::export::rewrite::tree::{
    CrateId, MAIN, ModuleId, Origin, Pruning, Tree, UnitId, UnitKind,
};
use crate::source::syntax::{Mention, Usage};
use std::collections::{BTreeMap, HashMap, HashSet};

pub struct Reached {
    pub is_kept: Vec<bool>,
    /// The crates that are in use, with the unit and the place that first named each.
    pub crates: BTreeMap<CrateId, (UnitId, usize)>,
    /// Each macro with a module that calls it, where its paths mean something of their own.
    calls: HashSet<(UnitId, ModuleId)>,
}

impl Reached {
    pub fn callers(&self, tree: &Tree, called: UnitId) -> impl Iterator<Item = CrateId> {
        let calls = self.calls.iter().filter(move |(unit, _)| *unit == called);
        calls.map(|&(_, module)| tree.modules[module].of_crate)
    }
}

pub struct Pruner<'a> {
    pub tree: &'a Tree,
    reached: Reached,
    unvisited: Vec<UnitId>,
    /// Every name in kept code.
    names: HashSet<&'a str>,
    /// The names that may be those of methods, each with the modules that use it.
    member_names: HashMap<&'a str, HashSet<ModuleId>>,
    /// The calls for which all of the macro's rules have been read.
    read_macros: HashSet<(UnitId, ModuleId)>,
    /// Each module whose traits are in scope, with the module in which they are.
    pub searched_scopes: HashSet<(ModuleId, ModuleId)>,
    /// Each module whose items a macro may bring into another.
    pub macro_imports: HashSet<(ModuleId, ModuleId)>,
    pub pending: Vec<Pending<'a>>,
}

pub fn prune(tree: &Tree) -> Reached {
    let mut pruner = Pruner {
        tree,
        reached: Reached {
            is_kept: vec![false; tree.units.len()],
            crates: BTreeMap::new(),
            calls: HashSet::new(),
        },
        unvisited: Vec::new(),
        names: HashSet::new(),
        member_names: HashMap::new(),
        read_macros: HashSet::new(),
        searched_scopes: HashSet::new(),
        macro_imports: HashSet::new(),
        pending: Vec::new(),
    };
    pruner.enter_crate(MAIN, MAIN, 0);
    for &unit in tree.modules[MAIN].names.get("main").into_iter().flatten() {
        pruner.keep(unit);
    }
    loop {
        while let Some(unit) = pruner.unvisited.pop() {
            pruner.visit(unit);
        }
        if !pruner.keep_what_is_due() {
            return pruner.reached;
        }
    }
}

impl<'a> Pruner<'a> {
    pub fn keep(&mut self, unit: UnitId) {
        if !std::mem::replace(&mut self.reached.is_kept[unit], true) {
            self.unvisited.push(unit);
        }
    }

    /// Keeps the pending units whose conditions now hold. Returns whether there were any.
    fn keep_what_is_due(&mut self) -> bool {
        let pending = std::mem::take(&mut self.pending).into_iter();
        let (over, pending): (Vec<_>, Vec<_>) =
            pending.partition(|entry| entry.conditions.iter().all(|it| self.holds(it)));
        self.pending = pending;
        for entry in &over {
            entry.units.iter().for_each(|&unit| self.keep(unit));
            for &(meaning, receiver) in &entry.macro_imports {
                self.import_by_macro(meaning, receiver);
            }
        }
        !over.is_empty()
    }

    fn holds(&self, condition: &Condition) -> bool {
        match *condition {
            Condition::Kept(unit) => self.reached.is_kept[unit],
            Condition::CrateUsed(id) => self.reached.crates.contains_key(&id),
            Condition::HasCode(module) => self.searched_scopes.contains(&(module, module)),
            Condition::NameUsed(name) => self.names.contains(name),
            Condition::MemberUsed(name) => self.member_names.contains_key(name),
            Condition::MemberUsedIn(module, names) => names.iter().any(|name| {
                let users = self.member_names.get(name.as_str());
                users.is_some_and(|users| users.contains(&module))
            }),
        }
    }

    /// When a crate is first used, notes the conditions under which each of its units is kept unnamed.
    fn enter_crate(&mut self, entered: CrateId, by: UnitId, at: usize) {
        if self.reached.crates.contains_key(&entered) {
            return;
        }
        self.reached.crates.insert(entered, (by, at));
        let tree = self.tree;
        if tree.crates[entered].obstacle.is_some() {
            return;
        }
        for unit in (0..tree.units.len()).filter(|&unit| tree.crate_of(unit) == entered) {
            if matches!(tree.units[unit].kind, UnitKind::Disabled) {
                continue;
            } else if tree.crates[entered].pruning == Pruning::None {
                self.keep(unit);
            } else {
                let ways = conditions_to_keep(tree, unit).into_iter();
                self.pending
                    .extend(ways.map(|conditions| Pending::new(vec![unit], conditions)));
            }
        }
    }

    fn visit(&mut self, id: UnitId) {
        let tree = self.tree;
        let unit = &tree.units[id];
        self.enter_crate(tree.crate_of(id), id, 0);
        let module_item = tree.modules[unit.module].parent.map(|(_, item)| item);
        for outer in unit.owner.into_iter().chain(module_item) {
            self.keep(outer);
        }
        match &unit.kind {
            UnitKind::Module(_) | UnitKind::Use(_) => {}
            UnitKind::Import => {
                self.follow(&unit.mentions[0], id, unit.module);
            }
            UnitKind::MacroRules { .. } if tree.crate_of(id) == MAIN => self.call(id, unit.module),
            // The paths in a macro's rules are followed only once the macro is called.
            UnitKind::MacroRules { .. } => {}
            UnitKind::Expanded {
                mentions,
                exact_macros: Some(macros),
                ..
            } => {
                self.keep_traits_in_scope(unit.module, unit.module);
                self.follow(&unit.mentions[0], id, unit.module);
                for &used in macros {
                    self.keep(used);
                    self.reached.calls.insert((used, tree.units[used].module));
                }
                self.read(mentions, id, unit.module);
            }
            kind => {
                self.keep_traits_in_scope(unit.module, unit.module);
                self.read(&unit.mentions, id, unit.module);
                if let UnitKind::Expanded { mentions, .. } = kind {
                    self.read(mentions, id, unit.module);
                }
            }
        }
    }

    /// Keeps what some code needs. It stands in `home`, and is compiled in `module`.
    fn read(&mut self, mentions: &'a [Mention], home: UnitId, module: ModuleId) {
        let tree = self.tree;
        let mut calls_a_macro = false;
        let mut given = Vec::new();
        for mention in mentions {
            self.names
                .extend(mention.segments.iter().map(|segment| segment.name.as_str()));
            for name in member_names(mention) {
                self.member_names.entry(name).or_default().insert(module);
            }
            let meanings = self.follow(mention, home, module);
            for unit in meanings.iter().filter_map(|meaning| meaning.unit()) {
                if matches!(tree.units[unit].kind, UnitKind::MacroRules { .. }) && may_call(mention)
                {
                    calls_a_macro |= tree.crates[tree.crate_of(unit)].origin != Origin::StandIn;
                    self.call(unit, module);
                }
            }
            if mention.is_import() || mention.before_variable().is_some() {
                meanings
                    .iter()
                    .for_each(|&meaning| self.import_by_macro(meaning, module));
            } else if mention.is_in_macro_call {
                given.push((mention, meanings));
            }
        }
        // A macro may call any name that it is given as a method, or import from it.
        for (mention, meanings) in given.into_iter().filter(|_| calls_a_macro) {
            self.member_names
                .entry(&mention.segments[0].name)
                .or_default()
                .insert(module);
            if matches!(meanings[..], [Referent::Module(_)]) {
                self.import_by_macro(meanings[0], module);
            }
        }
    }

    pub fn call(&mut self, called: UnitId, module: ModuleId) {
        self.reached.calls.insert((called, module));
        if self.read_macros.insert((called, module)) {
            self.read(&self.tree.units[called].mentions, called, module);
        }
    }

    /// Keeps all that a path may mean, and the crates, modules and imports on the way there.
    fn follow(&mut self, mention: &Mention, home: UnitId, module: ModuleId) -> Vec<Referent> {
        if mention.role == Usage::Member {
            return Vec::new();
        }
        let known_start = mention.before_variable();
        let mention = known_start.as_ref().unwrap_or(mention);
        let first = &mention.segments[0];
        let mut lookup = Lookup::new(self.tree);
        if let Some(other) = lookup.crate_named(mention, home, module) {
            self.enter_crate(other, home, first.range.start);
        }
        let mut meanings = lookup.path(mention, home, module);
        if mention.role == Usage::Plain && mention.segments.len() == 1 && may_call(mention) {
            let macros = lookup.macros_in_sight(&first.name, home);
            meanings.extend(macros.into_iter().map(Referent::Unit));
        }
        for unit in meanings
            .iter()
            .filter_map(|it| it.unit())
            .chain(lookup.trail)
        {
            self.keep(unit);
        }
        meanings
    }
}

/// The names in a path that may be those of methods or constants.
fn member_names(mention: &Mention) -> impl Iterator<Item = &str> {
    let skipped = match mention.role {
        Usage::Member => 0,
        Usage::Plain => 1,
        _ => mention.segments.len(),
    };
    let last = &mention.segments[mention.segments.len() - 1];
    let writes = mention.role == Usage::Macro && last.name.starts_with("write");
    let names = mention.segments[skipped..]
        .iter()
        .map(|segment| segment.name.as_str());
    names.chain(writes.then_some("write_fmt"))
}

/// A macro may be called by another that is given its name.
fn may_call(mention: &Mention) -> bool {
    mention.role == Usage::Macro || mention.is_in_macro_call
}
