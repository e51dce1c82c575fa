//! The problems' names, and which one a NAME on the command line means.

use super::listing::{entries, is_folder, natural_order};
use super::workspace::Workspace;
use crate::judges::ProblemId;
use crate::model::usage;
use anyhow::Result;
use std::path::Path;

impl Workspace {
    /// Every problem in order, including one that has only one of its two folders.
    pub fn names(&self) -> Result<Vec<String>> {
        self.unordered_names().map(in_order)
    }

    fn unordered_names(&self) -> Result<Vec<String>> {
        let mut listing = entries(&self.root.join("testcases"))?;
        // In problems/, cargo takes even a hidden folder for a crate.
        listing.retain(|(name, _)| !name.starts_with('.'));
        listing.extend(entries(&self.root.join("problems"))?);
        listing.retain(|(_, entry)| is_folder(entry));
        Ok(listing.into_iter().map(|(name, _)| name).collect())
    }

    /// The problems that `wanted` names, or all of them if it is empty.
    pub fn select(&self, wanted: &[String]) -> Result<Vec<String>> {
        if wanted.is_empty() {
            return self.names();
        }
        let mut selected = Vec::new();
        for name in wanted {
            let matches = self.matches(name)?;
            let contest = format!("{}-", name.trim_end_matches('-'));
            let of_contest: Vec<_> = matches
                .iter()
                .filter(|it| it.starts_with(&contest))
                .cloned()
                .collect();
            if of_contest.is_empty() {
                selected.push(the_only(name, matches)?)
            } else {
                selected.extend(of_contest)
            }
        }
        Ok(in_order(selected))
    }

    /// Resolves a full name, a path inside a problem's folders, a unique prefix, an id or a url.
    pub fn resolve(&self, wanted: &str) -> Result<String> {
        the_only(wanted, self.matches(wanted)?)
    }

    fn matches(&self, wanted: &str) -> Result<Vec<String>> {
        let is_plain = Path::new(wanted)
            .file_name()
            .is_some_and(|name| name == wanted);
        if is_plain && self.exists(wanted) {
            return Ok(vec![wanted.into()]);
        }
        let owner = Path::new(wanted)
            .canonicalize()
            .ok()
            .and_then(|path| self.owner(&path));
        if let Some(name) = owner.filter(|name| self.exists(name)) {
            return Ok(vec![name]);
        }
        let names = self.unordered_names()?;
        let mut matches: Vec<_> = names
            .iter()
            .filter(|name| name.starts_with(wanted))
            .cloned()
            .collect();
        if matches.is_empty() {
            matches = names
                .iter()
                .filter(|name| self.has_id(name, wanted))
                .cloned()
                .collect();
        }
        if matches.is_empty() {
            return Err(usage::unknown(
                "problem",
                wanted,
                in_order(names).iter().map(String::as_str),
            ));
        }
        Ok(in_order(matches))
    }

    /// Whether `wanted` is the problem's address, or its id at its judge.
    fn has_id(&self, name: &str, wanted: &str) -> bool {
        let url = self
            .problem(name)
            .ok()
            .and_then(|problem| problem.settings.url);
        let own = url.as_deref().and_then(ProblemId::of_url);
        if wanted.contains("://") {
            return own.is_some() && own == ProblemId::of_url(wanted);
        }
        // A task that two contests share has the other's id in its address.
        let as_a_name = wanted.to_ascii_lowercase().replace('_', "-") + "-";
        own.is_some_and(|id| id.is_called(wanted)) || format!("{name}-").starts_with(&as_a_name)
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

fn the_only(wanted: &str, mut matches: Vec<String>) -> Result<String> {
    match matches.len() {
        1 => Ok(matches.remove(0)),
        _ => Err(usage::wrong_call(format!(
            "`{wanted}` could be any of:\n  {}",
            matches.join("\n  ")
        ))),
    }
}

fn in_order(mut names: Vec<String>) -> Vec<String> {
    names.sort_unstable_by(|a, b| natural_order(a, b));
    names.dedup();
    names
}
