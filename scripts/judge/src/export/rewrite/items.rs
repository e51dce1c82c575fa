//! What the pruner must know of a parsed item: its name, its header, and the items inside it.

use super::edits::range;
use crate::source::syntax::{Mention, leaves, mentions};
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::ops::Range;
use syn::ext::IdentExt;
use syn::visit::{self, Visit};

pub fn plain_name(name: &syn::Ident) -> String {
    name.unraw().to_string()
}

/// An `impl`'s trait, and the paths in its trait and its type.
pub fn header_of(block: &syn::ItemImpl) -> (Option<Mention>, Vec<Mention>) {
    let of_trait = block
        .trait_
        .as_ref()
        .map(|(path, _)| path.to_token_stream());
    let of_trait = of_trait.unwrap_or_default();
    let mut header = parts_of_type(of_trait.clone(), &block.generics);
    header.extend(parts_of_type(
        block.self_ty.to_token_stream(),
        &block.generics,
    ));
    (mentions(of_trait).into_iter().next(), header)
}

/// The paths that a type is made of. Its own parameters name nothing else, and the types in
/// `<A as B>::C`, in a macro or in an array's length need not be a part of it.
pub fn parts_of_type(tokens: TokenStream, generics: &syn::Generics) -> Vec<Mention> {
    let is_worked_out = |leaf: &String| ["as", "!"].contains(&leaf.as_str());
    if leaves(tokens.clone()).iter().any(is_worked_out) {
        return Vec::new();
    }
    let types = generics.type_params().map(|it| &it.ident);
    let own: Vec<_> = types
        .chain(generics.const_params().map(|it| &it.ident))
        .collect();
    let mut parts = mentions(tokens);
    parts.retain(|part| {
        own.iter()
            .all(|name| plain_name(name) != part.segments[0].name)
    });
    // `Type::CONSTANT` is a length.
    let is_constant = |name: &str| name.len() > 1 && !name.contains(char::is_lowercase);
    parts.retain(|part| !part.segments[1..].iter().any(|it| is_constant(&it.name)));
    parts
}

/// What `Unit::inner_items` holds, for an item that is one unit.
pub fn inner_items(item: &syn::Item) -> Vec<syn::Item> {
    let mut found = InnerItems::default();
    visit::visit_item(&mut found, item);
    found.0
}

#[derive(Default)]
struct InnerItems(Vec<syn::Item>);

impl Visit<'_> for InnerItems {
    fn visit_stmt_macro(&mut self, statement: &syn::StmtMacro) {
        self.0.push(syn::Item::Macro(syn::ItemMacro {
            attrs: Vec::new(),
            ident: None,
            mac: statement.mac.clone(),
            semi_token: None,
        }));
    }

    fn visit_item(&mut self, item: &syn::Item) {
        self.0.push(item.clone());
        visit::visit_item(self, item);
    }
}

/// A part of a trait or an `impl`.
pub struct Member<'a> {
    pub range: Range<usize>,
    pub name: Option<&'a syn::Ident>,
    pub inner_items: Vec<syn::Item>,
}

impl<'a> Member<'a> {
    pub fn of_impl(member: &'a syn::ImplItem) -> Self {
        let name = match member {
            syn::ImplItem::Fn(it) => Some(&it.sig.ident),
            syn::ImplItem::Const(it) => Some(&it.ident),
            _ => None,
        };
        let mut inner = InnerItems::default();
        inner.visit_impl_item(member);
        Self {
            range: range(member),
            name,
            inner_items: inner.0,
        }
    }

    pub fn of_trait(member: &'a syn::TraitItem) -> Self {
        let name = match member {
            syn::TraitItem::Fn(it) => Some(&it.sig.ident),
            syn::TraitItem::Const(it) => Some(&it.ident),
            _ => None,
        };
        let mut inner = InnerItems::default();
        inner.visit_trait_item(member);
        Self {
            range: range(member),
            name,
            inner_items: inner.0,
        }
    }
}
