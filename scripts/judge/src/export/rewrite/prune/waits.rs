//! When a unit stays although no path names it.
//!
//! An `impl` of a trait stays once all that its header names does. That keeps `Drop`, `Deref`,
//! operators and blanket impls.

use crate::export::rewrite::names::{Lookup, Referent};
use crate::export::rewrite::tree::{CrateId, ModuleId, Pruning, Tree, UnitId, UnitKind};
use crate::source::syntax::{Mention, Usage};

const DEEPEST_ALIAS: usize = 8;

#[derive(Clone)]
pub enum Trigger<'a> {
    Kept(UnitId),
    Entered(CrateId),
    HasCode(ModuleId),
    /// Kept code says this name.
    Said(&'a str),
    /// Kept code says this where a method may stand.
    MemberSaid(&'a str),
    /// The same for any of these, in one module.
    MemberSaidIn(ModuleId, &'a [String]),
}

/// Units that are kept once all the conditions hold.
pub struct Wait<'a> {
    pub units: Vec<UnitId>,
    pub conditions: Vec<Trigger<'a>>,
    /// What a macro may then have brought into a module.
    pub handed_over: Vec<(Referent, ModuleId)>,
}

impl<'a> Wait<'a> {
    pub fn new(units: Vec<UnitId>, conditions: Vec<Trigger<'a>>) -> Self {
        Self {
            units,
            conditions,
            handed_over: Vec::new(),
        }
    }
}

/// Each set of conditions that is enough to keep a unit.
pub fn of_unit(tree: &Tree, id: UnitId) -> Vec<Vec<Trigger<'_>>> {
    let unit = &tree.units[id];
    let with_owner = Vec::from_iter(unit.owner.map(Trigger::Kept));
    let owner = unit.owner.map(|owner| (owner, &tree.units[owner].kind));
    match (&unit.kind, owner) {
        // Its members come from a macro, and may have any names.
        (
            UnitKind::Unnamed,
            Some((
                owner,
                UnitKind::Impl {
                    of_trait: None,
                    header,
                },
            )),
        ) => {
            vec![with_owner, needs(tree, header, owner, 0)]
        }
        (UnitKind::Unexpanded { macros, .. }, _)
            if tree.crates[tree.crate_of(id)].pruning == Pruning::Close =>
        {
            let rules = macros.iter().flat_map(|&used| &tree.units[used].mentions);
            let touched = unit.mentions.iter().chain(rules).flat_map(|mention| {
                let meanings = Lookup::new(tree).path(mention, id, unit.module);
                meanings.into_iter().filter_map(Referent::unit)
            });
            let types = touched.filter(|&it| {
                !matches!(
                    tree.units[it].kind,
                    UnitKind::Value | UnitKind::MacroRules { .. }
                )
            });
            let ways = types
                .map(Trigger::Kept)
                .chain([Trigger::HasCode(unit.module)]);
            ways.map(|condition| vec![condition]).collect()
        }
        (UnitKind::Unnamed | UnitKind::Unexpanded { .. }, _) => vec![with_owner],
        (UnitKind::Import, _) if tree.is_in_a_block(id) => vec![with_owner],
        (UnitKind::Impl { of_trait, header }, _) => {
            let by_header = of_trait.is_some().then(|| needs(tree, header, id, 0));
            by_header
                .into_iter()
                .chain(owner.map(|_| with_owner))
                .collect()
        }
        (UnitKind::Member(name), Some((owner, kind))) => {
            let mut conditions = match kind {
                UnitKind::Impl {
                    of_trait: None,
                    header,
                } => needs(tree, header, owner, 0),
                UnitKind::Impl {
                    of_trait: Some(path),
                    ..
                } if !is_pruned(tree, path, owner) => {
                    return vec![with_owner];
                }
                _ => with_owner,
            };
            conditions.push(Trigger::MemberSaid(name));
            vec![conditions]
        }
        _ => Vec::new(),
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
fn needs<'a>(tree: &Tree, header: &[Mention], home: UnitId, depth: usize) -> Vec<Trigger<'a>> {
    let mut needs_of_all = Vec::new();
    for mention in header
        .iter()
        .filter(|it| it.role == Usage::Plain && depth < DEEPEST_ALIAS)
    {
        let mut lookup = Lookup::new(tree);
        let mut meanings = lookup.path(mention, home, tree.units[home].module);
        meanings.dedup();
        // Such an import is taken to hold in its whole module, which it does not.
        if lookup.trail.iter().any(|&unit| tree.is_in_a_block(unit)) {
            continue;
        }
        match meanings[..] {
            [Referent::Unit(unit)] => match &tree.units[unit].kind {
                UnitKind::Alias(meant) => needs_of_all.extend(needs(tree, meant, unit, depth + 1)),
                UnitKind::Type | UnitKind::Trait(_) | UnitKind::Expanded { .. } => {
                    needs_of_all.push(Trigger::Kept(unit));
                }
                _ => needs_of_all.push(Trigger::Entered(tree.crate_of(unit))),
            },
            [Referent::Obstacle(other)] => needs_of_all.push(Trigger::Entered(other)),
            [] => needs_of_all.extend(lookup.last_crate.map(Trigger::Entered)),
            _ => {}
        }
    }
    needs_of_all
}
