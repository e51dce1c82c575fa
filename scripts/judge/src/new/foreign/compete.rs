//! A cargo-compete repository, or one of its contests.

use crate::find::{files_below, natural_order, read_manifest};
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

/// A `compete.toml`.
struct Config {
    folder: PathBuf,
    table: Value,
}

impl Config {
    fn above(folder: &Path) -> Option<Self> {
        folder.ancestors().find_map(|folder| {
            let table = read_manifest(folder, Path::new("compete.toml"))
                .ok()?
                .into();
            Some(Self {
                folder: folder.into(),
                table,
            })
        })
    }

    fn text(&self, keys: &[&str]) -> Option<String> {
        Some(
            keys.iter()
                .try_fold(&self.table, |value, key| value.get(key))?
                .as_str()?
                .into(),
        )
    }

    /// Where `test-suite` puts a problem's cases. It is a Liquid template over `values`.
    fn suite(&self, values: &[(&str, &str)]) -> Option<PathBuf> {
        let template = self.text(&["test-suite"])?;
        let mut parts = template.split("{{");
        let mut path = parts.next()?.to_string();
        for part in parts {
            let (expression, rest) = part.split_once("}}")?;
            let mut words = expression.split('|').map(str::trim);
            let name = words.next()?;
            let value = values.iter().find(|(known, _)| *known == name)?.1;
            let filtered = words.try_fold(value.to_string(), |value, filter| match filter {
                "kebabcase" => Some(value.to_lowercase().replace('_', "-")),
                "downcase" => Some(value.to_lowercase()),
                "upcase" => Some(value.to_uppercase()),
                _ => None,
            });
            path += &(filtered? + rest);
        }
        Some(self.folder.join(path))
    }
}

impl OldRepository {
    pub fn read(folder: &Path) -> Result<Self> {
        let folder = &folder.canonicalize()?;
        let template = Config::above(folder).and_then(|config| config.text(&["template", "src"]));
        let mut repository = Self {
            template,
            ..Self::default()
        };
        for path in files_below(folder)?
            .iter()
            .filter(|file| file.ends_with("Cargo.toml"))
        {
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
    let metadata = package.get("metadata")?.get("cargo-compete")?;
    let contest_name = package.get("name")?.as_str()?;
    let contest = Rc::new(contest_of(manifest, folder));
    let config = Config::above(folder);
    let sections = [("bin", "src/bin"), ("example", "examples")];
    let listed = sections.into_iter().flat_map(|section| {
        let entries = metadata.get(section.0).and_then(Value::as_table);
        entries
            .into_iter()
            .flatten()
            .map(move |(key, entry)| (section, key, entry))
    });
    let problems = listed.map(|((section, usual_folder), key, entry)| {
        let binaries = manifest.get(section).and_then(Value::as_array);
        let field = |name: &str| entry.get(name).and_then(Value::as_str);
        // The newer form is keyed by the binary's name, and the older one by the letter.
        let binary = field("name").unwrap_or(key);
        let alias = field("alias").unwrap_or(key);
        let target = binaries
            .into_iter()
            .flatten()
            .find(|target| target.get("name").and_then(Value::as_str) == Some(binary));
        let path = target
            .and_then(|target| target.get("path")?.as_str())
            .map_or(format!("{usual_folder}/{binary}.rs"), String::from);
        let values = [
            ("manifest_dir", &*folder.to_string_lossy()),
            ("contest", contest_name),
            ("bin_name", binary),
            ("bin_alias", alias),
            ("problem", alias),
        ];
        let suite = config.as_ref().and_then(|config| config.suite(&values));
        OldProblem {
            name: format!("{contest_name}-{alias}"),
            url: entry.get("problem").and_then(url_of),
            source: folder.join(path),
            suite: suite.unwrap_or(folder.join(format!("testcases/{alias}.yml"))),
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
    let contest = field("contest")?;
    let index = field("index")?;
    match field("platform")? {
        "atcoder" => Some(format!(
            "https://atcoder.jp/contests/{contest}/tasks/{}_{}",
            contest.replace('-', "_"),
            index.to_lowercase()
        )),
        "codeforces" => Some(format!(
            "https://codeforces.com/contest/{contest}/problem/{index}"
        )),
        _ => None,
    }
}

fn contest_of(manifest: &Table, folder: &Path) -> Contest {
    let inherited = |section: &str, key: &str| {
        folder.ancestors().find_map(|root| {
            let root_manifest = read_manifest(root, Path::new("Cargo.toml")).ok()?;
            Some((
                root,
                root_manifest
                    .get("workspace")?
                    .get(section)?
                    .get(key)?
                    .clone(),
            ))
        })
    };
    let mut dependencies = manifest
        .get("dependencies")
        .and_then(Value::as_table)
        .cloned()
        .unwrap_or_default();
    for (name, entry) in &mut dependencies {
        let from_root = entry
            .get("workspace")
            .and_then(|_| inherited("dependencies", name));
        let (base, own) = from_root.unwrap_or((folder, entry.clone()));
        *entry = own;
        if let Some(Value::String(path)) = entry.get_mut("path") {
            *path = base
                .join(&*path)
                .canonicalize()
                .unwrap_or(base.join(&*path))
                .display()
                .to_string();
        }
    }
    if let Some(name) = manifest["package"]["name"]
        .as_str()
        .filter(|_| folder.join("src/lib.rs").is_file())
    {
        let path = folder.display().to_string();
        dependencies.insert(name.into(), toml::toml! { path = path }.into());
    }
    let edition = match manifest["package"].get("edition") {
        Some(Value::Table(_)) => inherited("package", "edition").map(|(_, edition)| edition),
        own => own.cloned(),
    };
    Contest {
        edition: edition
            .as_ref()
            .and_then(Value::as_str)
            .unwrap_or("2015")
            .into(),
        dependencies,
    }
}
