//! Picks the parts of `stand-ins/` that a solution uses, and writes them as one module.

use super::mentions::{Mention, Role};
use super::parts::{self, EXTENSION_TRAIT, Part};
use std::sync::LazyLock;

macro_rules! files {
    ($($file:literal),*) => { [$(include_str!(concat!("../../../stand-ins/", $file, ".rs"))),*] };
}

static CRATES: LazyLock<[Crate; 2]> = LazyLock::new(|| {
    let itertools = files![
        "itertools/mod",
        "itertools/adaptors",
        "itertools/collecting",
        "itertools/formatting",
        "itertools/free",
        "itertools/grouping",
        "itertools/picking",
        "itertools/products",
        "itertools/searching",
        "itertools/sorting",
        "itertools/tuples"
    ];
    [
        Crate {
            name: "proconio",
            parts: parts::split(&files!["proconio/mod", "proconio/macros", "proconio/names"]),
        },
        Crate { name: "itertools", parts: parts::split(&itertools) },
    ]
});

pub struct Crate {
    pub name: &'static str,
    parts: Vec<Part>,
}

pub fn all() -> &'static [Crate] {
    &*CRATES
}

pub fn named(name: &str) -> Option<&'static Crate> {
    all().iter().find(|library| library.name == name)
}

/// Whether an import such as `proconio::marker::*` names something that has a stand-in.
pub fn supplies(path: &str) -> bool {
    let path = path.trim_start_matches("crate::");
    let last = path.rsplit("::").next().unwrap_or_default();
    path.split("::").next().and_then(named).is_some_and(|library| {
        ["*", library.name, EXTENSION_TRAIT, "derive_readable"].contains(&last)
            || library.parts.iter().any(|part| part.name == last)
    })
}

impl Crate {
    pub fn has_macro(&self, name: &str) -> bool {
        self.parts.iter().any(|part| part.role == Role::Macro && part.name == name)
    }

    /// The module that serves a solution with these mentions; empty if it needs none.
    pub fn module_for(&self, mentions: &[Mention]) -> String {
        if !mentions.iter().any(|mention| mention.name == self.name) {
            return String::new();
        }
        let mut chosen: Vec<bool> =
            self.parts.iter().map(|part| self.is_used(part, mentions)).collect();
        let mut unvisited: Vec<usize> = (0..chosen.len()).filter(|&index| chosen[index]).collect();
        while let Some(user) = unvisited.pop() {
            for (index, part) in self.parts.iter().enumerate() {
                if !chosen[index] && self.parts[user].needs(part) {
                    chosen[index] = true;
                    unvisited.push(index);
                }
            }
        }
        let parts: Vec<&Part> = self
            .parts
            .iter()
            .zip(chosen)
            .filter_map(|(part, chosen)| chosen.then_some(part))
            .collect();
        // In an empty module, rustc can still name the item that is missing.
        let is_called = |it: &Mention| {
            it.parent.as_deref() == Some(self.name) && !it.has_child && it.binds.is_none()
        };
        match parts.is_empty() && !mentions.iter().any(is_called) {
            true => String::new(),
            false => {
                format!("#[allow(unused)]\nmod {} {{\n{}}}\n", self.name, parts::join(&parts, &[]))
            }
        }
    }

    fn is_used(&self, part: &Part, mentions: &[Mention]) -> bool {
        // A glob imports our hidden traits too, but a call of `take` or `read` is not theirs.
        if part.name.starts_with("__") && !part.methods.is_empty() {
            return false;
        }
        let module = part.module.last().map_or(self.name, String::as_str);
        let name = if part.role == Role::Method { EXTENSION_TRAIT } else { &part.name };
        let aliases: Vec<_> = mentions
            .iter()
            .filter(|it| it.name == module)
            .filter_map(|it| it.binds.as_deref())
            .collect();
        let is_in_module = |it: &&Mention| {
            it.parent.as_deref().is_some_and(|parent| parent == module || aliases.contains(&parent))
        };
        // An import counts as a use only where it gives the name a further one.
        let uses = |name: &str, it: &Mention| {
            it.name == name
                && match &it.binds {
                    Some(bound) => bound != name && !is_in_module(&it),
                    None => it.role == part.role,
                }
        };
        let is_called = |method: &String| {
            mentions.iter().any(|it| {
                it.name == *method && (it.role == Role::Method || names_a_type(&it.parent))
            })
        };
        let is_local =
            |it: &&Mention| matches!(it.parent.as_deref(), None | Some("crate" | "self" | "super"));

        mentions.iter().filter(is_in_module).filter(|it| it.name == name || it.name == "*").any(
            |it| {
                part.methods.iter().any(is_called)
                    || part.role != Role::Method
                        && match it.binds.as_deref() {
                            None => it.role == part.role,
                            Some("*") => {
                                mentions.iter().filter(is_local).any(|other| uses(name, other))
                            }
                            Some(bound) => mentions.iter().any(|other| uses(bound, other)),
                        }
            },
        )
    }
}

/// As in `Itertools::collect_vec` or `<_>::join`.
fn names_a_type(parent: &Option<String>) -> bool {
    parent.as_ref().is_some_and(|parent| !parent.starts_with(char::is_lowercase))
}
