//! A temporary copy of the judge's repository, from which files and commits are read.

use super::git::{git, git_bytes, git_list};
use super::pin::Pin;
use crate::system::cleanup;
use crate::text;
use anyhow::{Context, Result, anyhow};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

pub const JUDGE_FOLDER: &str = "scripts/judge";
/// Lists the files that this repository and a user's have in common. It is read from the commit,
/// so that an older judge can update to one that has other files.
const FILE_LIST: &str = "scripts/judge/repository/files.txt";

/// `--source` and `--rev`, as far as they were given.
#[derive(Default)]
pub struct Version {
    pub url: Option<String>,
    pub revision: Option<String>,
}

pub struct Source {
    url: String,
    folder: PathBuf,
    /// For each path, git's ids of all that it has ever held.
    history: HashMap<String, HashSet<String>>,
}

impl Source {
    pub fn fetch(url: &str) -> Result<Self> {
        let folder = cleanup::scratch()?;
        // Without `--no-local`, a folder would also give commits that a later fetch cannot get.
        git(
            &folder,
            &["clone", "--quiet", "--bare", "--no-local", "--", url, "."],
        )
        .with_context(|| format!("cannot reach {url}"))?;
        let log = [
            "log",
            "--all",
            "--root",
            "-m",
            "--raw",
            "--no-abbrev",
            "--no-renames",
            "--format=",
            "-z",
        ];
        let mut history: HashMap<String, HashSet<String>> = HashMap::new();
        // Each change is `:mode mode old-id new-id status`, and then its path.
        for change in git_list(&folder, &log)?.chunks_exact(2) {
            let new_id = change[0].split(' ').nth(3).map(String::from);
            history.entry(change[1].clone()).or_default().extend(new_id);
        }
        Ok(Self {
            url: url.into(),
            folder,
            history,
        })
    }

    pub fn pin(&self, revision: &str) -> Result<Pin> {
        let url = self.url.clone();
        let wanted = format!("{revision}^{{commit}}");
        let commit = git(
            &self.folder,
            &["rev-parse", "--verify", "--end-of-options", &wanted],
        )
        .map_err(|_| anyhow!("{url} has no commit {revision}; name another with --rev"))?;
        let pin = Pin { url, commit };
        self.shared_files(&pin).map_err(|_| {
            let commit = pin.short_commit();
            anyhow!(
                "commit {commit} of {} holds no judge that can be pinned",
                pin.url
            )
        })?;
        Ok(pin)
    }

    /// The newest commit in a clone's history that is here too.
    pub fn shared_commit(&self, clone: &Path) -> Result<Option<String>> {
        let ours = git(&self.folder, &["rev-list", "--all"])?;
        let ours: HashSet<_> = ours.lines().collect();
        let theirs = git(clone, &["rev-list", "--date-order", "HEAD"])?;
        Ok(theirs
            .lines()
            .find(|it| ours.contains(it))
            .map(String::from))
    }

    pub fn shared_files(&self, pin: &Pin) -> Result<Vec<String>> {
        let list = self.text(&pin.commit, FILE_LIST)?;
        Ok(list.lines().map(String::from).collect())
    }

    pub fn files_in(&self, commit: &str, folder: &str) -> Result<Vec<String>> {
        git_list(
            &self.folder,
            &["ls-tree", "-r", "-z", "--name-only", commit, "--", folder],
        )
    }

    pub fn read(&self, commit: &str, path: &str) -> Result<Vec<u8>> {
        git_bytes(
            &self.folder,
            &["cat-file", "blob", &format!("{commit}:{path}")],
        )
    }

    pub fn text(&self, commit: &str, path: &str) -> Result<String> {
        Ok(text::decode(&self.read(commit, path)?))
    }

    /// Git's id of the judge's sources.
    pub fn judge_id(&self, commit: &str) -> Result<String> {
        git(
            &self.folder,
            &["rev-parse", &format!("{commit}:{JUDGE_FOLDER}")],
        )
    }

    pub fn has_had(&self, path: &str) -> bool {
        self.history.contains_key(path)
    }

    /// Those of the files under `root` that are not as any commit here had them.
    pub fn edited<'a>(&self, root: &Path, paths: &[&'a str]) -> Result<Vec<&'a str>> {
        // Line ends that a checkout has changed are no edit.
        let hash = [
            "-c",
            "core.autocrlf=input",
            "-c",
            "core.safecrlf=false",
            "hash-object",
            "--",
        ];
        let ids = git(root, &[&hash, paths].concat())?;
        let is_known = |path: &str, id| self.history.get(path).is_some_and(|it| it.contains(id));
        let edited = paths
            .iter()
            .zip(ids.lines())
            .filter(|(path, id)| !is_known(path, *id));
        Ok(edited.map(|(path, _)| *path).collect())
    }
}
