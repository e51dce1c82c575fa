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

/// The name of a glob import from std, which every other part may need.
const ALWAYS: &str = "*";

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
        // A solution that uses `with` has to name `source::RuntimeReadable` itself.
        let is_elsewhere =
            |it: &Mention| matches!(it.parent.as_deref(), Some("iter" | "std" | "source"));
        other.name == ALWAYS || self.mentions.iter().any(|it| names_it(it) && !is_elsewhere(it))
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
    // An alias of a trait is needed for the same calls as the trait.
    for alias in 0..parts.len() {
        let hidden_name = format!("__{}", parts[alias].name);
        if let Some(original) =
            parts.iter().find(|part| part.name == hidden_name && !part.methods.is_empty())
        {
            parts[alias].methods = original.methods.clone();
        }
    }
    parts
}

fn split_items(file: &str, items: &[Item], module: &[String], parts: &mut Vec<Part>) {
    let part = |name: &dyn ToString, role, text| Part {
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
                split_items(file, items, &[module, &[inner.ident.to_string()]].concat(), parts);
            }
            Item::Trait(item) => {
                let methods = item.items.iter().filter_map(|item| match item {
                    TraitItem::Fn(method) => {
                        Some((&method.sig.ident, one_line(&file[range(method)])))
                    }
                    _ => None,
                });
                if !item.supertraits.is_empty()
                    && file[range(&item.supertraits)] == *EXTENSION_BOUNDS
                {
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
                UseTree::Path(path) if path.ident == "std" && text.contains(ALWAYS) => {
                    parts.push(part(&ALWAYS, Role::Name, text))
                }
                tree => parts.extend(imported_name(tree).map(|name| part(name, Role::Name, text))),
            },
            Item::Macro(syn::ItemMacro { ident: Some(name), .. }) => {
                parts.push(part(name, Role::Macro, text))
            }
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

/// The one name that a `use` binds. Other globs only tie the files together, and are left out.
fn imported_name(tree: &UseTree) -> Option<&syn::Ident> {
    match tree {
        UseTree::Path(path) => imported_name(&path.tree),
        UseTree::Name(leaf) => Some(&leaf.ident),
        UseTree::Rename(leaf) => Some(&leaf.rename),
        UseTree::Glob(_) | UseTree::Group(_) => None,
    }
}

/// An item on one line, without comments and needless spaces: judges limit a file's size.
fn one_line(text: &str) -> String {
    let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let mut line = String::new();
    for word in lines.flat_map(str::split_whitespace) {
        let is_name = |edge: char| edge.is_alphanumeric() || "_$'\"".contains(edge);
        let is_operator = |edge: char| !is_name(edge) && !"()[]{},;".contains(edge);
        let edges = line.chars().next_back().zip(word.chars().next());
        let would_merge = edges.is_some_and(|(a, b)| {
            is_name(a) && is_name(b) || is_operator(a) && is_operator(b) && b != '.'
        });
        if would_merge || line.matches('"').count() % 2 == 1 {
            line.push(' ');
        }
        line += word;
    }
    line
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
