//! Cuts a crate's files into units.

use super::crates::stand_in_file;
use super::edits::{Replacement, range};
use super::scan::{Loader, Scanned};
use super::tree::{FileId, Module, ModuleId, Origin, Unit, UnitId, UnitKind};
use crate::steps::source::syntax::{Mention, Role};
use anyhow::{Result, bail};
use std::ops::Range;
use std::path::Path;
use syn::{Attribute, Item};

/// Where some items stand.
#[derive(Clone, Copy)]
struct Site<'a> {
    scanned: &'a Scanned,
    module: ModuleId,
    /// Where a `mod x;` is looked for, and where a `#[path]` starts from.
    folders: [&'a Path; 2],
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
        self.file(&source, module, &source.with_file_name("")).map(drop)
    }

    fn file(&mut self, path: &Path, module: ModuleId, folder: &Path) -> Result<FileId> {
        let scanned = self.scan(path, true)?;
        self.items(
            &scanned.items,
            0,
            Site { scanned: &scanned, module, folders: [folder, &path.with_file_name("")] },
        )?;
        Ok(scanned.file)
    }

    fn items(&mut self, items: &[Item], mut start: usize, site: Site) -> Result<()> {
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
        let in_range =
            |node: &dyn syn::spanned::Spanned| site.scanned.mentions_in(&range(node)).to_vec();
        let (kind, name, visibility) = match item {
            _ if site.scanned.is_disabled(own, &self.tree.files[site.scanned.file].text) => {
                // The user's own code stays as it is, unless it names a file.
                let names_a_file = matches!(item, Item::Mod(module) if module.content.is_none());
                if self.origin() != Origin::Solution || names_a_file {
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
                let of_trait =
                    block.trait_.as_ref().map(|(_, path, _)| in_range(path)).unwrap_or_default();
                let kind = UnitKind::Impl {
                    of_trait: of_trait.first().cloned(),
                    header: [of_trait, in_range(&block.self_ty)].concat(),
                };
                let members = block.items.iter().map(|member| match member {
                    syn::ImplItem::Fn(it) => (range(member), Some(&it.sig.ident)),
                    syn::ImplItem::Const(it) => (range(member), Some(&it.ident)),
                    _ => (range(member), None),
                });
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
                let members = block.items.iter().map(|member| match member {
                    syn::TraitItem::Fn(it) => (range(member), Some(&it.sig.ident)),
                    syn::TraitItem::Const(it) => (range(member), Some(&it.ident)),
                    _ => (range(member), None),
                });
                let members: Vec<_> = members.collect();
                let has_macros =
                    block.items.iter().any(|member| matches!(member, syn::TraitItem::Macro(_)));
                let names = (!has_macros).then(|| {
                    members.iter().filter_map(|member| member.1.map(plain_name)).collect()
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
            Item::Use(it) => {
                (UnitKind::Use(own.start..range(&it.use_token).start), None, Some(&it.vis))
            }
            Item::ExternCrate(it) => {
                if it.attrs.iter().any(|attribute| has_word(attribute, "macro_use")) {
                    self.tree.crates[self.of_crate].macro_sources.push(plain_name(&it.ident));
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
            Item::Type(it) => (UnitKind::Alias(in_range(&it.ty)), Some(&it.ident), Some(&it.vis)),
            Item::Fn(it) => (value_kind(&it.attrs), Some(&it.sig.ident), Some(&it.vis)),
            Item::Static(it) => (value_kind(&it.attrs), Some(&it.ident), Some(&it.vis)),
            Item::Const(it) if it.ident != "_" => (UnitKind::Value, Some(&it.ident), Some(&it.vis)),
            _ => (UnitKind::Unnamed, None, None),
        };
        let unit = self.add(site, own.clone(), whole, kind, None)?;
        self.name(unit, name, visibility);
        Ok(())
    }

    fn members(
        &mut self,
        owner: UnitId,
        braces: syn::token::Brace,
        members: Vec<(Range<usize>, Option<&syn::Ident>)>,
        site: Site,
    ) -> Result<()> {
        let mut start = braces.span.open().byte_range().end;
        for (own, name) in members {
            let is_disabled = self.origin() != Origin::Solution
                && site.scanned.is_disabled(&own, &self.tree.files[site.scanned.file].text);
            let kind = if is_disabled {
                UnitKind::Disabled
            } else {
                name.map_or(UnitKind::Unnamed, |name| UnitKind::Member(plain_name(name)))
            };
            self.add(site, own.clone(), start..own.end, kind, Some(owner))?;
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
        let is_exported = item.attrs.iter().any(|attribute| has_word(attribute, "macro_export"));
        let kind = UnitKind::MacroRules {
            name: plain_name(name),
            name_range: range(name),
            is_exported,
            rules: item.mac.tokens.clone(),
        };
        let unit = self.add(site, range(&item.mac.tokens), whole, kind, None)?;
        let of_crate = &mut self.tree.crates[self.of_crate];
        of_crate.macros.entry(plain_name(name)).or_default().push(unit);
        if let Some(root) = of_crate.root.filter(|_| is_exported) {
            self.tree.bind(root, &plain_name(name), unit);
        }
        Ok(())
    }

    fn module(&mut self, item: &syn::ItemMod, whole: Range<usize>, site: Site) -> Result<()> {
        let (module, name) = (self.tree.modules.len(), plain_name(&item.ident));
        let unit = self.add(
            site,
            range(item).start..range(&item.mod_token).start,
            whole,
            UnitKind::Module(module),
            None,
        )?;
        self.name(unit, Some(&item.ident), Some(&item.vis));
        self.tree.modules.push(Module {
            of_crate: self.of_crate,
            file: site.scanned.file,
            parent: Some((site.module, unit)),
            ..Module::default()
        });
        let given = item.attrs.iter().find_map(|attribute| match &attribute.meta {
            syn::Meta::NameValue(syn::MetaNameValue {
                path,
                value: syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. }),
                ..
            }) => path.is_ident("path").then(|| site.folders[1].join(text.value())),
            _ => None,
        });
        let folder = site.folders[0].join(&name);
        if let Some((braces, items)) = &item.content {
            let folder = given.unwrap_or(folder);
            let inner = item
                .attrs
                .iter()
                .rfind(|attribute| matches!(attribute.style, syn::AttrStyle::Inner(_)));
            let start =
                inner.map_or(braces.span.open().byte_range().end, |attribute| range(attribute).end);
            return self.items(items, start, Site { module, folders: [&folder, &folder], ..site });
        }
        let candidates = match given {
            Some(path) => vec![(path.with_file_name(""), path)],
            None => [site.folders[0].join(format!("{name}.rs")), folder.join("mod.rs")]
                .map(|path| (folder.clone(), path))
                .into(),
        };
        let exists = |path: &Path| {
            if self.origin() == Origin::StandIn {
                stand_in_file(path).is_some()
            } else {
                path.is_file()
            }
        };
        let Some((folder, path)) = candidates.into_iter().find(|(_, path)| exists(path)) else {
            // One for another machine may be missing.
            if item.attrs.iter().any(|attribute| has_word(attribute, "cfg")) {
                return Ok(());
            }
            let line = item.ident.span().start().line;
            bail!(
                "{}, line {line}: there is no file for `mod {name}`",
                self.tree.files[site.scanned.file].path.display()
            );
        };
        let file = self.file(&path, module, &folder)?;
        self.tree.files[site.scanned.file]
            .edits
            .add(range(&item.semi), Replacement::File(" {\n", file, "\n}"));
        Ok(())
    }

    /// Adds a unit with the mentions in `own`. The imports among them become its parts.
    fn add(
        &mut self,
        site: Site,
        own: Range<usize>,
        range: Range<usize>,
        kind: UnitKind,
        owner: Option<UnitId>,
    ) -> Result<UnitId> {
        let is_import = |it: &Mention| {
            matches!(it.role, Role::Import { .. } | Role::Glob { .. } | Role::Crate { .. })
                && !it.is_in_macro_rules
        };
        let (imports, mentions): (Vec<_>, Vec<_>) =
            site.scanned.mentions_in(&own).iter().cloned().partition(is_import);
        let (unit, file, module) = (self.tree.units.len(), site.scanned.file, site.module);
        self.tree.units.push(Unit {
            module,
            file,
            range,
            kind,
            owner,
            is_private: false,
            mentions,
        });
        for import in imports {
            let leaf = self.tree.units.len();
            match &import.role {
                Role::Import { binds, .. } | Role::Crate { binds } => {
                    self.tree.bind(module, binds, leaf)
                }
                _ => self.tree.modules[module].globs.push(leaf),
            }
            self.tree.units.push(Unit {
                module,
                file,
                range: 0..0,
                kind: UnitKind::Import,
                owner: Some(unit),
                is_private: true,
                mentions: vec![import],
            });
        }
        for include in
            site.scanned.includes.iter().filter(|include| own.contains(&include.range.start))
        {
            let replacement = match include.macro_name.as_str() {
                "include" if include.path.is_file() => {
                    let scanned = self.scan(&include.path, false)?;
                    self.add(
                        Site { scanned: &scanned, ..site },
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

    fn name(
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
        self.tree.units[parts].iter_mut().for_each(|part| part.is_private = is_private);
        name.into_iter()
            .for_each(|name| self.tree.bind(self.tree.units[unit].module, &plain_name(name), unit));
    }
}

fn value_kind(attributes: &[Attribute]) -> UnitKind {
    let has_an_effect = |attribute| {
        ["no_mangle", "global_allocator", "used", "export_name"]
            .iter()
            .any(|word| has_word(attribute, word))
    };
    if attributes.iter().any(has_an_effect) { UnitKind::Unnamed } else { UnitKind::Value }
}

/// Also inside `cfg_attr(…)` or `unsafe(…)`.
fn has_word(attribute: &Attribute, word: &str) -> bool {
    let is_inside = |list: &syn::MetaList| {
        list.tokens.clone().into_iter().any(|token| token.to_string() == word)
    };
    attribute.path().is_ident(word) || attribute.meta.require_list().is_ok_and(is_inside)
}

fn plain_name(name: &syn::Ident) -> String {
    name.to_string().trim_start_matches("r#").into()
}
