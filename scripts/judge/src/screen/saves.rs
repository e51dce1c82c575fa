//! Notices saves, and knows which problems each is about.
//!
//! A watch on a folder ends when that is removed, and follows it when it is moved. So every
//! folder above a file that counts is watched too, and all watches are renewed when one changes.

use super::worker::WatchEvent;
use crate::find::Workspace;
use crate::model::{Case, Language, Problem};
use anyhow::{Context, Result};
use notify::{Config, ErrorKind, Event, PollWatcher, RecursiveMode, Watcher};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::time::Duration;

const HEADER_ENDINGS: [&str; 3] = ["h", "hpp", "hh"];

const POLL_INTERVAL: Duration = Duration::from_millis(300);

pub struct Saves<'a> {
    workspace: &'a Workspace,
    watcher: Box<dyn Watcher>,
    /// For `testcases/`, which is too large to read whenever it is polled.
    cases_watcher: Box<dyn Watcher>,
    /// What each problem's programs were made of, when they were last built.
    files: HashMap<String, HashSet<PathBuf>>,
    /// Those that are watched without their subfolders, each after its parent.
    folders: BTreeSet<PathBuf>,
}

impl<'a> Saves<'a> {
    pub fn new(workspace: &'a Workspace, sender: Sender<WatchEvent>) -> Result<Self> {
        let folders = BTreeSet::from([workspace.root.clone()]);
        let mut saves = Self {
            workspace,
            watcher: new_watcher(workspace, sender.clone(), true)?,
            cases_watcher: new_watcher(workspace, sender, false)?,
            files: HashMap::new(),
            folders,
        };
        saves
            .watcher
            .watch(&workspace.root, RecursiveMode::NonRecursive)?;
        for tree in saves.trees() {
            std::fs::create_dir_all(&tree)?;
            let watched = saves
                .watcher_of(&tree)
                .watch(&tree, RecursiveMode::Recursive);
            watched.with_context(|| format!("cannot watch {}", tree.display()))?;
        }
        Ok(saves)
    }

    fn watcher_of(&mut self, tree: &Path) -> &mut dyn Watcher {
        if tree.ends_with("testcases") {
            &mut *self.cases_watcher
        } else {
            &mut *self.watcher
        }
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
            _ = self.watcher_of(tree).unwatch(tree);
            _ = self.watcher_of(tree).watch(tree, RecursiveMode::Recursive);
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

/// Polling knows a file's time only to the second, so sources are compared by their contents.
fn new_watcher(
    workspace: &Workspace,
    sender: Sender<WatchEvent>,
    compares_contents: bool,
) -> Result<Box<dyn Watcher>> {
    let handler = move |event: notify::Result<Event>| match event {
        Ok(event) if event.kind.is_access() => {}
        Ok(event) if !event.need_rescan() => {
            for path in event.paths {
                _ = sender.send(WatchEvent::Saved(path));
            }
        }
        // Polling meets files that have just gone, and folders that are yet to come.
        Err(notify::Error {
            kind: ErrorKind::Io(error),
            ..
        }) if error.kind() == io::ErrorKind::NotFound => {}
        _ => _ = sender.send(WatchEvent::Overflowed),
    };
    let mounts = std::fs::read_to_string("/proc/self/mounts").unwrap_or_default();
    if !is_on_a_windows_drive(&workspace.root, &mounts) {
        return Ok(Box::new(notify::recommended_watcher(handler)?));
    }
    let config = Config::default()
        .with_poll_interval(POLL_INTERVAL)
        .with_compare_contents(compares_contents);
    Ok(Box::new(PollWatcher::new(handler, config)?))
}

/// WSL reports no change that Windows makes on its own drives (microsoft/WSL#4739).
/// `mounts` has a line `device folder type …` for each, and the last that holds a path counts.
fn is_on_a_windows_drive(path: &Path, mounts: &str) -> bool {
    let kind = mounts.lines().rev().find_map(|line| {
        let mut fields = line.split(' ').skip(1);
        let folder = fields.next()?.replace("\\040", " ");
        fields.next().filter(|_| path.starts_with(folder))
    });
    matches!(kind, Some("9p" | "drvfs" | "virtiofs"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_folder_on_a_windows_drive_is_polled() {
        let mounts = "/dev/sdc / ext4 rw 0 0\nC:\\134 /mnt/c 9p rw,aname=drvfs 0 0\n";
        assert!(is_on_a_windows_drive(Path::new("/mnt/c/Users/me"), mounts));
        assert!(!is_on_a_windows_drive(Path::new("/mnt/cases"), mounts));
        assert!(!is_on_a_windows_drive(Path::new("/home/me"), ""));
    }
}
