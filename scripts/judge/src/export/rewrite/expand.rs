//! Learns what is defined out of plain sight: by macros that stand for items, and by `impl`s
//! inside functions. The bundle keeps the call or the function, never an expansion.

use super::definitions::{Definitions, macros_meant};
use super::items::{header_of, plain_name};
use super::tree::{Pruning, Tree, Unit, UnitId, UnitKind};
use crate::source::syntax::{Mention, Usage, leaves, mentions};
use quote::ToTokens;
use std::collections::BTreeSet;
use std::ops::Range;
use syn::{ImplItem, Item, ItemImpl};

pub fn find_hidden_items(tree: &mut Tree) {
    for unit in 0..tree.units.len() {
        if let UnitKind::MacroCall(call) = &tree.units[unit].kind {
            expand_call(tree, unit, &call.clone());
        }
        let items = std::mem::take(&mut tree.units[unit].inner_items);
        find_inner_impls(tree, unit, items);
    }
    tree.glob_sources.borrow_mut().clear();
}

fn expand_call(tree: &mut Tree, unit: UnitId, call: &syn::Macro) {
    let mut definitions = Definitions::default();
    let names = match definitions.add_call(tree, unit, call) {
        Some(()) => note_expansion(tree, unit, definitions),
        None => guess_expansion(tree, unit, definitions),
    };
    for name in &names {
        tree.bind(tree.units[unit].module, name, unit);
    }
}

/// Returns the names that the call defines.
fn note_expansion(tree: &mut Tree, unit: UnitId, definitions: Definitions) -> Vec<String> {
    let own_crate = tree.crate_of(unit);
    let is_exact = tree.crates[own_crate].pruning == Pruning::Close
        && definitions
            .macros
            .iter()
            .all(|&found| tree.crate_of(found) == own_crate);
    let is_exact = is_exact && !definitions.macros.is_empty();
    let removable = removable_methods(tree, &definitions.macros);
    // Any other method stays in the macro, so its trait must keep it too.
    let goes_by_name = |name: &syn::Ident| {
        let at = name.span().byte_range().start;
        let is_it = |(known, range): &(String, Range<usize>)| name == known && range.contains(&at);
        !is_exact || removable.iter().any(is_it)
    };
    for block in &definitions.impls {
        add_impl(tree, unit, block, &goes_by_name);
    }
    tree.units[unit].kind = UnitKind::Expanded {
        trait_members: definitions.trait_members,
        mentions: definitions.mentions,
        exact_macros: is_exact.then_some(definitions.macros),
    };
    definitions.names
}

/// A call that cannot be expanded may define any name that it is given, or that its macros say.
fn guess_expansion(tree: &mut Tree, unit: UnitId, mut definitions: Definitions) -> Vec<String> {
    let module = tree.units[unit].module;
    let rules = definitions
        .macros
        .iter()
        .flat_map(|&found| &tree.units[found].mentions);
    let given = tree.units[unit]
        .mentions
        .iter()
        .filter(|it| it.is_in_macro_call);
    let name_of = |mention: &Mention| mention.segments[0].name.clone();
    let members = rules
        .clone()
        .filter(|it| it.role == Usage::Member)
        .chain(given.clone());
    let trait_members = members.map(name_of).collect();
    let defined = rules.filter(|it| it.segments[0].name.starts_with(char::is_uppercase));
    definitions.names.extend(given.chain(defined).map(name_of));
    let known = &tree.modules[module].names;
    let is_certain = |&it: &UnitId| {
        !matches!(tree.units[it].kind, UnitKind::Unexpanded { .. }) && !tree.is_in_a_block(it)
    };
    definitions
        .names
        .retain(|name| !known.get(name).is_some_and(|it| it.iter().any(is_certain)));
    definitions.names.sort();
    definitions.names.dedup();
    tree.units[unit].kind = UnitKind::Unexpanded {
        macros: definitions.macros,
        trait_members,
    };
    tree.modules[module].has_unknown_items = true;
    definitions.names
}

/// An `impl` in a function holds everywhere, unless it is about something of that function.
fn find_inner_impls(tree: &mut Tree, unit: UnitId, items: Vec<Item>) {
    let mut definitions = Definitions::default();
    for item in items {
        let is_idle = matches!(&item, Item::Macro(it) if !may_write_an_impl(tree, unit, &it.mac));
        if !is_idle {
            // A macro in a function may expand to an expression, which is fine: it defines no name.
            definitions.add_item(tree, unit, item);
        }
    }
    for block in &definitions.impls {
        let (_, header) = header_of(block);
        if !header
            .iter()
            .any(|it| definitions.names.contains(&it.segments[0].name))
        {
            add_impl(tree, unit, block, &|_| true);
        }
    }
}

fn removable_methods(tree: &Tree, macros: &[UnitId]) -> Vec<(String, Range<usize>)> {
    let parts = BTreeSet::from_iter(macros).into_iter().flat_map(|&found| {
        tree.units[found + 1..]
            .iter()
            .take_while(move |part| part.owner == Some(found))
    });
    let method = |part: &Unit| match &part.kind {
        UnitKind::Member(name) => Some((name.clone(), part.range.clone())),
        _ => None,
    };
    parts.filter_map(method).collect()
}

fn may_write_an_impl(tree: &Tree, unit: UnitId, call: &syn::Macro) -> bool {
    macros_meant(tree, unit, call).into_iter().any(|found| {
        matches!(&tree.units[found].kind, UnitKind::MacroRules { rules, .. }
            if leaves(rules.clone()).iter().any(|leaf| leaf == "impl"))
    })
}

/// Adds an `impl` and its members as parts of `owner`. They have no text of their own.
fn add_impl(
    tree: &mut Tree,
    owner: UnitId,
    block: &ItemImpl,
    goes_by_name: &dyn Fn(&syn::Ident) -> bool,
) {
    let mut add = |owner: UnitId, kind, mentions: Vec<Mention>| {
        let Unit { module, file, .. } = tree.units[owner];
        let mentions = mentions.into_iter().map(Mention::unwritten).collect();
        tree.units.push(Unit {
            owner: Some(owner),
            mentions,
            ..Unit::new(module, file, kind)
        });
        tree.units.len() - 1
    };
    let (of_trait, header) = header_of(block);
    let head = ItemImpl {
        items: Vec::new(),
        ..block.clone()
    };
    let added = add(
        owner,
        UnitKind::Impl { of_trait, header },
        mentions(head.to_token_stream()),
    );
    for member in &block.items {
        let kind = match member {
            ImplItem::Fn(it) if goes_by_name(&it.sig.ident) => {
                UnitKind::Member(plain_name(&it.sig.ident))
            }
            _ => UnitKind::Unnamed,
        };
        add(added, kind, mentions(member.to_token_stream()));
    }
}
