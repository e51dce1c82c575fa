//! Expands macro calls just far enough to learn what they define.

use super::items::{inner_items, plain_name};
use super::macro_rules::expand;
use super::names::{Lookup, Referent};
use super::tokens::word;
use super::tree::{Tree, UnitId, UnitKind};
use crate::source::syntax::{Mention, parse};
use crate::source::syntax::{Usage, mentions};
use quote::ToTokens;
use syn::{Item, ItemImpl};

/// How many expansions one call may lead to.
const MOST_EXPANSIONS: usize = 2000;

/// What some items define.
#[derive(Default)]
pub struct Definitions {
    pub names: Vec<String>,
    pub impls: Vec<ItemImpl>,
    pub trait_members: Vec<String>,
    /// The paths that the items use, apart from those inside an `impl`.
    pub mentions: Vec<Mention>,
    /// One for each expansion.
    pub macros: Vec<UnitId>,
}

impl Definitions {
    pub fn add_call(&mut self, tree: &Tree, unit: UnitId, call: &syn::Macro) -> Option<()> {
        let name = plain_name(&call.path.segments.last()?.ident);
        if name == "thread_local" {
            let words: Vec<_> = call
                .tokens
                .clone()
                .into_iter()
                .map(|token| word(&token))
                .collect();
            let statics = words.windows(2).filter(|pair| pair[0] == "static");
            self.names.extend(statics.map(|pair| pair[1].clone()));
            self.mentions.extend(mentions(call.to_token_stream()));
            return Some(());
        }
        let mut candidates = macros_meant(tree, unit, call);
        if !self.macros.is_empty() {
            // A macro of another crate may call its neighbours, through `$crate`.
            candidates.extend(
                tree.crates
                    .iter()
                    .filter_map(|it| it.macros.get(&name))
                    .flatten(),
            );
        }
        let (found, expanded) = candidates.into_iter().find_map(|found| {
            let UnitKind::MacroRules { rules, .. } = &tree.units[found].kind else {
                return None;
            };
            Some((found, expand(rules.clone(), &call.tokens)?))
        })?;
        self.macros.push(found);
        if self.macros.len() > MOST_EXPANSIONS {
            return None;
        }
        parse(expanded)
            .ok()?
            .items
            .into_iter()
            .try_for_each(|it| self.add_item(tree, unit, it))
    }

    pub fn add_item(&mut self, tree: &Tree, unit: UnitId, item: Item) -> Option<()> {
        let name = match &item {
            Item::Impl(block) => {
                self.impls.push(block.clone());
                return Some(());
            }
            Item::Macro(inner) if inner.ident.is_none() => {
                self.mentions
                    .extend(mentions(inner.mac.path.to_token_stream()));
                return self.add_call(tree, unit, &inner.mac);
            }
            Item::Trait(it) => {
                let mut members = mentions(it.to_token_stream());
                members.retain(|mention| mention.role == Usage::Member);
                self.trait_members
                    .extend(members.iter().map(|it| it.segments[0].name.clone()));
                &it.ident
            }
            Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Enum(syn::ItemEnum { ident, .. })
            | Item::Type(syn::ItemType { ident, .. })
            | Item::Static(syn::ItemStatic { ident, .. }) => ident,
            Item::Const(it) if it.ident != "_" => &it.ident,
            Item::Fn(it) => &it.sig.ident,
            _ => return None,
        };
        self.names.push(plain_name(name));
        let found = mentions(item.to_token_stream());
        // An `impl` that lies deeper in it would be missed.
        let hides_an_impl = !matches!(item, Item::Trait(_))
            && inner_items(&item)
                .iter()
                .any(|it| matches!(it, Item::Impl(_)));
        self.mentions.extend(found);
        (!hides_an_impl).then_some(())
    }
}

pub fn macros_meant(tree: &Tree, unit: UnitId, call: &syn::Macro) -> Vec<UnitId> {
    let Some(path) = mentions(call.path.to_token_stream()).pop() else {
        return Vec::new();
    };
    let path = Mention {
        role: Usage::Macro,
        ..path
    };
    let meanings = Lookup::new(tree).path(&path, unit, tree.units[unit].module);
    meanings.into_iter().filter_map(Referent::unit).collect()
}
