//! Makes a solution's references to the two crates point at modules in its own file.

use super::edits::{Edits, parse, range};
use super::mentions::{self, Mention, Role};
use super::stand_ins::{self, Crate};
use anyhow::{Result, anyhow};
use std::ops::Range;
use syn::visit::{self, Visit};
use syn::{Attribute, Item, Meta};

/// The solution with its paths and attributes adjusted, and the stand-ins that it needs.
pub fn with_stand_ins(source: &str) -> Result<(String, String)> {
    let file = parse(source)?;
    let mentions = scan(source)?;
    let mut outline = Outline {
        source,
        mentions: &mentions,
        reexports: Vec::new(),
        edits: Edits::default(),
        modules: Vec::new(),
        crates: Vec::new(),
        own_macros: Vec::new(),
    };
    outline.modules.push(Module::new(0..usize::MAX, &file.items));
    outline.visit_file(&file);
    outline.point_paths_at_root();
    outline.narrow_reexports();
    let rewritten = outline.edits.apply(source);

    let mentions = scan(&rewritten)?;
    let is_ours =
        |library: &&Crate| !outline.modules[0].own_modules.iter().any(|name| name == library.name);
    let modules =
        stand_ins::all().iter().filter(is_ours).map(|library| library.module_for(&mentions));
    Ok((rewritten, modules.collect()))
}

pub fn scan(source: &str) -> Result<Vec<Mention>> {
    Ok(mentions::find(source.parse().map_err(|error| anyhow!("{error}"))?))
}

struct Outline<'a> {
    source: &'a str,
    mentions: &'a [Mention],
    /// Each `pub use`: its `pub`, and the whole item.
    reexports: Vec<[Range<usize>; 2]>,
    edits: Edits,
    /// The root first, and each module before those inside it.
    modules: Vec<Module>,
    /// The `extern crate` items that name one of ours.
    crates: Vec<ExternCrate>,
    own_macros: Vec<String>,
}

struct Module {
    range: Range<usize>,
    own_modules: Vec<String>,
}

struct ExternCrate {
    library: &'static Crate,
    alias: Option<String>,
    macro_use: bool,
}

impl Module {
    fn new(range: Range<usize>, items: &[Item]) -> Self {
        let own_modules = items.iter().filter_map(|item| match item {
            Item::Mod(module) => Some(module.ident.to_string()),
            _ => None,
        });
        Self { range, own_modules: own_modules.collect() }
    }
}

impl Outline<'_> {
    /// A crate can be named from anywhere, but a module only from the root, so add `crate::`.
    fn point_paths_at_root(&mut self) {
        let mentions = self.mentions;
        for mention in mentions.iter().filter(|mention| mention.parent.is_none()) {
            let Mention { name, range, .. } = mention;
            let module = self
                .modules
                .iter()
                .rposition(|module| module.range.contains(&range.start))
                .unwrap_or(0);
            let is_crate = stand_ins::named(name).is_some()
                || self.crates.iter().any(|it| it.alias.as_ref() == Some(name));
            let is_own =
                [0, module].iter().any(|&index| self.modules[index].own_modules.contains(name));
            let is_imported = || mentions.iter().any(|other| other.binds.as_ref() == Some(name));
            if is_crate && !is_own && (mention.has_child || mention.binds.is_some()) {
                match &mention.leading_colons {
                    Some(colons) => self.edits.replace(colons.clone(), "crate::"),
                    None if module > 0 || mention.in_macro_rules => {
                        self.edits.insert(range.start, "crate::")
                    }
                    None => {}
                }
            } else if mention.role == Role::Macro
                && let Some(exporter) =
                    self.crates.iter().find(|it| it.macro_use && it.library.has_macro(name))
                && !self.own_macros.contains(name)
                && (module > 0 || !is_imported())
            {
                self.edits.insert(range.start, format!("crate::{}::", exporter.library.name));
            }
        }
    }

    /// Our macros cannot be re-exported with `pub`, and in a program `pub(crate)` means the same.
    fn narrow_reexports(&mut self) {
        let mut ours = self.mentions.iter().filter(|it| stand_ins::named(&it.name).is_some());
        if ours.any(|it| self.reexports.iter().any(|[_, item]| item.contains(&it.range.start))) {
            for [keyword, _] in &self.reexports {
                self.edits.insert(keyword.end, "(crate)");
            }
        }
    }

    /// Removes the attribute `name`, also renamed or in a `cfg_attr`, and says whether it was there.
    fn take_attribute(&mut self, attributes: &[Attribute], name: &str) -> bool {
        let is_import_of = |alias: &str| {
            self.mentions.iter().any(|it| it.name == name && it.binds.as_deref() == Some(alias))
        };
        let is_named = |attribute: &&Attribute| {
            let last = match &attribute.meta {
                Meta::List(list) if list.path.is_ident("cfg_attr") => {
                    list.tokens.clone().into_iter().last().map(|token| token.to_string())
                }
                other => other.path().segments.last().map(|segment| segment.ident.to_string()),
            };
            last.is_some_and(|last| last == name || is_import_of(&last))
        };
        let found = attributes.iter().find(is_named);
        found.inspect(|attribute| self.edits.replace(range(attribute), "")).is_some()
    }

    fn expand_fastout(&mut self, attributes: &[Attribute], body: &syn::Block) {
        if self.take_attribute(attributes, "fastout") {
            let braces = body.brace_token.span;
            self.edits.insert(braces.open().byte_range().end, " crate::proconio::fastout! {");
            self.edits.insert(braces.close().byte_range().start, "}");
        }
    }

    fn expand_derive_readable(&mut self, item: &syn::ItemStruct) {
        const SOURCE: &str = "crate::proconio::source";
        let mut fields = String::new();
        for (member, field) in item.fields.members().zip(&item.fields) {
            let kind = range(&field.ty);
            let kind_text = self.source[kind.clone()].replace('\n', " ");
            let kind_text = kind_text
                .strip_prefix("proconio::")
                .map_or(kind_text.clone(), |rest| format!("crate::proconio::{rest}"));
            let readable = format!("<{kind_text} as {SOURCE}::Readable>");
            let member = match member {
                syn::Member::Named(name) => name.to_string(),
                syn::Member::Unnamed(index) => index.index.to_string(),
            };
            fields += &format!("{member}: {readable}::read(source), ");
            self.edits.replace(kind, readable + "::Output");
        }
        let name = &item.ident;
        self.edits.insert(range(item).end, format!(
            " impl {SOURCE}::Readable for {name} {{ type Output = Self; #[allow(unused_variables)] \
             fn read<R: std::io::BufRead, S: {SOURCE}::Source<R>>(source: &mut S) -> Self {{ Self {{ {fields}}} }} }}"
        ));
    }
}

impl Visit<'_> for Outline<'_> {
    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        if let Some((braces, items)) = &item.content {
            self.modules.push(Module::new(braces.span.join().byte_range(), items));
        }
        visit::visit_item_mod(self, item);
    }

    fn visit_item_extern_crate(&mut self, item: &syn::ItemExternCrate) {
        let Some(library) = stand_ins::named(&item.ident.to_string()) else {
            return;
        };
        let alias = item.rename.as_ref().map(|(_, alias)| alias.to_string());
        let macro_use = self.take_attribute(&item.attrs, "macro_use");
        // At the root this clashes with the module, and is dropped like any failed import.
        let keywords = item.extern_token.span.byte_range().start..range(&item.ident).start;
        self.edits.replace(keywords, "use crate::");
        self.crates.push(ExternCrate { library, alias, macro_use });
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        if let syn::Visibility::Public(keyword) = &item.vis {
            self.reexports.push([range(keyword), range(item)]);
        }
    }

    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        self.own_macros.extend(item.ident.as_ref().map(ToString::to_string));
    }

    fn visit_item_fn(&mut self, item: &syn::ItemFn) {
        self.expand_fastout(&item.attrs, &item.block);
        visit::visit_item_fn(self, item);
    }

    fn visit_impl_item_fn(&mut self, item: &syn::ImplItemFn) {
        self.expand_fastout(&item.attrs, &item.block);
        visit::visit_impl_item_fn(self, item);
    }

    fn visit_item_struct(&mut self, item: &syn::ItemStruct) {
        if self.take_attribute(&item.attrs, "derive_readable") {
            self.expand_derive_readable(item);
        }
    }
}
