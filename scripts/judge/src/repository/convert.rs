//! Plans what leaves a clone of the judge's repository when it becomes a user's own.

use super::git::git_list;
use super::pin::Pin;
use super::source::{JUDGE_FOLDER, Source};
use crate::find::entries;
use anyhow::{Result, ensure};
use std::fs;
use std::path::Path;

/// Where the judge, its tests and its manual lie.
const OURS: [&str; 7] = [
    JUDGE_FOLDER,
    "docs",
    ".ci",
    ".github/workflows/judge.yml",
    "clippy.toml",
    "scripts/test.sh",
    "scripts/bench-judge.sh",
];
/// A workflow that the user has written or edited may use these.
const ACTIONS: &str = ".github/actions";
const TEMPLATES: &str = "scripts/judge/templates/";

#[derive(Default)]
pub struct Removal {
    files: Vec<String>,
    /// Templates that the user has edited, each with its place in `.templates/`.
    pub templates: Vec<(String, Vec<u8>)>,
}

impl Removal {
    /// Fails if any work of the user's would be lost.
    pub fn plan(root: &Path, source: &Source, pin: &Pin) -> Result<Self> {
        refuse_a_fork(source, pin)?;
        let mut listing = vec![
            "ls-files",
            "-z",
            "--cached",
            "--others",
            "--exclude-standard",
            "--",
        ];
        listing.extend(OURS);
        if !has_own_workflow(root, source)? {
            listing.push(ACTIONS);
        }
        let mut files = git_list(root, &listing)?;
        // A file that the user has added, such as a note in docs/, stays where it is.
        let is_removed =
            |path: &str| source.has_had(path) || Path::new(path).starts_with(JUDGE_FOLDER);
        files.retain(|path| root.join(path).is_file() && is_removed(path));

        let mut compared: Vec<_> = files.iter().map(String::as_str).collect();
        // It is replaced, since only the pinned version knows how to find that judge.
        compared.extend(Some("scripts/judge.sh").filter(|it| root.join(it).is_file()));
        let mut templates = Vec::new();
        let mut lost = Vec::new();
        for path in source.edited(root, &compared)? {
            let place = path
                .strip_prefix(TEMPLATES)
                .map(|name| format!(".templates/{name}"));
            match place.filter(|place| !root.join(place).exists()) {
                Some(place) => templates.push((place, fs::read(root.join(path))?)),
                None => lost.push(path),
            }
        }
        ensure!(
            lost.is_empty(),
            "these files would be removed, and have changes of yours:\n  {}\n\
             Move them away or undo the changes. Nothing has changed.",
            lost.join("\n  ")
        );
        Ok(Self { files, templates })
    }

    pub fn count(&self) -> usize {
        self.files.len()
    }

    pub fn carry_out(&self, root: &Path) -> Result<()> {
        let build_folder = root.join(JUDGE_FOLDER).join("target");
        if !self.files.is_empty() && build_folder.exists() {
            fs::remove_dir_all(build_folder)?;
        }
        for path in &self.files {
            fs::remove_file(root.join(path))?;
            for folder in Path::new(path).ancestors().skip(1) {
                // This fails for a folder that still holds something, as it should.
                _ = fs::remove_dir(root.join(folder));
            }
        }
        Ok(())
    }
}

fn has_own_workflow(root: &Path, source: &Source) -> Result<bool> {
    let workflows = entries(&root.join(".github/workflows"))?;
    let files = workflows.iter().filter(|(_, entry)| entry.path().is_file());
    let paths: Vec<_> = files
        .map(|(name, _)| format!(".github/workflows/{name}"))
        .collect();
    let paths: Vec<_> = paths.iter().map(String::as_str).collect();
    Ok(!source.edited(root, &paths)?.is_empty())
}

/// A source that the user pushes to holds their changes too, and will soon hold no judge.
/// It shows by a problem that the index of shipped problems does not list.
fn refuse_a_fork(source: &Source, pin: &Pin) -> Result<()> {
    let index = source
        .text(&pin.commit, "docs/problems.md")
        .unwrap_or_default();
    let files = source.files_in(&pin.commit, "problems")?;
    let mut solutions = files.iter().filter(|path| path.ends_with("/src/main.rs"));
    ensure!(
        solutions.all(|path| index.contains(path)),
        "{} holds problems of your own, so your changes cannot be told from the judge's files\n\
         Give --source URL, the repository that you first cloned or forked.",
        pin.url
    );
    Ok(())
}
