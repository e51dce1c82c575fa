//! The problems' names, and which one a NAME on the command line means.

use super::{Workspace, entries, is_folder, natural_order};
use crate::usage;
use anyhow::Result;
use std::path::Path;

impl Workspace {
    /// Every problem in order, including one that has only one of its two folders.
    pub fn names(&self) -> Result<Vec<String>> {
        let mut listing = entries(&self.root.join("testcases"))?;
        // In problems/, cargo takes even a hidden folder for a crate.
        listing.retain(|(name, _)| !name.starts_with('.'));
        listing.extend(entries(&self.root.join("problems"))?);
        listing.retain(|(_, entry)| is_folder(entry));
        Ok(in_order(listing.into_iter().map(|(name, _)| name).collect()))
    }

    /// The problems that `wanted` names, or all of them if it is empty.
    pub fn select(&self, wanted: &[String]) -> Result<Vec<String>> {
        match wanted {
            [] => self.names(),
            _ => wanted.iter().map(|name| self.resolve(name)).collect::<Result<_>>().map(in_order),
        }
    }

    /// Resolves a full name, a path inside a problem's folders, or a unique prefix.
    pub fn resolve(&self, wanted: &str) -> Result<String> {
        let is_plain = Path::new(wanted).file_name().is_some_and(|name| name == wanted);
        if is_plain && self.exists(wanted) {
            return Ok(wanted.into());
        }
        let path = Path::new(wanted).canonicalize().ok();
        if let Some(name) = path.and_then(|path| self.owner(&path)).filter(|name| self.exists(name))
        {
            return Ok(name);
        }
        let names = self.names()?;
        let matches: Vec<&str> =
            names.iter().map(String::as_str).filter(|name| name.starts_with(wanted)).collect();
        match matches[..] {
            [name] => Ok(name.into()),
            [] => Err(usage::unknown("problem", wanted, names.iter().map(String::as_str))),
            _ => Err(usage::wrong_call(format!(
                "`{wanted}` could be any of:\n  {}",
                matches.join("\n  ")
            ))),
        }
    }

    /// The name of the problem whose folders an absolute path lies in.
    pub fn owner(&self, path: &Path) -> Option<String> {
        let mut parts = path.strip_prefix(&self.root).ok()?.iter();
        let top = parts.next()?;
        let name = parts.next()?.to_str()?;
        (top == "problems" || top == "testcases").then(|| name.into())
    }

    pub fn exists(&self, name: &str) -> bool {
        self.problem_folder(name).is_dir() || self.cases_folder(name).is_dir()
    }
}

fn in_order(mut names: Vec<String>) -> Vec<String> {
    names.sort_unstable_by(|a, b| natural_order(a, b));
    names.dedup();
    names
}
