//! Tells whether files are still what they were.

use super::listing::files_below;
use crate::system::{changed_at, fingerprint};
use nanoserde::{DeBin, SerBin};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use xxhash_rust::xxh3::Xxh3;

/// Sources count by their text. Cases can be many and large, so they count by size and time.
#[derive(Clone, SerBin, DeBin)]
pub struct Stamp {
    sources: Vec<String>,
    cases_folder: Option<String>,
    digest: u64,
}

impl Stamp {
    pub fn of(sources: &[PathBuf], cases_folder: Option<&Path>) -> Self {
        let text = |path: &Path| path.display().to_string();
        let mut stamp = Self {
            sources: sources.iter().map(|source| text(source)).collect(),
            cases_folder: cases_folder.map(text),
            digest: 0,
        };
        stamp.digest = stamp.present_digest();
        stamp
    }

    pub fn sources(&self) -> Vec<PathBuf> {
        self.sources.iter().map(PathBuf::from).collect()
    }

    pub fn is_current(&self) -> bool {
        self.present_digest() == self.digest
    }

    /// Whether any of the files was written, moved or replaced after `time`.
    pub fn has_changed_after(&self, time: SystemTime) -> bool {
        self.sources()
            .into_iter()
            .chain(self.cases())
            .flat_map(fs::metadata)
            .any(|file| changed_at(&file) > time)
    }

    fn cases(&self) -> Vec<PathBuf> {
        let listed = self
            .cases_folder
            .iter()
            .flat_map(|folder| files_below(Path::new(folder)));
        let mut cases: Vec<_> = listed.flatten().collect();
        cases.sort_unstable();
        cases
    }

    fn present_digest(&self) -> u64 {
        let mut hash = Xxh3::new();
        hash.update(&fingerprint(&self.sources).to_le_bytes());
        for case in self.cases() {
            let state = case
                .metadata()
                .ok()
                .map(|file| (file.len(), changed_at(&file)));
            hash.update(format!("{case:?} {state:?}").as_bytes());
        }
        hash.digest()
    }
}
