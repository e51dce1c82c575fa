//! Cuts a crate's files into units.

use super::edits::{Replacement, range};
use super::items::{Member, header_of, inner_items, parts_of_type, plain_name};
use super::macro_parts;
use super::scan::{Loader, Scanned};
use super::tree::{FileId, Module, ModuleId, Origin, Pruning, Unit, UnitId, UnitKind};
use crate::source::syntax::{Mention, Usage};
use anyhow::Result;
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::ops::Range;
use std::path::Path;
use syn::{Attribute, Item};

/// Where some items stand.
#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub scanned: &'a Scanned,
    pub module: ModuleId,
    /// Where a `mod x;` is looked for, and where a `#[path]` starts from.
    pub folders: [&'a Path; 2],
}

impl Loader<'_> {
    pub fn load(&mut self) -> Result<()> {
        let source = self.tree.crates[self.of_crate].source.clone();
        let module = self.tree.modules.len();
        self.tree.modules.push(Module {
            of_crate: self.of_crate,
            file: self.tree.files.len(),
            ..Module::default()
        });
        self.tree.crates[self.of_crate].root = Some(module);
        self.file(&source, module, &source.with_file_name(""))
            .map(drop)
    }

    pub(super) fn file(&mut self, path: &Path, module: ModuleId, folder: &Path) -> Result<FileId> {
        let scanned = self.scan(path, true)?;
        self.items(
            &scanned.items,
            0,
            Site {
                scanned: &scanned,
                module,
                folders: [folder, &path.with_file_name("")],
            },
        )?;
        Ok(scanned.file)
    }

    pub(super) fn items(&mut self, items: &[Item], mut start: usize, site: Site) -> Result<()> {
        for item in items {
            let own = range(item);
            self.item(item, &own, start..own.end, site)?;
            start = own.end;
        }
        Ok(())
    }

    fn item(
        &mut self,
        item: &Item,
        own: &Range<usize>,
        whole: Range<usize>,
        site: Site,
    ) -> Result<()> {
        let (kind, name, visibility) = match item {
            _ if site
                .scanned
                .is_disabled(own, &self.tree.files[site.scanned.file].text) =>
            {
                // The user's own code stays as it is, unless it names a file.
                let names_a_file = matches!(item, Item::Mod(module) if module.content.is_none());
                if !self.keeps_disabled_code() || names_a_file {
                    self.add(
                        site,
                        own.end..own.end,
                        if names_a_file { own.clone() } else { whole },
                        UnitKind::Disabled,
                        None,
                    )?;
                }
                return Ok(());
            }
            Item::Mod(module) => return self.module(module, whole, site),
            Item::Impl(block) => {
                let (of_trait, header) = header_of(block);
                let kind = UnitKind::Impl { of_trait, header };
                let members = block.items.iter().map(Member::of_impl);
                let owner = self.add(
                    site,
                    own.start..block.brace_token.span.open().byte_range().end,
                    whole,
                    kind,
                    None,
                )?;
                return self.members(owner, block.brace_token, members.collect(), site);
            }
            Item::Trait(block) => {
                let members: Vec<_> = block.items.iter().map(Member::of_trait).collect();
                let has_macros = block
                    .items
                    .iter()
                    .any(|member| matches!(member, syn::TraitItem::Macro(_)));
                let names = (!has_macros).then(|| {
                    members
                        .iter()
                        .filter_map(|member| member.name.map(plain_name))
                        .collect()
                });
                let owner = self.add(
                    site,
                    own.start..block.brace_token.span.open().byte_range().end,
                    whole,
                    UnitKind::Trait(names),
                    None,
                )?;
                self.name(owner, Some(&block.ident), Some(&block.vis));
                return self.members(owner, block.brace_token, members, site);
            }
            Item::Macro(call) => return self.macro_item(call, own, whole, site),
            Item::Use(it) => (
                UnitKind::Use(own.start..range(&it.use_token).start),
                None,
                Some(&it.vis),
            ),
            Item::ExternCrate(it) => {
                if it
                    .attrs
                    .iter()
                    .any(|attribute| has_word(attribute, "macro_use"))
                {
                    self.tree.crates[self.of_crate]
                        .macro_sources
                        .push(plain_name(&it.ident));
                }
                (
                    UnitKind::Use(
                        range(&it.vis).start.max(own.start)..range(&it.extern_token).start,
                    ),
                    None,
                    Some(&it.vis),
                )
            }
            Item::Struct(it) => (UnitKind::Type, Some(&it.ident), Some(&it.vis)),
            Item::Enum(it) => (UnitKind::Type, Some(&it.ident), Some(&it.vis)),
            Item::Union(it) => (UnitKind::Type, Some(&it.ident), Some(&it.vis)),
            Item::Type(it) => {
                let parts = parts_of_type(it.ty.to_token_stream(), &it.generics);
                (UnitKind::Alias(parts), Some(&it.ident), Some(&it.vis))
            }
            Item::Fn(it) => (value_kind(&it.attrs), Some(&it.sig.ident), Some(&it.vis)),
            Item::Static(it) => (value_kind(&it.attrs), Some(&it.ident), Some(&it.vis)),
            Item::Const(it) if it.ident != "_" => (UnitKind::Value, Some(&it.ident), Some(&it.vis)),
            _ => (UnitKind::Unnamed, None, None),
        };
        let unit = self.add(site, own.clone(), whole, kind, None)?;
        self.tree.units[unit].inner_items = inner_items(item);
        self.name(unit, name, visibility);
        Ok(())
    }

    fn members(
        &mut self,
        owner: UnitId,
        braces: syn::token::Brace,
        members: Vec<Member>,
        site: Site,
    ) -> Result<()> {
        let mut start = braces.span.open().byte_range().end;
        for Member {
            range: own,
            name,
            inner_items,
        } in members
        {
            let is_disabled = !self.keeps_disabled_code()
                && site
                    .scanned
                    .is_disabled(&own, &self.tree.files[site.scanned.file].text);
            let kind = if is_disabled {
                UnitKind::Disabled
            } else {
                name.map_or(UnitKind::Unnamed, |name| UnitKind::Member(plain_name(name)))
            };
            let unit = self.add(site, own.clone(), start..own.end, kind, Some(owner))?;
            if !is_disabled {
                self.tree.units[unit].inner_items = inner_items;
            }
            start = own.end;
        }
        Ok(())
    }

    fn macro_item(
        &mut self,
        item: &syn::ItemMacro,
        own: &Range<usize>,
        whole: Range<usize>,
        site: Site,
    ) -> Result<()> {
        if let Some(include) = site
            .scanned
            .includes
            .iter()
            .find(|it| it.macro_name == "include" && it.range.end == range(&item.mac).end)
        {
            let file = self.file(&include.path, site.module, &include.path.with_file_name(""))?;
            self.tree.files[site.scanned.file]
                .edits
                .add(own.clone(), Replacement::File("", file, "\n"));
            return Ok(());
        }
        let Some(name) = &item.ident else {
            return self
                .add(
                    site,
                    own.clone(),
                    whole,
                    UnitKind::MacroCall(Box::new(item.mac.clone())),
                    None,
                )
                .map(drop);
        };
        let is_exported = item
            .attrs
            .iter()
            .any(|attribute| has_word(attribute, "macro_export"));
        let rules = self.without_disabled_items(&item.mac.tokens, site);
        let methods = macro_parts::methods(rules.clone());
        let name_range = range(name);
        let kind = UnitKind::MacroRules {
            name: plain_name(name),
            name_range,
            is_exported,
            rules,
        };
        let unit = self.add(site, range(&item.mac.tokens), whole, kind, None)?;
        if self.pruning() == Pruning::Close {
            for (name, range) in methods {
                self.add(site, 0..0, range, UnitKind::Member(name), Some(unit))?;
            }
        }
        let of_crate = &mut self.tree.crates[self.of_crate];
        of_crate
            .macros
            .entry(plain_name(name))
            .or_default()
            .push(unit);
        if let Some(root) = of_crate.root.filter(|_| is_exported) {
            self.tree.bind(root, &plain_name(name), unit);
        }
        Ok(())
    }

    /// A macro's rules without the items that are turned off, such as tests. Edits the file alike.
    fn without_disabled_items(&mut self, rules: &TokenStream, site: Site) -> TokenStream {
        if self.origin() != Origin::Published {
            return rules.clone();
        }
        let bodies = macro_parts::body_ranges(rules.clone());
        let file = &mut self.tree.files[site.scanned.file];
        let mut cuts = Vec::new();
        for off in site.scanned.disabled.iter().filter(|off| off.is_item) {
            let before = file.text[..off.range.start].trim_end();
            let before = before.strip_suffix('#').unwrap_or(before);
            // Another attribute before it would fall to the next item.
            let stands_first = before.trim_end().ends_with(['{', '(', '}', ';']);
            if stands_first && bodies.iter().any(|body| body.contains(&off.range.start)) {
                cuts.push(before.len()..off.range.end);
            }
        }
        for cut in &cuts {
            file.edits.replace(cut.clone(), "");
        }
        macro_parts::without(rules.clone(), &cuts)
    }

    /// Adds a unit with the mentions in `own`. The imports among them become its parts.
    pub(super) fn add(
        &mut self,
        site: Site,
        own: Range<usize>,
        range: Range<usize>,
        kind: UnitKind,
        owner: Option<UnitId>,
    ) -> Result<UnitId> {
        let is_import = |it: &Mention| it.is_import() && !it.is_in_macro_rules;
        let (imports, mentions): (Vec<_>, Vec<_>) = site
            .scanned
            .mentions_in(&own)
            .iter()
            .cloned()
            .partition(is_import);
        let unit = self.tree.units.len();
        let file = site.scanned.file;
        let module = site.module;
        self.tree.units.push(Unit {
            range,
            owner,
            mentions,
            ..Unit::new(module, file, kind)
        });
        for import in imports {
            let leaf = self.tree.units.len();
            match &import.role {
                Usage::Import { binds, .. } | Usage::Crate { binds } => {
                    self.tree.bind(module, binds, leaf)
                }
                _ => self.tree.modules[module].globs.push(leaf),
            }
            self.tree.units.push(Unit {
                owner: Some(unit),
                is_private: true,
                mentions: vec![import],
                ..Unit::new(module, file, UnitKind::Import)
            });
        }
        for include in site
            .scanned
            .includes
            .iter()
            .filter(|include| own.contains(&include.range.start))
        {
            let replacement = match include.macro_name.as_str() {
                "include" if include.path.is_file() => {
                    let scanned = self.scan(&include.path, false)?;
                    self.add(
                        Site {
                            scanned: &scanned,
                            ..site
                        },
                        0..usize::MAX,
                        0..0,
                        UnitKind::Unnamed,
                        Some(unit),
                    )?;
                    Some(Replacement::File("(", scanned.file, "\n)"))
                }
                _ => include.literal().map(Replacement::Text),
            };
            replacement
                .into_iter()
                .for_each(|it| self.tree.files[file].edits.add(include.range.clone(), it));
        }
        Ok(unit)
    }

    pub(super) fn name(
        &mut self,
        unit: UnitId,
        name: Option<&syn::Ident>,
        visibility: Option<&syn::Visibility>,
    ) {
        let is_private = matches!(visibility, Some(syn::Visibility::Inherited));
        let parts = if matches!(self.tree.units[unit].kind, UnitKind::Use(_)) {
            unit..self.tree.units.len()
        } else {
            unit..unit + 1
        };
        self.tree.units[parts]
            .iter_mut()
            .for_each(|part| part.is_private = is_private);
        name.into_iter().for_each(|name| {
            self.tree
                .bind(self.tree.units[unit].module, &plain_name(name), unit)
        });
    }
}

fn value_kind(attributes: &[Attribute]) -> UnitKind {
    let has_an_effect = |attribute| {
        ["no_mangle", "global_allocator", "used", "export_name"]
            .iter()
            .any(|word| has_word(attribute, word))
    };
    if attributes.iter().any(has_an_effect) {
        UnitKind::Unnamed
    } else {
        UnitKind::Value
    }
}

/// Also inside `cfg_attr(…)` or `unsafe(…)`.
pub(super) fn has_word(attribute: &Attribute, word: &str) -> bool {
    let is_inside = |list: &syn::MetaList| {
        list.tokens
            .clone()
            .into_iter()
            .any(|token| token.to_string() == word)
    };
    attribute.path().is_ident(word) || attribute.meta.require_list().is_ok_and(is_inside)
}
