//! Works out what a path means. Where that is in doubt, it means all that it could.

use super::tokens::is_std_macro;
use super::tree::{CrateId, ModuleId, Tree, UnitId, UnitKind};
use crate::source::syntax::{Mention, Usage};
use std::collections::HashSet;

#[derive(Clone, Copy, PartialEq)]
pub enum Referent {
    Module(ModuleId),
    Unit(UnitId),
    /// A crate that cannot be bundled.
    Obstacle(CrateId),
    /// Something of std, or of a crate that the judge has.
    Foreign,
}

impl Referent {
    pub fn unit(self) -> Option<UnitId> {
        if let Self::Unit(unit) = self {
            Some(unit)
        } else {
            None
        }
    }
}

/// One question about names, and the imports and modules that its answer leads through.
pub struct Lookup<'a> {
    tree: &'a Tree,
    pub trail: Vec<UnitId>,
    /// The other crate that it last led into.
    pub last_crate: Option<CrateId>,
    /// The imports that are being followed, so that a cycle ends.
    open: Vec<UnitId>,
}

impl<'a> Lookup<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        Self {
            tree,
            trail: Vec::new(),
            last_crate: None,
            open: Vec::new(),
        }
    }

    /// A path that stands in the unit `home`, as seen from `module`. The two differ for a macro.
    pub fn path(&mut self, mention: &Mention, home: UnitId, module: ModuleId) -> Vec<Referent> {
        let mut meanings = self.start(mention, home, module);
        for segment in &mention.segments[1..] {
            let in_modules = meanings
                .iter()
                .any(|meaning| matches!(meaning, Referent::Module(_)));
            meanings = Vec::from_iter(meanings.into_iter().flat_map(|meaning| match meaning {
                Referent::Module(inner) if segment.name == "super" => self.parent(inner),
                Referent::Module(inner) => self.name(inner, &segment.name, module),
                // A function of a module's name is not what a longer path means.
                Referent::Unit(unit) if in_modules && !self.is_type(unit) => Vec::new(),
                other => vec![other],
            }));
        }
        meanings
    }

    fn start(&mut self, mention: &Mention, home: UnitId, module: ModuleId) -> Vec<Referent> {
        let name = mention.segments[0].name.as_str();
        let own_crate = &self.tree.crates[self.tree.crate_of(home)];
        let root = own_crate.root.expect("a crate with units is loaded");
        if let Some(other) = self.crate_named(mention, home, module) {
            self.last_crate = Some(other);
            let root = self.tree.crates[other]
                .root
                .filter(|_| self.tree.crates[other].obstacle.is_none());
            return vec![root.map_or(Referent::Obstacle(other), Referent::Module)];
        }
        let trail_length = self.trail.len();
        let mut meanings = match name {
            "crate" | "$crate" => return vec![Referent::Module(root)],
            "self" if matches!(mention.role, Usage::Crate { .. }) => {
                return vec![Referent::Module(root)];
            }
            "self" => return vec![Referent::Module(module)],
            "super" => return self.parent(module),
            _ if matches!(mention.role, Usage::Crate { .. }) => Vec::new(),
            _ if self.starts_at_root(mention, home) => self.name(root, name, root),
            _ => self.name(module, name, module),
        };
        if mention.segments.len() == 1
            && matches!(mention.role, Usage::Macro | Usage::Import { .. })
        {
            meanings.extend(
                self.macros_in_sight(name, home)
                    .into_iter()
                    .map(Referent::Unit),
            );
        }
        // An import that leads nowhere names something that a macro defines.
        let is_unknown = meanings.is_empty() && self.trail.len() == trail_length;
        if is_unknown {
            vec![Referent::Foreign]
        } else {
            meanings
        }
    }

    /// In edition 2015, an import starts at the crate's root.
    pub fn starts_at_root(&self, mention: &Mention, home: UnitId) -> bool {
        let is_import = matches!(mention.role, Usage::Import { .. } | Usage::Glob { .. });
        self.tree.crates[self.tree.crate_of(home)].edition == "2015"
            && (is_import || mention.leading_colons.is_some())
    }

    /// The bundled crate that a path starts with, if it does.
    pub fn crate_named(
        &mut self,
        mention: &Mention,
        home: UnitId,
        module: ModuleId,
    ) -> Option<CrateId> {
        let name = &mention.segments[0].name;
        let other = *self.tree.crates[self.tree.crate_of(home)]
            .externs
            .get(name)?;
        if mention.segments.len() == 1
            && matches!(mention.role, Usage::Plain | Usage::Macro | Usage::Member)
        {
            return None;
        } else if mention.leading_colons.is_some() || matches!(mention.role, Usage::Crate { .. }) {
            return Some(other);
        }
        let trail_length = self.trail.len();
        self.open.push(home);
        let local = self.name(module, name, module);
        self.open.pop();
        self.trail.truncate(trail_length);
        let hides_it = |meaning: &Referent| match *meaning {
            Referent::Module(found) => Some(found) != self.tree.crates[other].root,
            Referent::Unit(unit) => self.is_type(unit),
            Referent::Obstacle(_) => false,
            Referent::Foreign => true,
        };
        (!local.iter().any(hides_it)).then_some(other)
    }

    /// The macros that a bare name can mean without an import.
    pub fn macros_in_sight(&self, name: &str, home: UnitId) -> Vec<UnitId> {
        let own_crate = &self.tree.crates[self.tree.crate_of(home)];

        let own = own_crate.macros.get(name).into_iter().flatten();
        let (near, far): (Vec<_>, Vec<_>) = own.partition(|&&unit| self.stands_above(unit, home));
        let sources = own_crate
            .macro_sources
            .iter()
            .filter_map(|source| own_crate.externs.get(source));
        let taken = sources
            .filter_map(|&source| self.tree.crates[source].macros.get(name))
            .flatten();
        let std_comes_first =
            is_std_macro(name) && far.iter().all(|&unit| self.tree.is_exported_macro(unit));
        if !near.is_empty() {
            near
        } else if !far.is_empty() && !std_comes_first {
            far
        } else {
            taken
                .copied()
                .filter(|&unit| self.tree.is_exported_macro(unit))
                .collect()
        }
    }

    /// Whether a macro is defined in the same file as `home`, and not below it or out of its sight.
    fn stands_above(&self, definition: UnitId, home: UnitId) -> bool {
        let [definition, home] = [definition, home].map(|unit| &self.tree.units[unit]);
        // A macro's rules, and parts without text, are compiled somewhere else.
        let has_place = !matches!(home.kind, UnitKind::MacroRules { .. }) && !home.range.is_empty();
        let is_below = has_place && definition.range.start > home.range.start;
        definition.file == home.file && !is_below && self.is_inside(home.module, definition.module)
    }

    fn is_inside(&self, module: ModuleId, outer: ModuleId) -> bool {
        let parent =
            |&module: &ModuleId| self.tree.modules[module].parent.map(|(parent, _)| parent);
        std::iter::successors(Some(module), parent).any(|module| module == outer)
    }

    /// What `name` means in `module`, to code in `viewer`.
    pub fn name(&mut self, module: ModuleId, name: &str, viewer: ModuleId) -> Vec<Referent> {
        self.name_through_globs(module, name, viewer, &mut HashSet::new())
    }

    fn name_through_globs(
        &mut self,
        module: ModuleId,
        name: &str,
        viewer: ModuleId,
        seen: &mut HashSet<ModuleId>,
    ) -> Vec<Referent> {
        let tree = self.tree;
        let mut meanings = Vec::new();
        if !seen.insert(module) {
            return meanings;
        }
        for &unit in tree.modules[module].names.get(name).into_iter().flatten() {
            if self.is_visible(unit, viewer) {
                meanings.extend(self.follow(unit));
            }
        }
        // Its own items hide what globs bring only in their own namespace, so both count.
        for &glob in &tree.modules[module].globs {
            if !self.is_visible(glob, viewer) || self.open.contains(&glob) || self.open.len() > 12 {
                continue;
            }
            let trail_length = self.trail.len();
            let count = meanings.len();
            for source in self.glob_sources(glob) {
                meanings.extend(self.name_through_globs(source, name, module, seen));
            }
            if meanings.len() == count {
                self.trail.truncate(trail_length);
            } else {
                self.follow(glob);
            }
        }
        meanings
    }

    /// The modules that a glob takes from. Globs are asked about very often, so this is kept.
    pub fn glob_sources(&mut self, glob: UnitId) -> Vec<ModuleId> {
        if let Some(sources) = self.tree.glob_sources.borrow().get(&glob) {
            return sources.clone();
        }
        self.tree.glob_sources.borrow_mut().insert(glob, Vec::new());
        let meanings = Lookup::new(self.tree).follow(glob);
        let sources: Vec<_> = meanings
            .into_iter()
            .filter_map(|it| {
                if let Referent::Module(source) = it {
                    Some(source)
                } else {
                    None
                }
            })
            .collect();
        self.tree
            .glob_sources
            .borrow_mut()
            .insert(glob, sources.clone());
        sources
    }

    /// What a named unit stands for.
    pub fn follow(&mut self, unit: UnitId) -> Vec<Referent> {
        let found = &self.tree.units[unit];
        match found.kind {
            UnitKind::Module(module) => {
                self.trail.push(unit);
                vec![Referent::Module(module)]
            }
            UnitKind::Import if self.open.contains(&unit) => Vec::new(),
            UnitKind::Import => {
                self.trail.push(unit);
                self.open.push(unit);
                let meanings = self.path(&found.mentions[0], unit, found.module);
                self.open.pop();
                meanings
            }
            _ => vec![Referent::Unit(unit)],
        }
    }

    pub fn is_visible(&self, unit: UnitId, viewer: ModuleId) -> bool {
        let unit = &self.tree.units[unit];
        !unit.is_private || self.is_inside(viewer, unit.module)
    }

    fn parent(&self, module: ModuleId) -> Vec<Referent> {
        Vec::from_iter(
            self.tree.modules[module]
                .parent
                .map(|(parent, _)| Referent::Module(parent)),
        )
    }

    fn is_type(&self, unit: UnitId) -> bool {
        matches!(
            self.tree.units[unit].kind,
            UnitKind::Type | UnitKind::Alias(_) | UnitKind::Trait(_)
        )
    }
}
