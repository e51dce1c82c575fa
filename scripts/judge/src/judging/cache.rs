//! Keeps generated inputs under the target folder, up to a cap.

use crate::find::{Workspace, entries, files_below};
use crate::system::cleanup;
use anyhow::Result;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Past this, the folders that were used longest ago go first.
const LARGEST_MIB: u64 = 512;
const STAGING: &str = ".new";

/// One problem's folder. No judge removes it while this lives.
pub struct CacheFolder {
    pub folder: PathBuf,
    _lock: File,
}

pub struct Cache {
    root: PathBuf,
}

impl Cache {
    /// Also removes what a judge left that was killed while it generated.
    pub fn open(workspace: &Workspace) -> Result<Self> {
        let cache = Self {
            root: workspace.cache().join("extremes"),
        };
        fs::create_dir_all(&cache.root)?;
        let _turn = cache.turn()?;
        for (name, entry) in entries(&cache.root)? {
            if name.starts_with(STAGING) {
                remove_if_unused(&entry.path());
            }
        }
        Ok(cache)
    }

    pub fn find(&self, problem: &str, identity: u64) -> Result<Option<CacheFolder>> {
        let _turn = self.turn()?;
        let folder = self.folder(problem, identity);
        folder
            .is_dir()
            .then(|| CacheFolder::hold(folder))
            .transpose()
    }

    /// An empty folder to fill, and then to `store`.
    pub fn staging(&self) -> Result<CacheFolder> {
        let _turn = self.turn()?;
        CacheFolder::hold(cleanup::scratch_in(&self.root, STAGING)?)
    }

    /// Makes a filled folder the problem's, in place of any older one.
    pub fn store(&self, staged: CacheFolder, problem: &str, identity: u64) -> Result<CacheFolder> {
        let _turn = self.turn()?;
        let folder = self.folder(problem, identity);
        // Another judge may have been first, with the same files.
        if !folder.is_dir() {
            fs::rename(&staged.folder, &folder)?;
        }
        let held_folder = CacheFolder::hold(folder)?;
        self.make_room(problem)?;
        Ok(held_folder)
    }

    fn make_room(&self, problem: &str) -> Result<()> {
        let mut folders = Vec::new();
        for (name, entry) in entries(&self.root)? {
            let is_outdated = name.split('.').next() == Some(problem);
            if !(is_outdated && remove_if_unused(&entry.path())) {
                folders.push((entry.metadata()?.modified()?, entry.path()));
            }
        }
        folders.sort_unstable();
        let mut total: u64 = folders.iter().map(|(_, folder)| size_of(folder)).sum();
        for (_, oldest) in folders {
            let size = size_of(&oldest);
            if total > LARGEST_MIB << 20 && remove_if_unused(&oldest) {
                total = total.saturating_sub(size);
            }
        }
        Ok(())
    }

    fn folder(&self, problem: &str, identity: u64) -> PathBuf {
        self.root.join(format!("{problem}.{identity:016x}"))
    }

    /// Judges take turns, so that none removes a folder that another is about to hold.
    fn turn(&self) -> Result<File> {
        let root = File::open(&self.root)?;
        root.lock()?;
        Ok(root)
    }
}

impl CacheFolder {
    fn hold(folder: PathBuf) -> Result<Self> {
        let lock = File::open(&folder)?;
        lock.lock_shared()?;
        lock.set_modified(SystemTime::now())?;
        Ok(Self {
            folder,
            _lock: lock,
        })
    }
}

fn remove_if_unused(folder: &Path) -> bool {
    File::open(folder).is_ok_and(|it| it.try_lock().is_ok()) && fs::remove_dir_all(folder).is_ok()
}

fn size_of(folder: &Path) -> u64 {
    let files = files_below(folder).unwrap_or_default();
    files
        .iter()
        .flat_map(fs::metadata)
        .map(|file| file.len())
        .sum()
}
