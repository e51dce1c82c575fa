//! Notices saves, and knows which problems each is about.
//!
//! A watch on a folder ends when that is removed, and follows it when it is moved. So every
//! folder above a file that counts is watched too, and all watches are renewed when one changes.

use super::worker::Happening;
use crate::find::Workspace;
use crate::model::{Case, Language, Problem};
use anyhow::{Context, Result};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

const HEADER_ENDINGS: [&str; 3] = ["h", "hpp", "hh"];

pub struct Saves<'a> {
    workspace: &'a Workspace,
    watcher: RecommendedWatcher,
    /// What each problem's programs were made of, when they were last built.
    files: HashMap<String, HashSet<PathBuf>>,
    /// Those that are watched without their subfolders, each after its parent.
    folders: BTreeSet<PathBuf>,
}

impl<'a> Saves<'a> {
    pub fn new(workspace: &'a Workspace, sender: Sender<Happening>) -> Result<Self> {
        let watcher =
            notify::recommended_watcher(move |event: notify::Result<Event>| match event {
                Ok(event) if event.kind.is_access() => {}
                Ok(event) if !event.need_rescan() => {
                    for path in event.paths {
                        _ = sender.send(Happening::Saved(path));
                    }
                }
                _ => {
                    sender.send(Happening::Overflowed).ok();
                }
            })?;
        let folders = BTreeSet::from([workspace.root.clone()]);
        let mut saves = Self {
            workspace,
            watcher,
            files: HashMap::new(),
            folders,
        };
        saves
            .watcher
            .watch(&workspace.root, RecursiveMode::NonRecursive)?;
        for tree in saves.trees() {
            std::fs::create_dir_all(&tree)?;
            let watched = saves.watcher.watch(&tree, RecursiveMode::Recursive);
            watched.with_context(|| format!("cannot watch {}", tree.display()))?;
        }
        Ok(saves)
    }

    fn trees(&self) -> [PathBuf; 2] {
        ["problems", "testcases"].map(|folder| self.workspace.root.join(folder))
    }

    /// A failed build knows only some of its files, so none is ever forgotten.
    pub fn learn(&mut self, name: String, files: Vec<PathBuf>) {
        let trees = self.trees();
        let is_outside = |file: &&PathBuf| {
            !trees
                .iter()
                .chain([&self.workspace.target])
                .any(|tree| file.starts_with(tree))
        };
        // Editors replace a file, so it is its folder that is watched.
        let above = files
            .iter()
            .filter(is_outside)
            .flat_map(|file| file.ancestors().skip(1));
        for folder in above.map(PathBuf::from).collect::<BTreeSet<_>>() {
            self.add_folder(folder);
        }
        self.files.entry(name).or_default().extend(files);
    }

    fn add_folder(&mut self, folder: PathBuf) {
        if self.folders.insert(folder.clone()) {
            // One that is missing is watched when it comes.
            _ = self.watcher.watch(&folder, RecursiveMode::NonRecursive);
        }
    }

    /// Keeps the watches whole after a change at `path`.
    pub fn follow(&mut self, path: &Path) {
        let is_beside_sources = |file: &PathBuf| {
            Language::of(file).is_some() && file.parent().is_some_and(|it| path.starts_with(it))
        };
        let is_new_module = self.workspace.owner(path).is_none()
            && !self
                .trees()
                .iter()
                .chain([&self.workspace.target])
                .any(|it| path.starts_with(it))
            && path.is_dir()
            && self.files.values().flatten().any(is_beside_sources);
        if is_new_module {
            self.folders.insert(path.into());
        }
        for folder in self
            .folders
            .iter()
            .filter(|folder| folder.starts_with(path))
        {
            _ = self.watcher.unwatch(folder);
            _ = self.watcher.watch(folder, RecursiveMode::NonRecursive);
        }
        for tree in self.trees().iter().filter(|tree| tree.starts_with(path)) {
            _ = self.watcher.unwatch(tree);
            _ = self.watcher.watch(tree, RecursiveMode::Recursive);
        }
    }

    /// The problem in whose folders a file that counts was saved. Swap and backup files do not.
    pub fn owner(&self, path: &Path) -> Option<String> {
        let name = path.file_name()?.to_string_lossy();
        let owner = self.workspace.owner(path)?;
        let is_named = name == "Cargo.toml"
            || name == Problem::SPEC_FILE
            || Case::split_file_name(&name).is_some();
        // A folder that has gone can no longer be asked whether it was one.
        let is_folder = path.is_dir() || self.trees().iter().any(|it| path.parent() == Some(it));
        let counts = !name.starts_with('.') && (is_named || is_source(path) || is_folder);
        (counts || self.is_used_by(path, &owner)).then_some(owner)
    }

    /// Whether the problem rests on what is at `path`, or on anything below it.
    pub fn is_used_by(&self, path: &Path, name: &str) -> bool {
        let mut files = self.files.get(name).into_iter().flatten();
        path == self.workspace.root.join("Cargo.toml")
            || self.trees().iter().any(|tree| tree == path)
            || files.any(|file| file.starts_with(path))
    }

    /// Whether `path` may be a file that the problem's failed build has missed.
    pub fn may_be_missed_by(&self, path: &Path, name: &str) -> bool {
        let is_editors = |file: &str| file.starts_with(['.', '#']) || file.ends_with('~');
        let mut sources = self
            .files
            .get(name)
            .into_iter()
            .flatten()
            .filter(|it| is_source(it));
        path.exists()
            && !path
                .file_name()
                .is_some_and(|file| is_editors(&file.to_string_lossy()))
            && !path.starts_with(&self.workspace.target)
            && sources.any(|file| file.parent().is_some_and(|folder| path.starts_with(folder)))
    }
}

fn is_source(path: &Path) -> bool {
    Language::of(path).is_some()
        || path
            .extension()
            .is_some_and(|it| HEADER_ENDINGS.iter().any(|ending| it == *ending))
}
