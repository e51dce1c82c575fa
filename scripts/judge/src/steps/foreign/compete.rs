//! A cargo-compete repository, or one of its contests.

use crate::steps::find::{files_below, natural_order, read_manifest};
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use toml::{Table, Value};

#[derive(Default)]
pub struct OldRepository {
    pub problems: Vec<OldProblem>,
    /// The source that its `compete.toml` gives a new problem.
    pub template: Option<String>,
    /// Each manifest that cannot be read, and why.
    pub broken: Vec<(String, String)>,
}

pub struct OldProblem {
    /// The contest and the problem's letter.
    pub name: String,
    pub url: Option<String>,
    pub source: PathBuf,
    pub suite: PathBuf,
    pub contest: Rc<Contest>,
}

pub struct Contest {
    pub edition: String,
    /// With absolute paths, and nothing left to inherit.
    pub dependencies: Table,
}

impl OldRepository {
    pub fn read(folder: &Path) -> Result<Self> {
        let folder = &folder.canonicalize()?;
        let config = folder
            .ancestors()
            .find_map(|folder| read_manifest(folder, Path::new("compete.toml")).ok());
        let template =
            config.and_then(|config| Some(config.get("template")?.get("src")?.as_str()?.into()));
        let mut repository = Self { template, ..Self::default() };
        for path in files_below(folder)?.iter().filter(|file| file.ends_with("Cargo.toml")) {
            let shown = path.strip_prefix(folder)?;
            match read_manifest(folder, shown) {
                Ok(manifest) => repository.problems.extend(
                    problems_of(&manifest, path.parent().unwrap_or(folder)).unwrap_or_default(),
                ),
                Err(_) => repository
                    .broken
                    .push((shown.display().to_string(), "it is not valid TOML".into())),
            }
        }
        ensure!(
            !repository.problems.is_empty(),
            "no Cargo.toml in {} has [package.metadata.cargo-compete.bin]",
            folder.display()
        );
        repository
            .problems
            .sort_by(|a, b| natural_order(&a.name, &b.name).then_with(|| a.source.cmp(&b.source)));
        Ok(repository)
    }
}

fn problems_of(manifest: &Table, folder: &Path) -> Option<Vec<OldProblem>> {
    let package = manifest.get("package")?;
    let listed = package.get("metadata")?.get("cargo-compete")?.get("bin")?.as_table()?;
    let (contest_name, contest) =
        (package.get("name")?.as_str()?, Rc::new(contest_of(manifest, folder)));
    let binaries = manifest.get("bin").and_then(Value::as_array);
    let problems = listed.iter().map(|(key, entry)| {
        let field = |name: &str| entry.get(name).and_then(Value::as_str);
        // The newer form is keyed by the binary's name, and the older one by the letter.
        let (binary, alias) = (field("name").unwrap_or(key), field("alias").unwrap_or(key));
        let target = binaries
            .into_iter()
            .flatten()
            .find(|target| target.get("name").and_then(Value::as_str) == Some(binary));
        let path = target
            .and_then(|target| target.get("path")?.as_str())
            .map_or(format!("src/bin/{binary}.rs"), String::from);
        OldProblem {
            name: format!("{contest_name}-{alias}"),
            url: entry.get("problem").and_then(url_of),
            source: folder.join(path),
            suite: folder.join(format!("testcases/{alias}.yml")),
            contest: Rc::clone(&contest),
        }
    });
    Some(problems.collect())
}

fn url_of(problem: &Value) -> Option<String> {
    let field = |name: &str| problem.get(name).and_then(Value::as_str);
    if let Some(url) = problem.as_str().or(field("url")) {
        return Some(url.into());
    }
    let (contest, index) = (field("contest")?, field("index")?);
    match field("platform")? {
        "atcoder" => Some(format!(
            "https://atcoder.jp/contests/{contest}/tasks/{}_{}",
            contest.replace('-', "_"),
            index.to_lowercase()
        )),
        "codeforces" => Some(format!("https://codeforces.com/contest/{contest}/problem/{index}")),
        _ => None,
    }
}

fn contest_of(manifest: &Table, folder: &Path) -> Contest {
    let inherited = |section: &str, key: &str| {
        folder.ancestors().find_map(|root| {
            let root_manifest = read_manifest(root, Path::new("Cargo.toml")).ok()?;
            Some((root, root_manifest.get("workspace")?.get(section)?.get(key)?.clone()))
        })
    };
    let mut dependencies =
        manifest.get("dependencies").and_then(Value::as_table).cloned().unwrap_or_default();
    for (name, entry) in &mut dependencies {
        let from_root = entry.get("workspace").and_then(|_| inherited("dependencies", name));
        let (base, own) = from_root.unwrap_or((folder, entry.clone()));
        *entry = own;
        if let Some(Value::String(path)) = entry.get_mut("path") {
            *path =
                base.join(&*path).canonicalize().unwrap_or(base.join(&*path)).display().to_string();
        }
    }
    if let Some(name) =
        manifest["package"]["name"].as_str().filter(|_| folder.join("src/lib.rs").is_file())
    {
        let path = folder.display().to_string();
        dependencies.insert(name.into(), toml::toml! { path = path }.into());
    }
    let edition = match manifest["package"].get("edition") {
        Some(Value::Table(_)) => inherited("package", "edition").map(|(_, edition)| edition),
        own => own.cloned(),
    };
    Contest {
        edition: edition.as_ref().and_then(Value::as_str).unwrap_or("2015").into(),
        dependencies,
    }
}
