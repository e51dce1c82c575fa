//! Finds a module's file as the judge's compiler would, and loads it.

use super::crates::stand_in_file;
use super::edits::{Replacement, range};
use super::items::plain_name;
use super::load::{Site, has_word};
use super::scan::Loader;
use super::tokens::{arguments, word};
use super::tree::{Module, Origin, UnitKind};
use anyhow::{Result, bail};
use quote::ToTokens;
use std::ops::Range;
use std::path::{Path, PathBuf};

impl Loader<'_> {
    pub(super) fn module(
        &mut self,
        item: &syn::ItemMod,
        whole: Range<usize>,
        site: Site,
    ) -> Result<()> {
        let module = self.tree.modules.len();
        let name = plain_name(&item.ident);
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
        let given = self.given_path(item, site)?;
        let folder = site.folders[0].join(&name);
        if let Some((braces, items)) = &item.content {
            let folder = given.unwrap_or(folder);
            let inner = item
                .attrs
                .iter()
                .rfind(|attribute| matches!(attribute.style, syn::AttrStyle::Inner(_)));
            let start = inner.map_or(braces.span.open().byte_range().end, |attribute| {
                range(attribute).end
            });
            return self.items(
                items,
                start,
                Site {
                    module,
                    folders: [&folder, &folder],
                    ..site
                },
            );
        }
        let candidates = match given {
            Some(path) => vec![(path.with_file_name(""), path)],
            None => [
                site.folders[0].join(format!("{name}.rs")),
                folder.join("mod.rs"),
            ]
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
            if item
                .attrs
                .iter()
                .any(|attribute| has_word(attribute, "cfg"))
            {
                return Ok(());
            }
            bail!(
                "{}: there is no file for `mod {name}`",
                self.place(&item.ident, site)
            );
        };
        let file = self.file(&path, module, &folder)?;
        self.tree.files[site.scanned.file]
            .edits
            .add(range(&item.semi), Replacement::File(" {\n", file, "\n}"));
        Ok(())
    }

    /// The first `#[path]` that holds on the judge.
    fn given_path(&self, item: &syn::ItemMod, site: Site) -> Result<Option<PathBuf>> {
        for attribute in &item.attrs {
            let (holds, given) = match &attribute.meta {
                syn::Meta::List(list) if list.path.is_ident("cfg_attr") => {
                    let parts = arguments(list.tokens.clone());
                    (
                        parts
                            .first()
                            .and_then(|condition| self.cfg().decide(condition)),
                        parts,
                    )
                }
                other => (Some(true), vec![Vec::from_iter(other.to_token_stream())]),
            };
            let path = given.iter().find_map(|tokens| match &tokens[..] {
                [key, _, value] if word(key) == "path" => {
                    syn::parse2::<syn::LitStr>(value.clone().into()).ok()
                }
                _ => None,
            });
            match (path, holds) {
                (Some(path), Some(true)) => return Ok(Some(site.folders[1].join(path.value()))),
                (Some(_), None) => bail!(
                    "{}: the file of `mod {}` depends on the machine; give each its own `#[cfg]`",
                    self.place(&item.ident, site),
                    item.ident
                ),
                _ => {}
            }
        }
        Ok(None)
    }

    fn place(&self, name: &syn::Ident, site: Site) -> String {
        let path = &self.tree.files[site.scanned.file].path;
        format!("{}, line {}", path.display(), name.span().start().line)
    }
}
