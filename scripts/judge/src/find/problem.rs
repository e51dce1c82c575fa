//! One problem: its manifest, its solution and its helper programs.

use super::{Case, Settings, Workspace, cases, entries, lookup, read_manifest};
use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub enum Helper {
    Brute,
    Generator,
    Checker,
    Interactor,
}

impl Helper {
    pub const ALL: [Self; 4] = [Self::Brute, Self::Generator, Self::Checker, Self::Interactor];

    pub fn name(self) -> &'static str {
        match self {
            Self::Brute => "brute",
            Self::Generator => "generator",
            Self::Checker => "checker",
            Self::Interactor => "interactor",
        }
    }

    pub fn file_name(self) -> String {
        format!("{}.rs", self.name())
    }
}

pub struct Problem {
    pub name: String,
    pub source: PathBuf,
    pub cases_folder: PathBuf,
    pub manifest: toml::Table,
    pub settings: Settings,
    /// The checker or the interactor, which decides in place of a comparison.
    pub referee: Option<Helper>,
}

impl Problem {
    pub fn load(workspace: &Workspace, name: &str) -> Result<Self> {
        let mut settings = Settings::default();
        settings.apply(workspace.manifest()?, "workspace").context("Cargo.toml")?;
        let manifest = workspace.crate_manifest(name)?;
        settings
            .apply(&manifest, "package")
            .with_context(|| format!("problems/{name}/Cargo.toml"))?;
        let mut problem = Self {
            name: name.into(),
            source: workspace.source(name),
            cases_folder: workspace.cases_folder(name),
            manifest,
            settings,
            referee: None,
        };
        let referees = [Helper::Checker, Helper::Interactor];
        problem.referee = match referees.map(|helper| problem.helper(helper).is_file()) {
            [true, true] => {
                bail!("testcases/{name} has both checker.rs and interactor.rs; keep one")
            }
            [true, false] => Some(Helper::Checker),
            [false, true] => Some(Helper::Interactor),
            [false, false] => None,
        };
        Ok(problem)
    }

    /// Where a helper's source is, or would be.
    pub fn helper(&self, helper: Helper) -> PathBuf {
        self.cases_folder.join(helper.file_name())
    }

    pub fn is_interactive(&self) -> bool {
        self.referee == Some(Helper::Interactor)
    }

    /// The stored cases in order. Having none is an error.
    pub fn cases(&self) -> Result<Vec<Case>> {
        let cases = self.cases_if_any()?;
        let add = || crate::usage::command("new", &[&self.name, "--case"]);
        ensure!(!cases.is_empty(), "testcases/{} has no cases; add one with\n{}", self.name, add());
        Ok(cases)
    }

    pub fn cases_if_any(&self) -> Result<Vec<Case>> {
        cases::list(&self.cases_folder, !self.is_interactive())
    }
}

impl Workspace {
    /// A problem's manifest, if its folder is a crate that cargo can load.
    pub fn crate_manifest(&self, name: &str) -> Result<toml::Table> {
        let folder = Path::new("problems").join(name);
        ensure!(
            self.problem_folder(name).is_dir(),
            "testcases/{name} has no problems/{name}; rename or remove the folder"
        );
        let path = folder.join("Cargo.toml");
        ensure!(
            self.root.join(&path).exists(),
            "problems/{name} has no Cargo.toml; add one, or remove the folder"
        );
        let manifest = read_manifest(&self.root, &path)?;
        let package = manifest.get("package").and_then(|package| lookup(package, &["name"]));
        ensure!(
            package.and_then(toml::Value::as_str) == Some(name),
            "problems/{name}/Cargo.toml must name its folder; under [package], write\nname = {name:?}"
        );
        ensure!(
            self.source(name).is_file(),
            "problems/{name} has no src/main.rs; add it, or remove the folder"
        );
        Ok(manifest)
    }

    /// The sources in a problem's `wrong/` folder.
    pub fn wrong_solutions(&self, name: &str) -> Result<Vec<PathBuf>> {
        let mut files = entries(&self.cases_folder(name).join("wrong"))?;
        files.retain(|(file, _)| file.ends_with(".rs") && !file.starts_with('.'));
        Ok(files.into_iter().map(|(_, entry)| entry.path()).collect())
    }
}
