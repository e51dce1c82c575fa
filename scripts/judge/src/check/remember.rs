//! `--remember DIR`: keeps each pass under a hash of all that it rests on.
//!
//! A record's file is named for what is known before a build: the problem's two folders, the
//! settings, the flags, rustc and the judge. Only a build tells which libraries and crates a
//! program is made of, so the record lists those, with a hash of them. Paths count from the
//! root, so that the records serve any checkout.

use crate::build::settings_files;
use crate::find::{Stamp, Workspace, files_below, locked_crates};
use crate::model::{Failure, Language, Outcome, ProblemResult, Reason, Verdict};

use crate::report::protocol::Check;

use crate::system::{fingerprint, own_executable};
use anyhow::{Context, Result};
use nanoserde::{DeBin, SerBin};
use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;
use std::{env, fs};
use xxhash_rust::xxh3::xxh3_128;

/// The environment variables that start with one of these can change a program.
const BUILD_VARIABLES: [&str; 10] = [
    "CARGO_BUILD_RUST",
    "CARGO_BUILD_TARGET",
    "CARGO_ENCODED_RUSTFLAGS",
    "CARGO_PROFILE_",
    "CPATH",
    "CPLUS_INCLUDE_PATH",
    "CXX",
    "PYTHONPATH",
    "RUSTC_",
    "RUSTFLAGS",
];

pub struct Passes<'a> {
    workspace: &'a Workspace,
    folder: PathBuf,
    started: SystemTime,
    /// What every problem rests on.
    common: String,
    locked: Vec<toml::Value>,
    /// Many problems share a library, which is read once.
    file_hashes: RefCell<HashMap<PathBuf, u128>>,
    tool_versions: RefCell<HashMap<String, String>>,
    /// Each problem's record, as it was named before the problem was judged.
    record_paths: HashMap<String, PathBuf>,
}

#[derive(SerBin, DeBin)]
struct Record {
    files: Vec<String>,
    crates: Vec<String>,
    /// Of those files and crates.
    digest: u128,
    verdict: Verdict,
    doubt: Option<Doubt>,
    warnings: Vec<String>,
}

#[derive(SerBin, DeBin)]
struct Doubt {
    reason: Reason,
    verdict: Verdict,
    message: String,
}

impl<'a> Passes<'a> {
    pub fn open(workspace: &'a Workspace, folder: &Path, check: &Check) -> Result<Self> {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        let started = SystemTime::now();
        let Check {
            profile,
            skips_extremes,
            asks_reference,
            ..
        } = check;
        let flags = (profile.cargo_name(), skips_extremes, asks_reference);
        let rustc = version_of(
            workspace,
            &env::var("RUSTC").unwrap_or("rustc".into()),
            "-vV",
        );
        let judge = fingerprint([own_executable()?]);
        let settings = fingerprint(settings_files(workspace));
        let outer_settings = fingerprint(outer_cargo_configs(workspace));
        let variables = build_variables();
        let lock = fs::read_to_string(workspace.root.join("Cargo.lock"));
        Ok(Self {
            workspace,
            folder: folder.into(),
            started,
            common: format!("{flags:?} {rustc} {judge} {settings} {outer_settings} {variables:?}"),
            locked: locked_crates(&lock.unwrap_or_default()),
            file_hashes: RefCell::default(),
            tool_versions: RefCell::default(),
            record_paths: HashMap::new(),
        })
    }

    /// The problem's earlier pass, if nothing that it rests on has changed.
    pub fn recall(&mut self, name: &str) -> Option<ProblemResult> {
        let path = self.record_path(name).ok()?;
        self.record_paths.insert(name.into(), path.clone());
        let bytes = fs::read(&path).ok()?;
        let (checksum, body) = bytes.split_first_chunk()?;
        if *checksum != checksum_of(&path, body) {
            return None;
        }
        let record = Record::deserialize_bin(body).ok()?;
        if record.digest != self.digest(&record.files, &record.crates) {
            return None;
        }
        let own = record.doubt.map_or(
            Outcome::Ran,
            |Doubt {
                 reason,
                 verdict,
                 message,
             }| { Outcome::Unsure(reason, Failure::new(verdict, message)) },
        );
        Some(ProblemResult {
            name: name.into(),
            remembered: Some(record.verdict),
            own,
            warnings: record.warnings,
            ..ProblemResult::default()
        })
    }

    /// Keeps nothing for a failure, or if a file was saved while the problem was judged.
    pub fn keep(&self, result: &ProblemResult) -> Result<()> {
        let Some(path) = self.record_paths.get(&result.name) else {
            return Ok(());
        };
        let mut files = with_implied_files(&result.made_of.files);
        // What a build script writes there follows from its own sources.
        files.retain(|file| !file.starts_with(&self.workspace.target));
        let mut watched = files.clone();
        watched.extend(files_below(&self.workspace.problem_folder(&result.name))?);
        watched.push(self.workspace.root.join("Cargo.lock"));
        let stamp = Stamp::of(&watched, Some(&self.workspace.cases_folder(&result.name)));
        if result.outcome().is_failed()
            || stamp.has_changed_after(self.started)
            || *path != self.record_path(&result.name)?
        {
            return Ok(());
        }
        let files: Vec<_> = files.iter().map(|file| self.workspace.show(file)).collect();
        let crates: Vec<_> = result.made_of.crates.iter().cloned().collect();
        let record = Record {
            digest: self.digest(&files, &crates),
            files,
            crates,
            verdict: result.verdict(),
            doubt: doubt_of(result),
            warnings: result.warnings.clone(),
        };
        let body = record.serialize_bin();
        fs::write(path, [&checksum_of(path, &body)[..], &body].concat())
            .with_context(|| format!("cannot write in {}", self.folder.display()))
    }

    fn record_path(&self, name: &str) -> Result<PathBuf> {
        let mut files = files_below(&self.workspace.problem_folder(name))?;
        files.extend(files_below(&self.workspace.cases_folder(name))?);
        files.sort_unstable();
        let names: Vec<_> = files.iter().map(|file| self.workspace.show(file)).collect();
        let key = format!("{} {name} {names:?} {}", self.common, fingerprint(&files));
        Ok(self
            .folder
            .join(format!("{:032x}.pass", xxh3_128(key.as_bytes()))))
    }

    /// `crates` are `name version`. Any change to the lock's entries of that name counts.
    fn digest(&self, files: &[String], crates: &[String]) -> u128 {
        let mut all = String::new();
        for file in files {
            let path = self.workspace.root.join(file);
            let mut hashes = self.file_hashes.borrow_mut();
            let hash = hashes
                .entry(path)
                .or_insert_with_key(|path| fingerprint([path]));
            all += &format!("{hash} {}\n", self.tool_version(file));
        }
        let names: BTreeSet<_> = crates.iter().flat_map(|it| it.split(' ').next()).collect();
        for entry in &self.locked {
            let field = |key: &str| entry.get(key).and_then(toml::Value::as_str);
            if field("name").is_some_and(|name| names.contains(name)) {
                all += &format!("{:?}\n", ["name", "version", "source"].map(field));
            }
        }
        xxh3_128(all.as_bytes())
    }

    /// Blank unless the file is a helper's in another language.
    fn tool_version(&self, file: &str) -> String {
        let tool = match Language::of(Path::new(file)) {
            Some(Language::Cpp) => env::var("CXX").unwrap_or("c++".into()),
            Some(Language::Python) => "python3".into(),
            _ => return String::new(),
        };
        let ask = |tool: &String| {
            version_of(
                self.workspace,
                tool.split(' ').next().unwrap_or(tool),
                "--version",
            )
        };
        self.tool_versions
            .borrow_mut()
            .entry(tool)
            .or_insert_with_key(ask)
            .clone()
    }
}

/// Covers the file's name too, so that a record is void under another problem's.
fn checksum_of(path: &Path, body: &[u8]) -> [u8; 16] {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    xxh3_128(&[name, body].concat()).to_le_bytes()
}

fn doubt_of(result: &ProblemResult) -> Option<Doubt> {
    let Outcome::Unsure(reason, failure) = result.outcome() else {
        return None;
    };
    Some(Doubt {
        reason: *reason,
        verdict: failure.verdict,
        message: failure.message.clone(),
    })
}

/// Adds what cargo reads for a library without listing it: a build script, should one appear,
/// and the manifest of a workspace around it.
fn with_implied_files(files: &BTreeSet<PathBuf>) -> Vec<PathBuf> {
    let mut all = files.clone();
    for manifest in files.iter().filter(|file| file.ends_with("Cargo.toml")) {
        all.insert(manifest.with_file_name("build.rs"));
        let outer = manifest
            .ancestors()
            .skip(2)
            .map(|folder| folder.join("Cargo.toml"));
        all.extend(outer.filter(|file| file.is_file()));
    }
    all.into_iter().collect()
}

/// Those above the workspace, and the user's own.
fn outer_cargo_configs(workspace: &Workspace) -> Vec<PathBuf> {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let above = workspace
        .root
        .ancestors()
        .skip(1)
        .map(|folder| folder.join(".cargo"));
    let files = above
        .chain(home)
        .flat_map(|it| [it.join("config.toml"), it.join("config")]);
    files.filter(|file| file.is_file()).collect()
}

fn build_variables() -> BTreeSet<(String, String)> {
    let all = env::vars_os()
        .map(|(name, value)| (name.display().to_string(), value.display().to_string()));
    let counts = |name: &str| {
        BUILD_VARIABLES.iter().any(|start| name.starts_with(start)) || name.ends_with("_RUSTFLAGS")
    };
    all.filter(|(name, _)| counts(name)).collect()
}

/// From the root, where rustup finds the workspace's toolchain. Blank if the tool is missing.
fn version_of(workspace: &Workspace, tool: &str, flag: &str) -> String {
    let output = Command::new(tool)
        .arg(flag)
        .current_dir(&workspace.root)
        .output();
    output.map_or(String::new(), |it| {
        String::from_utf8_lossy(&it.stdout).into_owned()
    })
}
