//! Notices saves, and knows which problems each is about.

use super::child::Happening;
use crate::model::{Case, Language, Problem};
use crate::steps::find::Workspace;
use anyhow::{Context, Result};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

pub struct Saves<'a> {
    workspace: &'a Workspace,
    watcher: RecommendedWatcher,
    /// What each problem's programs were made of, when they were last built.
    files: HashMap<String, HashSet<PathBuf>>,
}

impl<'a> Saves<'a> {
    pub fn new(workspace: &'a Workspace, sender: Sender<Happening>) -> Result<Self> {
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            for path in event
                .into_iter()
                .filter(|event| !event.kind.is_access())
                .flat_map(|event| event.paths)
            {
                _ = sender.send(Happening::Saved(path));
            }
        })?;
        watcher.watch(&workspace.root, RecursiveMode::NonRecursive)?;
        for folder in ["problems", "testcases"].map(|folder| workspace.root.join(folder)) {
            std::fs::create_dir_all(&folder)?;
            watcher
                .watch(&folder, RecursiveMode::Recursive)
                .with_context(|| format!("cannot watch {}", folder.display()))?;
        }
        Ok(Self { workspace, watcher, files: HashMap::new() })
    }

    /// A failed build knows only some of its files, so none is ever forgotten.
    pub fn learn(&mut self, name: String, files: Vec<PathBuf>) {
        let known = self.files.entry(name).or_default();
        let new_files: Vec<_> =
            files.into_iter().filter(|file| known.insert(file.clone())).collect();
        let outside = new_files.iter().filter(|file| {
            self.workspace.owner(file).is_none() && !file.starts_with(&self.workspace.target)
        });
        // Editors replace a file, so it is its folder that is watched.
        for folder in outside.filter_map(|file| file.parent()).collect::<HashSet<_>>() {
            _ = self.watcher.watch(folder, RecursiveMode::NonRecursive);
        }
    }

    /// The problem in whose folders a file that counts was saved. Swap and backup files do not.
    pub fn owner(&self, path: &Path) -> Option<String> {
        let name = path.file_name()?.to_string_lossy();
        let is_named = name == "Cargo.toml"
            || name == Problem::SPEC_FILE
            || Case::split_file_name(&name).is_some();
        let counts =
            !name.starts_with('.') && (is_named || Language::of(path).is_some() || path.is_dir());
        self.workspace.owner(path).filter(|owner| counts || self.is_used_by(path, owner))
    }

    pub fn is_used_by(&self, path: &Path, name: &str) -> bool {
        self.files.get(name).is_some_and(|files| files.contains(path))
            || path == self.workspace.root.join("Cargo.toml")
    }
}
