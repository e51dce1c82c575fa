//! Decides by content whether a compiler's output comes from the files as they are now.
//!
//! Cargo goes by modification times. It would keep the old binary for a file that was restored
//! from a backup, or that shares a name and a target folder with another workspace's. So each
//! output gets a stamp: a hash of the output's own time and of every file that went into it.

use crate::find::resolved;
use crate::system::{changed_at, fingerprint};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};
use xxhash_rust::xxh3::Xxh3;

/// Covers one build, from before its start.
pub struct Freshness {
    /// When the build started, by the clock that stamps files.
    started: SystemTime,
    /// What each file held when it was first looked at.
    hashes: HashMap<PathBuf, u128>,
}

impl Freshness {
    /// `folder` is one that we may write in. `known` are files that the build will read.
    pub fn before_build(folder: &Path, known: &[&Path]) -> io::Result<Self> {
        let marker = folder.join(".started");
        _ = fs::remove_file(&marker);
        let started = changed_at(&fs::File::create(marker)?.metadata()?);
        let hashes = known
            .iter()
            .map(|&file| (resolved(file), fingerprint([file])))
            .collect();
        Ok(Self { started, hashes })
    }

    /// Stamps an output that was just made. False if a source was replaced in the meantime.
    pub fn stamp(&mut self, output: &Path, sources: &[PathBuf]) -> io::Result<bool> {
        let mut is_steady = true;
        for source in sources {
            is_steady &= match self.hashes.insert(source.clone(), fingerprint([source])) {
                Some(before) => before == self.hashes[source],
                None => source
                    .metadata()
                    .is_ok_and(|now| changed_at(&now) < self.started),
            };
        }
        _ = fs::remove_file(stamp_path(output));
        if is_steady {
            fs::write(stamp_path(output), self.digest(output, sources)?)?;
        }
        Ok(is_steady)
    }

    /// Whether an output that was kept is known to come from these very sources.
    pub fn vouches(&mut self, output: &Path, sources: &[PathBuf]) -> bool {
        let stamp = fs::read_to_string(stamp_path(output)).ok();
        self.digest(output, sources)
            .is_ok_and(|digest| Some(digest) == stamp)
    }

    fn digest(&self, output: &Path, sources: &[PathBuf]) -> io::Result<String> {
        let mut digest = Xxh3::new();
        digest.update(format!("{:?}", output.metadata()?.modified()?).as_bytes());
        for source in sources {
            digest.update(source.as_os_str().as_encoded_bytes());
            digest.update(
                &self
                    .hashes
                    .get(source)
                    .copied()
                    .unwrap_or_else(|| fingerprint([source]))
                    .to_le_bytes(),
            );
        }
        Ok(format!("{:032x}", digest.digest128()))
    }
}

/// The files that a compiler or cargo read, from its dep-info. Relative paths start at `folder`.
pub fn read_dep_info(path: &Path, folder: &Path) -> io::Result<Vec<PathBuf>> {
    // Make's syntax: `output: file file`, with a backslash before a space or a line break.
    let text = fs::read_to_string(path)?
        .replace("\\\n", " ")
        .replace("\\ ", "\0");
    let rule = text.lines().next().and_then(|line| line.split_once(": "));
    let names = rule
        .unwrap_or_default()
        .1
        .split(' ')
        .filter(|name| !name.is_empty());
    Ok(names
        .map(|name| resolved(&folder.join(name.replace('\0', " "))))
        .collect())
}

fn stamp_path(output: &Path) -> PathBuf {
    let mut path = output.as_os_str().to_owned();
    path.push(".judge-stamp");
    path.into()
}
