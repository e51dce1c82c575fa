//! The crates of a bundle, cut into the units that are kept or left out one by one.

use super::cfg::CfgLeaf;
use super::edits::Edits;
use crate::source::syntax::Mention;
use proc_macro2::TokenStream;
use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::path::PathBuf;

pub type CrateId = usize;
pub type FileId = usize;
pub type ModuleId = usize;
pub type UnitId = usize;

/// The solution's own crate, and its root module and file.
pub const MAIN: usize = 0;

#[derive(Default)]
pub struct Tree {
    pub crates: Vec<Crate>,
    pub files: Vec<File>,
    pub modules: Vec<Module>,
    pub units: Vec<Unit>,
    /// The modules that each glob takes from, as far as that has been asked.
    pub glob_sources: RefCell<HashMap<UnitId, Vec<ModuleId>>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Origin {
    #[default]
    Solution,
    Library,
    Published,
    StandIn,
}

impl Origin {
    pub fn is_users(self) -> bool {
        matches!(self, Self::Solution | Self::Library)
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Pruning {
    #[default]
    None,
    /// A macro call stays whole, and one that cannot be expanded always stays.
    Careful,
    /// Macros lose the methods that nothing names, and calls that touch nothing kept go.
    Close,
}

/// A place that cannot be bundled.
pub struct Obstacle {
    pub file: FileId,
    pub at: usize,
    pub of_crate: CrateId,
    pub reason: String,
}

#[derive(Default)]
pub struct Crate {
    /// Its module in the bundle.
    pub name: String,
    pub origin: Origin,
    /// What the bundle says about it, such as its version and licence.
    pub notice: String,
    pub edition: String,
    pub source: PathBuf,
    /// What else decides its code: its manifest, its build script and the texts that it includes.
    pub other_files: Vec<PathBuf>,
    pub package_id: String,
    pub has_build_script: bool,
    pub pruning: Pruning,
    /// Its features and what its build script sets, as `feature="std"`.
    pub cfg: HashSet<String>,
    /// The crates that it can name and the judge lacks.
    pub externs: HashMap<String, CrateId>,
    /// Why it cannot be bundled.
    pub obstacle: Option<String>,
    /// Set once it is loaded.
    pub root: Option<ModuleId>,
    /// Its `macro_rules!`, wherever they stand.
    pub macros: HashMap<String, Vec<UnitId>>,
    /// The names of the crates whose macros it takes by `#[macro_use]`.
    pub macro_sources: Vec<String>,
}

pub struct File {
    pub path: PathBuf,
    pub of_crate: CrateId,
    pub text: String,
    pub edits: Edits,
    /// What its conditions ask for.
    pub settings: Vec<CfgLeaf>,
}

#[derive(Default)]
pub struct Module {
    pub of_crate: CrateId,
    pub file: FileId,
    /// Its parent, and its own `mod` item there.
    pub parent: Option<(ModuleId, UnitId)>,
    pub names: HashMap<String, Vec<UnitId>>,
    pub globs: Vec<UnitId>,
    /// It calls a macro that may import or define any name.
    pub has_unknown_items: bool,
}

pub struct Unit {
    pub module: ModuleId,
    pub file: FileId,
    /// What goes if it is left out: the item, and the comments before it.
    pub range: Range<usize>,
    pub kind: UnitKind,
    /// The unit that it is a part of.
    pub owner: Option<UnitId>,
    pub is_private: bool,
    /// Those of its parts are not among them.
    pub mentions: Vec<Mention>,
    /// The items in its blocks, and the macros that stand where an item could.
    pub inner_items: Vec<syn::Item>,
}

impl Unit {
    /// One without any text.
    pub fn new(module: ModuleId, file: FileId, kind: UnitKind) -> Self {
        Self {
            module,
            file,
            range: 0..0,
            kind,
            owner: None,
            is_private: false,
            mentions: Vec::new(),
            inner_items: Vec::new(),
        }
    }
}

pub enum UnitKind {
    /// A struct, an enum or a union.
    Type,
    /// A type alias, with what it stands for.
    Alias(Vec<Mention>),
    /// A function, a constant or a static.
    Value,
    /// A trait, with its members' names. With macros among the members, these are not known.
    Trait(Option<Vec<String>>),
    /// An `impl`, with the paths of its trait and its type.
    Impl {
        of_trait: Option<Mention>,
        header: Vec<Mention>,
    },
    /// A function or a constant of a trait or an `impl`.
    Member(String),
    Module(ModuleId),
    /// A `use` item, with its text before the `use`. Its leaves are its parts.
    Use(Range<usize>),
    /// One leaf of a `use`, or an `extern crate`. It has one mention.
    Import,
    MacroRules {
        name: String,
        name_range: Range<usize>,
        is_exported: bool,
        rules: TokenStream,
    },
    /// A macro that is called where an item stands.
    MacroCall(Box<syn::Macro>),
    /// The same once it is expanded. Its `impl`s are its parts.
    Expanded {
        trait_members: Vec<String>,
        mentions: Vec<Mention>,
        /// The macros that it went through, if their other rules and methods need not stay.
        exact_macros: Option<Vec<UnitId>>,
    },
    /// The same where it cannot be expanded.
    Unexpanded {
        /// Those that it was seen to go through.
        macros: Vec<UnitId>,
        /// The names that may be members of a trait.
        trait_members: Vec<String>,
    },
    /// It has an effect without being named, so it stays with its owner or its crate.
    Unnamed,
    /// Its `cfg` is false on the judge.
    Disabled,
}

impl Tree {
    pub fn crate_of(&self, unit: UnitId) -> CrateId {
        self.modules[self.units[unit].module].of_crate
    }

    pub fn bind(&mut self, module: ModuleId, name: &str, unit: UnitId) {
        self.modules[module]
            .names
            .entry(name.trim_start_matches("r#").into())
            .or_default()
            .push(unit);
    }

    /// Whether it is an import inside a function or another block.
    pub fn is_in_a_block(&self, unit: UnitId) -> bool {
        let Unit { kind, owner, .. } = &self.units[unit];
        let is_use = |owner: UnitId| matches!(self.units[owner].kind, UnitKind::Use(_));
        matches!(kind, UnitKind::Import) && !owner.is_some_and(is_use)
    }

    pub fn is_exported_macro(&self, unit: UnitId) -> bool {
        matches!(
            self.units[unit].kind,
            UnitKind::MacroRules {
                is_exported: true,
                ..
            }
        )
    }
}
