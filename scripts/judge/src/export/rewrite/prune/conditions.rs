//! The conditions under which a unit is kept although no path names it.
//!
//! For example, no code names `impl Drop for Stack`, but it runs wherever a `Stack` is used. So an
//! `impl` of a trait is kept as soon as the trait and the types in its header are.
use crate::export::rewrite::names::{Lookup, Referent};
use crate::export::rewrite::tree::{CrateId, ModuleId, Pruning, Tree, UnitId, UnitKind};
use crate::source::syntax::{Mention, Usage};

const DEEPEST_ALIAS: usize = 8;

#[derive(Clone)]
pub enum Condition<'a> {
    Kept(UnitId),
    CrateUsed(CrateId),
    /// Some function or type of this module is kept.
    HasCode(ModuleId),
    /// This name occurs anywhere in kept code.
    NameUsed(&'a str),
    /// It occurs as the name of a method or a constant, as in `x.name()` or `T::name`.
    MemberUsed(&'a str),
    /// One of these does so in the kept code of this module.
    MemberUsedIn(ModuleId, &'a [String]),
}

/// Units that are kept once all the conditions hold.
pub struct Pending<'a> {
    pub units: Vec<UnitId>,
    pub conditions: Vec<Condition<'a>>,
    /// What a macro may then import, and into which module.
    pub macro_imports: Vec<(Referent, ModuleId)>,
}

impl<'a> Pending<'a> {
    pub fn new(units: Vec<UnitId>, conditions: Vec<Condition<'a>>) -> Self {
        Self {
            units,
            conditions,
            macro_imports: Vec::new(),
        }
    }
}

/// The unit is kept if all the conditions of any one of these lists hold.
pub fn conditions_to_keep(tree: &Tree, id: UnitId) -> Vec<Vec<Condition<'_>>> {
    let unit = &tree.units[id];
    let with_owner = Vec::from_iter(unit.owner.map(Condition::Kept));
    // `impl Stack { … }`, if the unit is a part of one.
    let inherent_impl = unit.owner.and_then(|owner| match &tree.units[owner].kind {
        UnitKind::Impl {
            of_trait: None,
            header,
        } => Some(required_by(tree, header, owner, 0)),
        _ => None,
    });
    let prunes_macros = tree.crates[tree.crate_of(id)].pruning == Pruning::Close;
    match &unit.kind {
        // A macro among an impl's members may define methods of any name.
        UnitKind::Unnamed => [with_owner].into_iter().chain(inherent_impl).collect(),
        UnitKind::Unexpanded { macros, .. } if prunes_macros => of_macro_call(tree, id, macros),
        UnitKind::Unexpanded { .. } => vec![with_owner],
        UnitKind::Import if tree.is_in_a_block(id) => vec![with_owner],
        UnitKind::Impl { of_trait, header } => {
            let by_header = of_trait.is_some().then(|| required_by(tree, header, id, 0));
            let by_owner = unit.owner.map(|_| with_owner);
            by_header.into_iter().chain(by_owner).collect()
        }
        UnitKind::Member(name) => match unit.owner {
            Some(owner) if needs_all_members(tree, owner) => vec![with_owner],
            Some(_) => {
                let mut conditions = inherent_impl.unwrap_or(with_owner);
                conditions.push(Condition::MemberUsed(name));
                vec![conditions]
            }
            None => Vec::new(),
        },
        _ => Vec::new(),
    }
}

/// A call that could not be expanded may write an `impl` for any type or trait that it or its macros
/// name. So it is kept with any of these, and with any other code of its module.
fn of_macro_call<'a>(tree: &Tree, id: UnitId, macros: &[UnitId]) -> Vec<Vec<Condition<'a>>> {
    let unit = &tree.units[id];
    let in_rules = macros.iter().flat_map(|&used| &tree.units[used].mentions);
    let named = unit.mentions.iter().chain(in_rules).flat_map(|mention| {
        let meanings = Lookup::new(tree).path(mention, id, unit.module);
        meanings.into_iter().filter_map(Referent::unit)
    });
    let is_a_type = |&it: &UnitId| {
        !matches!(
            tree.units[it].kind,
            UnitKind::Value | UnitKind::MacroRules { .. }
        )
    };
    let conditions = named.filter(is_a_type).map(Condition::Kept);
    conditions
        .chain([Condition::HasCode(unit.module)])
        .map(|it| vec![it])
        .collect()
}

/// An `impl` of a trait that keeps all its methods, such as one of std's, must keep them too.
fn needs_all_members(tree: &Tree, owner: UnitId) -> bool {
    match &tree.units[owner].kind {
        UnitKind::Impl {
            of_trait: Some(path),
            ..
        } => !is_pruned(tree, path, owner),
        _ => false,
    }
}

/// Whether a trait loses the members that nothing names.
fn is_pruned(tree: &Tree, path: &Mention, home: UnitId) -> bool {
    let meanings = Lookup::new(tree).path(path, home, tree.units[home].module);
    let lists_its_members = |meaning: &Referent| {
        meaning
            .unit()
            .is_some_and(|unit| matches!(tree.units[unit].kind, UnitKind::Trait(Some(_))))
    };
    !meanings.is_empty() && meanings.iter().all(lists_its_members)
}

/// The types, traits and crates without which an `impl` with this header cannot apply.
fn required_by<'a>(
    tree: &Tree,
    header: &[Mention],
    home: UnitId,
    depth: usize,
) -> Vec<Condition<'a>> {
    let mut required = Vec::new();
    for mention in header
        .iter()
        .filter(|it| it.role == Usage::Plain && depth < DEEPEST_ALIAS)
    {
        let mut lookup = Lookup::new(tree);
        let mut meanings = lookup.path(mention, home, tree.units[home].module);
        meanings.dedup();
        // A `use` inside a function is looked up as if it held in the whole module, so the name
        // may really mean something else. Then it must not be required.
        if lookup.trail.iter().any(|&unit| tree.is_in_a_block(unit)) {
            continue;
        }
        match meanings[..] {
            [Referent::Unit(unit)] => match &tree.units[unit].kind {
                UnitKind::Alias(meant) => {
                    required.extend(required_by(tree, meant, unit, depth + 1))
                }
                UnitKind::Type | UnitKind::Trait(_) | UnitKind::Expanded { .. } => {
                    required.push(Condition::Kept(unit));
                }
                _ => required.push(Condition::CrateUsed(tree.crate_of(unit))),
            },
            [Referent::Obstacle(other)] => required.push(Condition::CrateUsed(other)),
            [] => required.extend(lookup.last_crate.map(Condition::CrateUsed)),
            _ => {}
        }
    }
    required
}
