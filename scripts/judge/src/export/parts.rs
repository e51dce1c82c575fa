//! Splits the stand-ins' files into parts that can be left out one by one, and joins them again.
//!
//! A part is one named item, with the `impl` blocks and macro calls that follow it. The
//! methods of every trait on `Iterator` are parts too, and are joined into one `Itertools`.

use super::edits::{parse, range};
use super::mentions::{Mention, Role};
use super::rewrite::scan;
use syn::{Item, TraitItem, UseTree};

pub const EXTENSION_TRAIT: &str = "Itertools";
const EXTENSION_BOUNDS: &str = "Iterator + Sized";

pub struct Part {
    /// The path of its module inside the crate.
    pub module: Vec<String>,
    pub name: String,
    pub role: Role,
    /// The method names whose call needs this part, once it is imported.
    pub methods: Vec<String>,
    text: String,
    mentions: Vec<Mention>,
}

impl Part {
    pub fn needs(&self, other: &Part) -> bool {
        let names_it =
            |it: &Mention| it.name == other.name && (it.role == other.role || it.binds.is_some());
        let is_from_std = |it: &Mention| matches!(it.parent.as_deref(), Some("iter" | "std"));
        self.mentions
            .iter()
            .any(|it| names_it(it) && !is_from_std(it))
    }
}

pub fn split(files: &[&str]) -> Vec<Part> {
    let mut parts = Vec::new();
    for file in files {
        split_items(
            file,
            &parse(file).expect("the stand-ins are valid Rust").items,
            &[],
            &mut parts,
        );
    }
    for part in &mut parts {
        part.mentions = scan(&part.text).expect("the stand-ins are valid Rust");
    }
    parts
}

fn split_items(file: &str, items: &[Item], module: &[String], parts: &mut Vec<Part>) {
    let part = |name: &syn::Ident, role, text| Part {
        module: module.to_vec(),
        name: name.to_string(),
        role,
        methods: Vec::new(),
        text,
        mentions: Vec::new(),
    };
    let mut follows_a_part = false;
    for item in items {
        let text = one_line(&file[range(item)]);
        let known = parts.len();
        match item {
            Item::Mod(inner) => {
                let items = inner.content.as_ref().map_or(&[][..], |(_, items)| items);
                split_items(
                    file,
                    items,
                    &[module, &[inner.ident.to_string()]].concat(),
                    parts,
                );
            }
            Item::Trait(item) => {
                let methods = item.items.iter().filter_map(|item| match item {
                    TraitItem::Fn(method) => {
                        Some((&method.sig.ident, one_line(&file[range(method)])))
                    }
                    _ => None,
                });
                if text.contains(&format!(": {EXTENSION_BOUNDS} {{")) {
                    parts.extend(methods.map(|(name, text)| Part {
                        methods: vec![name.to_string()],
                        ..part(name, Role::Method, text)
                    }));
                    follows_a_part = false;
                    continue;
                }
                parts.push(Part {
                    methods: methods.map(|(name, _)| name.to_string()).collect(),
                    ..part(&item.ident, Role::Name, text)
                });
            }
            Item::Use(import) => match &import.tree {
                // `use __input as input` is how a macro gets its path.
                UseTree::Rename(renamed) => parts.push(part(&renamed.rename, Role::Macro, text)),
                tree => parts.extend(imported_name(tree).map(|name| part(name, Role::Name, text))),
            },
            Item::Macro(syn::ItemMacro {
                ident: Some(name), ..
            }) => parts.push(part(name, Role::Macro, text)),
            Item::Fn(item) => parts.push(part(&item.sig.ident, Role::Name, text)),
            Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Enum(syn::ItemEnum { ident, .. })
            | Item::Type(syn::ItemType { ident, .. })
            | Item::Static(syn::ItemStatic { ident, .. }) => {
                parts.push(part(ident, Role::Name, text))
            }
            _ => {
                if let Some(owner) = parts.last_mut().filter(|_| follows_a_part) {
                    owner.text += &format!("\n{text}");
                }
                continue;
            }
        }
        follows_a_part = parts.len() > known;
    }
}

/// The one name that a `use` binds. Globs only tie the files together, and are left out.
fn imported_name(tree: &UseTree) -> Option<&syn::Ident> {
    match tree {
        UseTree::Path(path) => imported_name(&path.tree),
        UseTree::Name(leaf) => Some(&leaf.ident),
        UseTree::Rename(leaf) => Some(&leaf.rename),
        UseTree::Glob(_) | UseTree::Group(_) => None,
    }
}

/// An item on one line, without its comments.
fn one_line(text: &str) -> String {
    let lines = text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with("//"));
    lines.fold(String::new(), |joined, line| {
        let is_tight = joined.is_empty() || joined.ends_with('(') || line.starts_with(['.', ')']);
        joined + if is_tight { "" } else { " " } + line
    })
}

/// The body of `module`, from those of `parts` that lie in it.
pub fn join(parts: &[&Part], module: &[String]) -> String {
    let (mut items, mut methods, mut children) = (String::new(), String::new(), Vec::new());
    for part in parts.iter().filter(|part| part.module.starts_with(module)) {
        match part.module.get(..=module.len()) {
            Some(child) if children.contains(&child) => {}
            Some(child) => children.push(child),
            None if part.role == Role::Method => methods += &format!("{}\n", part.text),
            None => items += &format!("{}\n", part.text),
        }
    }
    for child in children {
        items += &format!(
            "pub mod {} {{ use super::*;\n{}}}\n",
            child[module.len()],
            join(parts, child)
        );
    }
    if !methods.is_empty() {
        items += &format!(
            "pub trait {EXTENSION_TRAIT}: {EXTENSION_BOUNDS} {{\n{methods}}}\nimpl<I: Iterator> {EXTENSION_TRAIT} for I {{}}\n"
        );
    }
    items
}
