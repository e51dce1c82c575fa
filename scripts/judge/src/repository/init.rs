//! Makes a user's own repository: in a new folder, or of a clone of the judge's.

use super::built::share_running_judge;
use super::convert::Removal;
use super::git::git;
use super::pin::{Pin, pinned_url};
use super::refresh::Refresh;
use super::source::{JUDGE_FOLDER, Source, Version};
use crate::find::Workspace;
use crate::model::counted;
use crate::model::usage::wrong_call;
use crate::store::is_taken;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};

const README: &str = "scripts/judge/repository/README.md";

/// Returns the report.
pub fn init(root: &Path, version: Version, adds_examples: bool) -> Result<String> {
    let shown = root.display();
    ensure!(
        !root.join(Pin::FILE).exists(),
        "{shown} is a repository of your own already; scripts/update.sh updates it"
    );
    let is_clone = holds_the_judge(root);
    let around = Workspace::find().ok().map(|workspace| workspace.root);
    let (source, pin) = choose_judge(around.or(is_clone.then(|| root.into())), version)?;

    let mut removal = Removal::default();
    if is_clone {
        removal = Removal::plan(root, &source, &pin)?;
    }
    let mut files = vec![("README.md".to_string(), source.read(&pin.commit, README)?)];
    for path in source.shared_files(&pin)? {
        files.push((path.clone(), source.read(&pin.commit, &path)?));
    }
    let mut refresh = Refresh::plan(root, &source, files)?;
    if !is_clone {
        refuse_strangers(root, &refresh.left)?;
    }
    if adds_examples {
        refresh.added.extend(examples(root, &source, &pin)?);
    }
    let empty_folders = ["problems", "testcases"]
        .into_iter()
        .filter(|it| !root.join(it).exists());
    refresh
        .added
        .extend(empty_folders.map(|folder| (format!("{folder}/.gitkeep"), Vec::new())));
    refresh.added.extend(removal.templates.clone());
    refresh.added.push((Pin::FILE.into(), pin.text().into()));

    // Without the shared judge, the first check builds one.
    share_running_judge(&source, &pin).ok();
    refresh.carry_out(root)?;
    removal.carry_out(root)?;
    if git(root, &["rev-parse", "--git-dir"]).is_err() {
        git(root, &["init", "--quiet"])?;
    }

    let commit = pin.short_commit();
    let mut report = format!(
        "Made {shown} a repository of your own, with the judge {commit} of {}\n",
        pin.url
    );
    if is_clone {
        let count = counted(removal.count(), "file");
        report += &format!("Removed {count} of the judge, its tests and its manual.\n");
    }
    for (path, _) in &removal.templates {
        report += &format!("Moved your template to {path}\n");
    }
    report += &refresh.left_lines();
    report += &pin.unreachable_warning();
    Ok(report + "Nothing is committed yet. There, scripts/new.sh --paste adds a problem.\n")
}

fn holds_the_judge(root: &Path) -> bool {
    root.join(JUDGE_FOLDER).join("Cargo.toml").is_file()
}

/// `home` is the workspace that the command was called from, which gives the defaults.
fn choose_judge(home: Option<PathBuf>, version: Version) -> Result<(Source, Pin)> {
    let home_pin = home.as_deref().map(Pin::of).transpose()?.flatten();
    let clone =
        home.filter(|it| home_pin.is_none() && holds_the_judge(it) && it.join(".git").exists());
    let origin = |clone: &Path| {
        let url = git(clone, &["config", "remote.origin.url"]).ok()?;
        Some(pinned_url(&url, clone))
    };
    let url = match (&version.url, &home_pin) {
        (Some(url), _) => pinned_url(url, Path::new("."))?,
        (None, Some(pin)) => pin.url.clone(),
        (None, None) => clone.as_deref().and_then(origin).ok_or_else(|| {
            wrong_call("give --source URL, the git repository that holds the judge")
        })??,
    };
    let source = Source::fetch(&url)?;
    let revision = match (version.revision, home_pin, clone) {
        (Some(revision), ..) => revision,
        (None, Some(pin), _) if pin.url == url => pin.commit,
        // The user's own commits lie on top of it.
        (None, _, Some(clone)) => source
            .shared_commit(&clone)?
            .with_context(|| format!("{url} has no commit of this clone; name one with --rev"))?,
        (None, ..) => "HEAD".into(),
    };
    let pin = source.pin(&revision)?;
    Ok((source, pin))
}

/// A README or a `.gitignore` of the user's does no harm, but another project's files would.
fn refuse_strangers(root: &Path, left: &[String]) -> Result<()> {
    let is_workspace = root.join("problems").is_dir();
    let is_needed =
        |path: &&str| path.starts_with("scripts/") || (*path == "Cargo.toml" && !is_workspace);
    let in_the_way: Vec<_> = left.iter().map(String::as_str).filter(is_needed).collect();
    ensure!(
        in_the_way.is_empty(),
        "these files of {} are in the way; move them, or choose another folder:\n  {}",
        root.display(),
        in_the_way.join("\n  ")
    );
    Ok(())
}

/// The shipped problems, but for those whose names the user has taken.
fn examples(root: &Path, source: &Source, pin: &Pin) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for folder in ["problems", "testcases"] {
        for path in source.files_in(&pin.commit, folder)? {
            let name = path.split('/').nth(1).unwrap_or_default();
            let has_it = |folder: &str| is_taken(&root.join(folder).join(name));
            if !name.starts_with('.') && !has_it("problems") && !has_it("testcases") {
                files.push((path.clone(), source.read(&pin.commit, &path)?));
            }
        }
    }
    // With these versions of the crates, they were tested.
    if !is_taken(&root.join("Cargo.lock")) {
        files.push(("Cargo.lock".into(), source.read(&pin.commit, "Cargo.lock")?));
    }
    Ok(files)
}
