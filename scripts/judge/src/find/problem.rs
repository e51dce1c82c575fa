//! Reads one problem's manifest, and finds its helper programs.

use super::listing::{entries, natural_order};
use super::settings::settings_of;
use super::starter::is_untouched_starter;
use super::workspace::{Workspace, read_manifest};
use crate::model::{Helper, Language, Problem, Tool};
use crate::text;
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};

/// The endings of languages that people write helpers in, and that we do not run.
const OTHER_LANGUAGES: &str =
    "c c++ cc cs cxx d go hs java js kt ml nim pas php pl py3 rb scala sh swift ts zig";

impl Workspace {
    pub fn problem(&self, name: &str) -> Result<Problem> {
        self.manifest()?;
        let manifest = self.crate_manifest(name)?;
        let mut problem = Problem {
            name: name.into(),
            folder: self.problem_folder(name),
            source: self.source(name),
            cases_folder: self.cases_folder(name),
            settings: settings_of(self, name, &manifest)?,
            manifest,
            helpers: Vec::new(),
            spec: None,
            tool: None,
            warnings: Vec::new(),
        };
        find_helpers(&mut problem)?;
        Ok(problem)
    }

    /// A problem's manifest, if its folder is a crate that cargo can load.
    fn crate_manifest(&self, name: &str) -> Result<toml::Table> {
        let path = Path::new("problems").join(name).join("Cargo.toml");
        ensure!(
            self.problem_folder(name).is_dir(),
            "testcases/{name} has no problems/{name}; rename or remove the folder"
        );
        ensure!(
            self.root.join(&path).exists(),
            "problems/{name} has no Cargo.toml; add one, or remove the folder"
        );
        let manifest = read_manifest(&self.root, &path)?;
        let package = manifest
            .get("package")
            .and_then(|package| package.get("name"));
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
        files.retain(|(file, entry)| {
            Language::of(&entry.path()).is_some() && !file.starts_with('.')
        });
        files.sort_unstable_by(|a, b| natural_order(&a.0, &b.0));
        Ok(files.into_iter().map(|(_, entry)| entry.path()).collect())
    }
}

fn find_helpers(problem: &mut Problem) -> Result<()> {
    let folder = problem.cases_folder.clone();
    let files: Vec<_> = entries(&folder)?
        .into_iter()
        .map(|(file, _)| file)
        .collect();
    for helper in Helper::ALL {
        let names = Language::ENDINGS.map(|(ending, _)| format!("{}.{ending}", helper.name()));
        let found = names.iter().find(|name| files.contains(name));
        let Some(name) = found else { continue };
        if text::read_to_string(&folder.join(name)).is_ok_and(|it| is_untouched_starter(&it)) {
            problem
                .warnings
                .push(format!("{name} is not used until you have written it"));
        } else {
            problem.helpers.push((helper, folder.join(name)));
        }
    }
    for file in &files {
        let Some((stem, ending)) = file.split_once('.') else {
            continue;
        };
        let is_other_language = OTHER_LANGUAGES.split(' ').any(|other| other == ending);
        if file == Problem::SPEC_FILE {
            problem.spec = Some(folder.join(file));
        } else if file.to_lowercase().trim_end_matches(".txt") == Problem::SPEC_FILE {
            problem
                .warnings
                .push(format!("{file} is not used; rename it to input.spec"));
        } else if is_other_language
            && Helper::named(&stem.to_lowercase()).is_some_and(|helper| !problem.has(helper))
        {
            problem.warnings.push(format!(
                "{file} is not used; a helper ends in .rs, .cpp or .py"
            ));
        }
    }
    if files.iter().any(|file| file == Tool::FOLDER) {
        find_tool(problem);
    }
    problem.warnings.sort();
    Ok(())
}

/// A checker or an interactor of the user's own comes before AtCoder's tools.
fn find_tool(problem: &mut Problem) {
    let folder = problem.cases_folder.join(Tool::FOLDER);
    let has = |tool: Tool| folder.join(format!("src/bin/{}.rs", tool.name())).is_file();
    // People add runners of their own under that name, which the README does not know.
    let is_official = || {
        let readme = std::fs::read_to_string(folder.join("README.md")).ok();
        readme.is_none_or(|text| text.contains("tester"))
    };
    let tool = if has(Tool::Tester) && (problem.settings.is_interactive || is_official()) {
        Tool::Tester
    } else if has(Tool::Vis) {
        Tool::Vis
    } else {
        return;
    };
    if !problem.is_scored() {
        problem
            .warnings
            .push("tools/ is not used; set score = \"max\" or \"min\"".into());
    } else if !problem.has(Helper::Checker) && !problem.has(Helper::Interactor) {
        problem.tool = Some(tool);
    }
}
