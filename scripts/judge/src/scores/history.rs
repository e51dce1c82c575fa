//! The remembered runs of one problem, under `.scores/`, where `cargo clean` does not reach.

use crate::find::{Workspace, entries, files_below};
use crate::model::{Problem, Score};
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// Past this, the oldest run goes, unless it is the best.
const MOST_RUNS: usize = 200;
const SCORES_FILE: &str = "scores.json";
const BEST_FILE: &str = "best.json";

/// Each score by a key that stands for its input and its scorer. A failed case has none.
pub type Scores = BTreeMap<String, Option<Score>>;

/// The files of `src/`, by their paths in it.
#[derive(PartialEq)]
pub struct Snapshot(pub Vec<(PathBuf, Vec<u8>)>);

pub struct PastRun {
    pub number: u64,
    pub scores: Scores,
}

/// No other judge changes it while this lives.
pub struct History {
    folder: PathBuf,
    /// The oldest first.
    pub runs: Vec<PastRun>,
    /// These outlive the runs that made them.
    pub best_scores: Scores,
    _lock: File,
}

impl Snapshot {
    pub fn of(problem: &Problem) -> Result<Self> {
        Self::in_folder(problem.folder.join("src"))
    }

    fn in_folder(folder: PathBuf) -> Result<Self> {
        let mut files = Vec::new();
        for file in files_below(&folder)?
            .into_iter()
            .filter(|file| file.is_file())
        {
            files.push((file.strip_prefix(&folder)?.into(), fs::read(&file)?));
        }
        files.sort_unstable();
        Ok(Self(files))
    }

    /// Makes `folder`, which holds `present`, hold this. A link is replaced, never written through.
    fn replace(&self, present: &Self, folder: &Path) -> Result<()> {
        ensure!(
            !folder.is_symlink(),
            "src/ is a link, and nothing outside the problem is written"
        );
        for (path, _) in present.0.iter().filter(|file| !self.0.contains(file)) {
            fs::remove_file(folder.join(path))?;
            for emptied in path
                .ancestors()
                .skip(1)
                .filter(|it| it.file_name().is_some())
            {
                fs::remove_dir(folder.join(emptied)).ok();
            }
        }
        let lacking = Self(
            self.0
                .iter()
                .filter(|file| !present.0.contains(file))
                .cloned()
                .collect(),
        );
        for (path, _) in &lacking.0 {
            let mut steps: Vec<_> = path.ancestors().map(|step| folder.join(step)).collect();
            steps.reverse();
            if let Some(link) = steps.iter().skip(1).find(|step| step.is_symlink()) {
                fs::remove_file(link)?;
            }
        }
        lacking.write(folder.into())
    }

    fn write(&self, folder: PathBuf) -> Result<()> {
        for (path, bytes) in &self.0 {
            fs::create_dir_all(folder.join(path).with_file_name(""))?;
            fs::write(folder.join(path), bytes)?;
        }
        Ok(())
    }
}

impl History {
    pub fn open(workspace: &Workspace, name: &str) -> Result<Self> {
        let root = workspace.root.join(".scores");
        let folder = root.join(name);
        if !folder.is_dir() {
            fs::create_dir_all(&folder).context("cannot create .scores/")?;
            fs::write(root.join(".gitignore"), "*\n")?;
        }
        let lock = File::open(&folder)?;
        lock.lock()?;
        let mut runs = Vec::new();
        for (file, entry) in entries(&folder)? {
            if let Ok(number) = file.parse() {
                runs.push(PastRun {
                    number,
                    scores: read_scores(entry.path().join(SCORES_FILE)),
                });
            }
        }
        runs.sort_unstable_by_key(|run| run.number);
        Ok(Self {
            best_scores: read_scores(folder.join(BEST_FILE)),
            folder,
            runs,
            _lock: lock,
        })
    }

    pub fn sources_folder(&self, number: u64) -> PathBuf {
        self.folder.join(format!("{number}/src"))
    }

    /// Returns the new run's number. `spared` is kept however old it is.
    pub fn add(&mut self, scores: Scores, sources: &Snapshot, spared: Option<u64>) -> Result<u64> {
        let number = self.runs.last().map_or(1, |last| last.number + 1);
        sources.write(self.sources_folder(number))?;
        write_scores(
            self.folder.join(number.to_string()).join(SCORES_FILE),
            &scores,
        )?;
        write_scores(self.folder.join(BEST_FILE), &self.best_scores)?;
        self.runs.push(PastRun { number, scores });
        while self.runs.len() > MOST_RUNS {
            let oldest = usize::from(Some(self.runs[0].number) == spared);
            fs::remove_dir_all(
                self.folder
                    .join(self.runs.remove(oldest).number.to_string()),
            )?;
        }
        Ok(number)
    }

    /// Puts a run's source back. Returns the run that keeps the present source.
    pub fn restore(&mut self, problem: &Problem, number: u64, best: Option<u64>) -> Result<u64> {
        let wanted = Snapshot::in_folder(self.sources_folder(number))?;
        let present = Snapshot::of(problem)?;
        let has_it = |run: &&PastRun| {
            Snapshot::in_folder(self.sources_folder(run.number)).is_ok_and(|it| it == present)
        };
        let keeper = match self.runs.iter().rev().find(has_it) {
            Some(run) => run.number,
            None => self.add(Scores::new(), &present, best)?,
        };
        wanted
            .replace(&present, &problem.folder.join("src"))
            .map(|()| keeper)
    }
}

/// What cannot be read counts as no scores.
fn read_scores(path: PathBuf) -> Scores {
    let texts: BTreeMap<String, Option<String>> =
        serde_json::from_slice(&fs::read(path).unwrap_or_default()).unwrap_or_default();
    texts
        .into_iter()
        .map(|(key, text)| (key, text.as_deref().and_then(Score::parse)))
        .collect()
}

fn write_scores(path: PathBuf, scores: &Scores) -> Result<()> {
    let texts = scores
        .iter()
        .map(|(key, score)| (key.clone(), json!(score.map(|it| it.to_string()))));
    let staged = path.with_extension("new");
    fs::write(&staged, Value::from_iter(texts).to_string())?;
    Ok(fs::rename(staged, path)?)
}
