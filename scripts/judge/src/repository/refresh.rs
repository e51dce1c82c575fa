//! Writes the judge's small files into a user's repository, but never over an edited one.

use super::source::Source;
use crate::store::{is_taken, replace_file, write_new_files};
use anyhow::Result;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

/// Each file has its path from the repository's root.
#[derive(Default)]
pub struct Refresh {
    pub added: Vec<(String, Vec<u8>)>,
    pub replaced: Vec<(String, Vec<u8>)>,
    /// The user's own versions.
    pub left: Vec<String>,
}

impl Refresh {
    pub fn plan(root: &Path, source: &Source, files: Vec<(String, Vec<u8>)>) -> Result<Self> {
        let mut refresh = Self::default();
        for (path, content) in files {
            let place = root.join(&path);
            if !is_taken(&place) {
                refresh.added.push((path, content));
            } else if fs::read(&place).is_ok_and(|present| present == content) {
                continue;
            } else if may_be_replaced(root, source, &path)? {
                refresh.replaced.push((path, content));
            } else {
                refresh.left.push(path);
            }
        }
        Ok(refresh)
    }

    pub fn carry_out(&self, root: &Path) -> Result<()> {
        let added = self
            .added
            .iter()
            .map(|(path, content)| (root.join(path), content.clone()));
        write_new_files(added.collect())?;
        for (path, content) in &self.replaced {
            replace_file(root, &root.join(path), content)?;
        }
        let written = self.added.iter().chain(&self.replaced);
        for (path, _) in written.filter(|(path, _)| path.ends_with(".sh")) {
            fs::set_permissions(root.join(path), fs::Permissions::from_mode(0o755))?;
        }
        Ok(())
    }

    pub fn left_lines(&self) -> String {
        self.left
            .iter()
            .map(|path| format!("Left {path}, which is your own version.\n"))
            .collect()
    }
}

/// The root manifest decides how problems are built, so it stays even where it is not edited.
fn may_be_replaced(root: &Path, source: &Source, path: &str) -> Result<bool> {
    let is_plain_file = root.join(path).symlink_metadata()?.is_file();
    Ok(path != "Cargo.toml" && is_plain_file && source.edited(root, &[path])?.is_empty())
}
