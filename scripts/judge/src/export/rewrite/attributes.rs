//! Writes proconio's two attribute macros out as plain code, for judges without it.

use super::cfg::Cfg;
use super::edits::{Edits, range};
use super::tokens::{arguments, span_of, word};
use crate::source::syntax::{Mention, Usage};
use proc_macro2::TokenTree;
use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::{Attribute, Meta};

/// `home` is the path of proconio's stand-in. Returns the names of its items that the code needs.
pub fn expand_attributes(
    file: &syn::File,
    mentions: &[Mention],
    cfg: &Cfg,
    home: &str,
    edits: &mut Edits,
) -> Vec<(usize, &'static str)> {
    let mut expander = Expander {
        mentions,
        cfg,
        home,
        edits,
        needs: Vec::new(),
    };
    expander.visit_file(file);
    expander.needs
}

struct Expander<'a> {
    mentions: &'a [Mention],
    cfg: &'a Cfg<'a>,
    home: &'a str,
    edits: &'a mut Edits,
    /// A place in the file, and a path inside the stand-in.
    needs: Vec<(usize, &'static str)>,
}

impl Expander<'_> {
    /// Removes the attribute `name`, also renamed or in a `cfg_attr`, and returns its condition.
    fn take(&mut self, attributes: &[Attribute], name: &str) -> Option<String> {
        let is_import_of = |mention: &Mention, alias: &str| {
            matches!(&mention.role, Usage::Import { binds, .. } if binds == alias)
                && mention.segments.last().is_some_and(|it| it.name == name)
        };
        let is_named = |path: &[TokenTree]| {
            let last = path
                .iter()
                .map(word)
                .rfind(|it| !it.is_empty())
                .unwrap_or_default();
            last == name
                || self
                    .mentions
                    .iter()
                    .any(|mention| is_import_of(mention, &last))
        };
        for attribute in attributes {
            match &attribute.meta {
                Meta::Path(path) | Meta::List(syn::MetaList { path, .. })
                    if is_named(&Vec::from_iter(path.to_token_stream())) =>
                {
                    self.edits.replace(range(attribute), "");
                    return Some("true".into());
                }
                Meta::List(list) if list.path.is_ident("cfg_attr") => {
                    let parts = arguments(list.tokens.clone());
                    let Some(path) = parts.iter().skip(1).find(|path| is_named(path)) else {
                        continue;
                    };
                    self.edits.replace(span_of(path), "allow(unused)");
                    let condition = proc_macro2::TokenStream::from_iter(parts[0].clone());
                    return self
                        .cfg
                        .decide(&parts[0])
                        .map_or(Some(format!("cfg!({condition})")), |holds| {
                            holds.then(|| "true".into())
                        });
                }
                _ => {}
            }
        }
        None
    }

    fn fastout(&mut self, attributes: &[Attribute], body: &syn::Block) {
        let Some(condition) = self.take(attributes, "fastout") else {
            return;
        };
        let braces = body.brace_token.span;
        // Inner attributes must stay first in the function.
        let inner = attributes
            .iter()
            .rfind(|attribute| matches!(attribute.style, syn::AttrStyle::Inner(_)));
        let start = inner.map_or(braces.open().byte_range().end, |attribute| {
            range(attribute).end
        });
        self.edits
            .insert(start, format!(" {}::fastout! {{ {condition};", self.home));
        self.edits.insert(braces.close().byte_range().start, "}");
        self.needs.push((start, "fastout"));
    }
}

impl Visit<'_> for Expander<'_> {
    fn visit_item_fn(&mut self, item: &syn::ItemFn) {
        self.fastout(&item.attrs, &item.block);
        visit::visit_item_fn(self, item);
    }

    fn visit_impl_item_fn(&mut self, item: &syn::ImplItemFn) {
        self.fastout(&item.attrs, &item.block);
        visit::visit_impl_item_fn(self, item);
    }

    fn visit_item_struct(&mut self, item: &syn::ItemStruct) {
        if self.take(&item.attrs, "derive_readable").is_none() {
            return;
        }
        let home = self.home;
        let name = &item.ident;
        let mut fields = String::new();
        for (member, field) in item.fields.members().zip(&item.fields) {
            let kind = field
                .ty
                .to_token_stream()
                .to_string()
                .replace("proconio ::", &format!("{home}::"));
            let readable = format!("<{kind} as {home}::source::Readable>");
            fields += &format!("{}: {readable}::read(source), ", member.to_token_stream());
            self.edits.replace(range(&field.ty), readable + "::Output");
        }
        let implementation = format!(
            " impl {home}::source::Readable for {name} {{ type Output = Self; #[allow(unused_variables)] \
             fn read<R: std::io::BufRead, S: {home}::source::Source<R>>(source: &mut S) -> Self {{ Self {{ {fields}}} }} }}"
        );
        self.edits.insert(range(item).end, implementation);
        self.needs.extend(
            ["source::Readable::read", "source::Source"]
                .map(|path| (range(&item.ident).start, path)),
        );
    }
}
