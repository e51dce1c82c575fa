//! Writes exports into a folder, where it replaces only what an earlier export wrote.

use super::hash_list::HashList;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Folder {
    path: PathBuf,
    hash_list: HashList,
}

impl Folder {
    pub fn new(path: &Path) -> Result<Self> {
        fs::create_dir_all(path).with_context(|| format!("cannot create {}", path.display()))?;
        Ok(Self {
            path: path.into(),
            hash_list: HashList(path.join(".exported")),
        })
    }

    pub fn write(&self, name: &str, text: &str) -> Result<()> {
        self.withdraw(name)?;
        let file = self.file(name);
        let is_free = !file.exists() || fs::read(&file)? == text.as_bytes();
        ensure!(
            is_free,
            "{} is not an export as we wrote it; move or remove it",
            file.display()
        );
        self.hash_list.add(text.as_bytes())?;
        fs::write(&file, text).with_context(|| format!("cannot write {}", file.display()))
    }

    /// Removes an earlier export, which would pass for a tested one.
    pub fn withdraw(&self, name: &str) -> Result<()> {
        if let Ok(old) = fs::read(self.file(name))
            && self.hash_list.has(&old)
        {
            fs::remove_file(self.file(name))?;
        }
        Ok(())
    }

    fn file(&self, name: &str) -> PathBuf {
        self.path.join(format!("{name}.rs"))
    }
}
