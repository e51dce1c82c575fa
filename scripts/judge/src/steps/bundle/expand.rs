//! Expands the macros that stand for items, to learn what they define. The bundle keeps the call.

use super::cfg::word;
use super::macro_rules::expand;
use super::names::{Lookup, Meaning};
use super::tree::{Tree, UnitId, UnitKind};
use crate::steps::source::syntax::{Mention, Role, mentions, parse};
use quote::ToTokens;
use syn::{Item, ext::IdentExt};

/// How many expansions one call may lead to.
const MOST_EXPANSIONS: usize = 2000;

#[derive(Default)]
struct Outline {
    names: Vec<String>,
    impls: Vec<Vec<Mention>>,
    methods: Vec<String>,
    expansion: Vec<Mention>,
    expansions: usize,
}

/// A call that cannot be expanded is kept whenever its crate is.
pub fn expand_item_macros(tree: &mut Tree) {
    for unit in 0..tree.units.len() {
        let UnitKind::MacroCall(call) = &tree.units[unit].kind else { continue };
        let mut outline = Outline::default();
        let is_understood = outline.add_call(tree, unit, call).is_some();
        let Outline { mut names, impls, methods, expansion, .. } = outline;
        if !is_understood {
            names.extend(
                tree.units[unit]
                    .mentions
                    .iter()
                    .filter(|it| it.is_in_macro_call)
                    .map(|it| it.segments[0].name.clone()),
            );
        }
        names.iter().for_each(|name| tree.bind(tree.units[unit].module, name, unit));
        tree.units[unit].kind = if is_understood {
            UnitKind::Expanded { impls, methods, expansion }
        } else {
            UnitKind::Unnamed
        };
    }
    tree.glob_sources.borrow_mut().clear();
}

impl Outline {
    fn add_call(&mut self, tree: &Tree, unit: UnitId, call: &syn::Macro) -> Option<()> {
        self.expansions += 1;
        let path = mentions(call.path.to_token_stream())
            .pop()
            .filter(|_| self.expansions < MOST_EXPANSIONS)?;
        let name = &path.segments.last()?.name;
        if name == "thread_local" {
            let words: Vec<_> = call.tokens.clone().into_iter().map(|token| word(&token)).collect();
            self.names.extend(
                words.windows(2).filter(|pair| pair[0] == "static").map(|pair| pair[1].clone()),
            );
            return Some(());
        }
        let meanings = Lookup::new(tree).path(
            &Mention { role: Role::Macro, ..path.clone() },
            unit,
            tree.units[unit].module,
        );
        let named = meanings.into_iter().filter_map(Meaning::unit);
        // A macro of another crate may call its neighbours, through `$crate`.
        let anywhere = tree
            .crates
            .iter()
            .filter_map(|it| it.macros.get(name))
            .flatten()
            .copied()
            .filter(|_| self.expansions > 1);
        let expanded = named.chain(anywhere).find_map(|found| match &tree.units[found].kind {
            UnitKind::MacroRules { rules, .. } => expand(rules.clone(), &call.tokens),
            _ => None,
        })?;
        self.expansion.extend(mentions(expanded.clone()));
        for item in parse(expanded).ok()?.items {
            let name = match item {
                Item::Impl(block) => {
                    let of_trait = block.trait_.map(|(_, path, _)| path);
                    self.impls.push(
                        [
                            mentions(of_trait.to_token_stream()),
                            mentions(block.self_ty.to_token_stream()),
                        ]
                        .concat(),
                    );
                    continue;
                }
                Item::Macro(inner) if inner.ident.is_none() => {
                    self.add_call(tree, unit, &inner.mac)?;
                    continue;
                }
                Item::Trait(it) => {
                    let members = mentions(it.to_token_stream())
                        .into_iter()
                        .filter(|mention| mention.role == Role::Member);
                    self.methods.extend(members.map(|mention| mention.segments[0].name.clone()));
                    it.ident
                }
                Item::Struct(syn::ItemStruct { ident, .. })
                | Item::Enum(syn::ItemEnum { ident, .. })
                | Item::Type(syn::ItemType { ident, .. }) => ident,
                Item::Static(syn::ItemStatic { ident, .. })
                | Item::Mod(syn::ItemMod { ident, .. }) => ident,
                Item::Const(it) if it.ident != "_" => it.ident,
                Item::Fn(it) => it.sig.ident,
                Item::Use(_) => continue,
                _ => return None,
            };
            self.names.push(name.unraw().to_string());
        }
        Some(())
    }
}
