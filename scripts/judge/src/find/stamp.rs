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
    /// Of a manifest, the judge's settings do not count.
    is_of_code: bool,
    digest: u64,
}

impl Stamp {
    pub fn of(sources: &[PathBuf], cases_folder: Option<&Path>) -> Self {
        let text = |path: &Path| path.display().to_string();
        let mut stamp = Self {
            sources: sources.iter().map(|source| text(source)).collect(),
            cases_folder: cases_folder.map(text),
            is_of_code: false,
            digest: 0,
        };
        stamp.digest = stamp.present_digest();
        stamp
    }

    /// For what an export is made of.
    pub fn of_code(sources: &[PathBuf]) -> Self {
        let mut stamp = Self {
            is_of_code: true,
            ..Self::of(sources, None)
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
        for source in &self.sources {
            match (self.is_of_code && source.ends_with("Cargo.toml"))
                .then(|| without_settings(source))
                .flatten()
            {
                Some(manifest) => hash.update(manifest.as_bytes()),
                None => hash.update(&fingerprint([source]).to_le_bytes()),
            }
        }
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

/// The url stays, since it picks the judge.
fn without_settings(manifest: &str) -> Option<String> {
    let mut manifest: toml::Table = fs::read_to_string(manifest).ok()?.parse().ok()?;
    let mut urls = Vec::new();
    for section in ["package", "workspace"] {
        let metadata = manifest
            .get_mut(section)
            .and_then(|it| it.as_table_mut()?.remove("metadata"));
        urls.push(metadata.and_then(|it| it.get("judge")?.get("url").cloned()));
    }
    Some(format!("{manifest} {urls:?}"))
}
