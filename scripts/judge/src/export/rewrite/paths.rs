//! Edits the files: takes out what is not reached, and moves all paths under one root.

use super::names::{Lookup, Referent};
use super::prune::Reached;
use super::tree::{CrateId, MAIN, Tree, Unit, UnitId, UnitKind};
use crate::source::syntax::{Mention, Usage};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

type Edit = (Range<usize>, String);

/// Lines that each crate's root gains, in the end.
pub type Additions = BTreeMap<CrateId, BTreeSet<String>>;

struct PathRewriter<'a> {
    tree: &'a Tree,
    /// The path of the module that holds the crates.
    home: &'a str,
    additions: Additions,
}

pub fn move_paths(tree: &mut Tree, reached: &Reached, home: &str) -> Additions {
    let mut rewriter = PathRewriter {
        tree,
        home,
        additions: Additions::new(),
    };
    let mut edits = Vec::new();
    let mut leaves: HashMap<UnitId, Vec<UnitId>> = HashMap::new();
    for (id, unit) in tree
        .units
        .iter()
        .enumerate()
        .filter(|(_, unit)| matches!(unit.kind, UnitKind::Import))
    {
        leaves
            .entry(unit.owner.expect("an import has an owner"))
            .or_default()
            .push(id);
    }
    for (id, unit) in tree.units.iter().enumerate() {
        let own_edits = match &unit.kind {
            _ if !reached.is_kept[id] => vec![(unit.range.clone(), String::new())],
            UnitKind::Use(head) => rewriter.use_item(
                id,
                head,
                leaves.get(&id).map_or(&[], Vec::as_slice),
                reached,
            ),
            _ => rewriter.unit(id),
        };
        edits.extend(
            own_edits
                .into_iter()
                .filter(|(range, text)| !range.is_empty() || !text.is_empty())
                .map(|edit| (unit.file, edit)),
        );
    }
    let additions = rewriter.additions;
    edits
        .into_iter()
        .for_each(|(file, (range, text))| tree.files[file].edits.replace(range, text));
    additions
}

impl PathRewriter<'_> {
    fn unit(&mut self, id: UnitId) -> Vec<Edit> {
        let unit = &self.tree.units[id];
        let of_crate = self.tree.crate_of(id);
        let mut edits = Vec::new();
        for mention in &unit.mentions {
            if let Some(edit) = self.mention(mention, id) {
                // In `use ::{a, b}` they stand apart from the path.
                edits.extend(
                    mention
                        .leading_colons
                        .clone()
                        .map(|colons| (colons, String::new())),
                );
                edits.push(edit);
            }
        }
        // An exported macro lands in the file's root, among the user's names.
        if let UnitKind::MacroRules {
            name,
            name_range,
            is_exported: true,
            ..
        } = &unit.kind
            && of_crate != MAIN
        {
            edits.push((name_range.clone(), self.macro_name(id)));
            let line = format!("pub use crate::{} as {name};", self.macro_name(id));
            self.additions.entry(of_crate).or_default().insert(line);
        }
        edits
    }

    /// A `use` that loses leaves, and an `extern crate`, are written anew.
    fn use_item(
        &mut self,
        id: UnitId,
        head: &Range<usize>,
        leaves: &[UnitId],
        reached: &Reached,
    ) -> Vec<Edit> {
        let unit = &self.tree.units[id];
        let is_main = self.tree.crate_of(id) == MAIN;
        let mut edits = self.unit(id);
        let is_moved_crate = |&leaf: &UnitId| {
            let mention = &self.tree.units[leaf].mentions[0];
            matches!(mention.role, Usage::Crate { .. })
                && (!is_main
                    || Lookup::new(self.tree)
                        .crate_named(mention, leaf, unit.module)
                        .is_some())
        };
        let is_crate = leaves.iter().any(is_moved_crate);
        if !is_crate && leaves.iter().all(|&leaf| reached.is_kept[leaf]) {
            return edits;
        }
        let mut paths = Vec::new();
        for &leaf in leaves.iter().filter(|&&leaf| reached.is_kept[leaf]) {
            let mention = &self.tree.units[leaf].mentions[0];
            let text = &self.tree.files[unit.file].text;
            let mut segments: Vec<_> = mention
                .segments
                .iter()
                .map(|segment| text[segment.range.clone()].to_string())
                .collect();
            if let Some((_, start)) = self.mention(mention, leaf) {
                segments[0] = start.split(" as ").next().unwrap_or_default().into();
            }
            paths.push(match &mention.role {
                Usage::Import { binds, .. } | Usage::Crate { binds }
                    if !segments.join("::").ends_with(&format!("::{binds}")) =>
                {
                    format!("{} as {binds}", segments.join("::"))
                }
                Usage::Glob { .. } => segments.join("::") + "::*",
                _ => segments.join("::"),
            });
        }
        let paths = if paths.len() == 1 {
            paths.remove(0)
        } else {
            format!("{{{}}}", paths.join(", "))
        };
        let written = &self.tree.files[unit.file].text[unit.range.start..head.end];
        if is_crate {
            edits.extend(written.find("#[macro_use").map(|at| {
                let start = unit.range.start + at;
                (
                    start..start + written[at..].find(']').map_or(0, |end| end + 1),
                    "#[allow(unused_imports)]".into(),
                )
            }));
        }
        edits.push((head.end..unit.range.end, format!("use {paths};")));
        edits
    }

    /// What takes the place of a path's start.
    fn mention(&mut self, mention: &Mention, home: UnitId) -> Option<Edit> {
        let first = &mention.segments[0];
        let module = self.tree.units[home].module;
        let of_crate = self.tree.crate_of(home);
        if mention.role == Usage::Member || first.range.is_empty() {
            return None;
        }
        let start = first.range.clone();
        let mut lookup = Lookup::new(self.tree);
        let own_root = self.root_of(of_crate);
        let is_alone = mention.segments.len() == 1;
        // `use a;` must go on binding `a`.
        let keeps_name = match &mention.role {
            Usage::Import { leaf, .. } if is_alone && leaf.end == first.range.end => {
                format!(" as {}", first.name)
            }
            _ => String::new(),
        };
        if let Some(other) = lookup.crate_named(mention, home, module) {
            // In the solution's root one import serves, and the user's lines stay as they are.
            let is_free =
                module == MAIN && !self.tree.modules[MAIN].names.contains_key(&first.name);
            if is_free
                && !mention.is_in_macro_rules
                && mention.leading_colons.is_none()
                && !is_alone
            {
                let alias = if self.tree.crates[other].name == first.name {
                    String::new()
                } else {
                    format!(" as {}", first.name)
                };
                let line = format!("use {}{alias};", self.root_of(other));
                self.additions.entry(MAIN).or_default().insert(line);
                return None;
            }
            return Some((start, self.root_of(other) + &keeps_name));
        }
        if is_alone
            && matches!(mention.role, Usage::Macro | Usage::Import { .. })
            && let Some(path) = self.macro_path(mention, home)
        {
            return Some((start, path + &keeps_name));
        }
        // `local_inner_macros` would look for it in the root of the whole file.
        let is_called_variable =
            is_alone && mention.role == Usage::Macro && first.name.starts_with('$');
        if is_called_variable && of_crate != MAIN && self.has_local_inner_macros(home) {
            return Some((
                start.start - 1..start.end,
                format!("{own_root}::{}", first.name),
            ));
        }
        let is_visibility = is_alone && mention.role == Usage::Plain;
        let text = match first.name.as_str() {
            _ if of_crate == MAIN => return None,
            "crate" if is_visibility && !self.tree.is_exported_macro(home) => {
                format!("in {own_root}")
            }
            "crate" | "$crate" if !is_visibility => {
                let called = lookup
                    .path(mention, home, module)
                    .into_iter()
                    .find_map(|it| self.exported(it));
                match called.filter(|_| mention.role == Usage::Macro && mention.segments.len() == 2)
                {
                    Some(unit) => {
                        return Some((
                            first.range.start..mention.segments[1].range.end,
                            format!("crate::{}", self.macro_name(unit)),
                        ));
                    }
                    None => own_root,
                }
            }
            "self" if matches!(mention.role, Usage::Crate { .. }) => own_root,
            "alloc"
                if !is_visibility && lookup.path(mention, home, module) == [Referent::Foreign] =>
            {
                format!("::std{keeps_name}")
            }
            name if matches!(mention.role, Usage::Crate { .. }) => format!("::{name}"),
            "self" | "super" | "std" | "core" => return None,
            name if lookup.starts_at_root(mention, home)
                && lookup.path(mention, home, module) != [Referent::Foreign] =>
            {
                format!("{own_root}::{name}")
            }
            _ => return None,
        };
        Some((start, text))
    }

    /// The path for a bare macro name that would be missed, or taken for one of the user's.
    fn macro_path(&self, mention: &Mention, home: UnitId) -> Option<String> {
        let name = &mention.segments[0].name;
        let module = self.tree.units[home].module;
        let mut lookup = Lookup::new(self.tree);
        let in_sight = lookup.macros_in_sight(name, home);
        if let Some(&unit) = in_sight.first() {
            let is_renamed = in_sight
                .iter()
                .all(|&unit| self.exported(Referent::Unit(unit)).is_some());
            return is_renamed.then(|| format!("crate::{}", self.macro_name(unit)));
        }
        let is_shadowed = self.tree.crate_of(home) != MAIN
            && mention.role == Usage::Macro
            && self.tree.crates[MAIN].macros.contains_key(name);
        let is_macro = |meaning: &Referent| matches!(*meaning, Referent::Unit(unit) if matches!(self.tree.units[unit].kind, UnitKind::MacroRules { .. }));
        is_shadowed.then(|| {
            format!(
                "{}::{name}",
                if lookup.name(module, name, module).iter().any(is_macro) {
                    "self"
                } else {
                    "::std"
                }
            )
        })
    }

    fn has_local_inner_macros(&self, unit: UnitId) -> bool {
        let Unit {
            file, range, kind, ..
        } = &self.tree.units[unit];
        let UnitKind::MacroRules { name_range, .. } = kind else {
            return false;
        };
        self.tree.files[*file].text[range.start..name_range.start].contains("(local_inner_macros)")
    }

    fn exported(&self, meaning: Referent) -> Option<UnitId> {
        let Referent::Unit(unit) = meaning else {
            return None;
        };
        (self.tree.is_exported_macro(unit) && self.tree.crate_of(unit) != MAIN).then_some(unit)
    }

    fn macro_name(&self, unit: UnitId) -> String {
        let UnitKind::MacroRules { name, .. } = &self.tree.units[unit].kind else {
            unreachable!("it is a macro")
        };
        format!(
            "_{}_{name}",
            self.tree.crates[self.tree.crate_of(unit)].name
        )
    }

    fn root_of(&self, of_crate: CrateId) -> String {
        format!("{}::{}", self.home, self.tree.crates[of_crate].name)
    }
}
