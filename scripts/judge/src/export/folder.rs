//! Writes exports into a folder, where it replaces only what an earlier export wrote.

use anyhow::{Context, Result, ensure};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

pub struct Folder {
    path: PathBuf,
    /// Each holds the hash of every export that was written, one to a line. The first lies in
    /// the folder and is the one that grows. Version 0.1 kept the second, in the target folder.
    ledgers: [PathBuf; 2],
}

impl Folder {
    pub fn new(path: &Path, target: &Path) -> Result<Self> {
        fs::create_dir_all(path).with_context(|| format!("cannot create {}", path.display()))?;
        Ok(Self {
            path: path.into(),
            ledgers: [path.join(".exported"), target.join("exported-hashes")],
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
        fs::File::options()
            .create(true)
            .append(true)
            .open(&self.ledgers[0])?
            .write_all(hash_line(text.as_bytes()).as_bytes())?;
        fs::write(&file, text).with_context(|| format!("cannot write {}", file.display()))
    }

    /// Removes an earlier export, which would pass for a tested one.
    pub fn withdraw(&self, name: &str) -> Result<()> {
        if let Ok(old) = fs::read(self.file(name))
            && self
                .ledgers
                .iter()
                .flat_map(fs::read_to_string)
                .any(|ledger| ledger.contains(&hash_line(&old)))
        {
            fs::remove_file(self.file(name))?;
        }
        Ok(())
    }

    fn file(&self, name: &str) -> PathBuf {
        self.path.join(format!("{name}.rs"))
    }
}

fn hash_line(bytes: &[u8]) -> String {
    format!("{:032x}\n", xxhash_rust::xxh3::xxh3_128(bytes))
}
