//! Moves a user's repository to another version of the judge.

use super::pin::{Pin, pinned_url};
use super::refresh::Refresh;
use super::source::{Source, Version};
use super::{built, changelog};
use crate::model::usage::wrong_call;
use crate::store::{is_taken, replace_file};
use anyhow::Result;
use std::path::Path;

const CHANGELOG: &str = "docs/changelog.md";

/// Returns the report.
pub fn update(root: &Path, version: Version) -> Result<String> {
    let old = Pin::of(root)?.ok_or_else(|| {
        wrong_call("this workspace pins no judge; git pull updates a clone, and init makes a repository that does")
    })?;
    let url = match &version.url {
        Some(url) => pinned_url(url, Path::new("."))?,
        None => old.url.clone(),
    };
    let source = Source::fetch(&url)?;
    let new = source.pin(version.revision.as_deref().unwrap_or("HEAD"))?;
    built::build(&source, &new)?;

    let old_files = source.shared_files(&old).unwrap_or_default();
    let mut files = Vec::new();
    let mut report = String::new();
    for path in source.shared_files(&new)? {
        if !path.starts_with("scripts/") && !path.starts_with(".github/") {
            continue;
        } else if old_files.contains(&path) && !is_taken(&root.join(&path)) {
            report += &format!("Left out {path}, which you have removed.\n");
        } else {
            files.push((path.clone(), source.read(&new.commit, &path)?));
        }
    }
    let refresh = Refresh::plan(root, &source, files)?;
    refresh.carry_out(root)?;
    for (path, _) in refresh.added.iter().chain(&refresh.replaced) {
        report += &format!("Refreshed {path}\n");
    }
    report += &refresh.left_lines();
    if new == old {
        return Ok(format!(
            "The judge is {} already.\n{report}",
            new.short_commit()
        ));
    }
    replace_file(root, &root.join(Pin::FILE), new.text())?;
    if new.url != old.url {
        report += &new.unreachable_warning();
    }
    Ok(format!(
        "Moved the judge from {} to {}. Nothing is committed yet.\n{report}{}",
        old.short_commit(),
        new.short_commit(),
        upgrade_steps(&source, &old, &new)
    ))
}

fn upgrade_steps(source: &Source, old: &Pin, new: &Pin) -> String {
    if source.pin(&old.commit).is_err() {
        return format!(
            "{} lacks your old commit, so read its {CHANGELOG}.\n",
            new.url
        );
    }
    let [before, after] =
        [old, new].map(|pin| source.text(&pin.commit, CHANGELOG).unwrap_or_default());
    changelog::additions(&before, &after)
}
