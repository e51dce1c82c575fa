//! Makes a solution the brute force.

use super::starter;
use crate::find::{Workspace, files_below, template};
use crate::model::{Helper, Problem};
use crate::source::syntax::{self, Skeleton};
use crate::store::{self, replace_file};
use crate::{stress, text};
use anyhow::Context;
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};
use syn::spanned::Spanned;

/// Copies the solution to `brute.rs`, and returns the files that were written.
pub fn keep_as_brute(workspace: &Workspace, problem: &Problem) -> Result<Vec<PathBuf>> {
    ensure!(
        !template::is_untouched(workspace, problem),
        "{} is still the template; write a solution first",
        workspace.show(&problem.source)
    );
    keep_sources(workspace, problem, &problem.source)
}

/// The same for the last version that was only too slow.
pub fn keep_earlier_as_brute(workspace: &Workspace, problem: &Problem) -> Result<Vec<PathBuf>> {
    let earlier = stress::earlier::program(workspace, problem)
        .context("no earlier version was only too slow")?;
    keep_sources(workspace, problem, &earlier.source)
}

fn keep_sources(workspace: &Workspace, problem: &Problem, main: &Path) -> Result<Vec<PathBuf>> {
    let source = text::read_to_string(main)?;
    if let Some(old) = problem.helper(Helper::Brute) {
        ensure!(
            [
                starter::helper(workspace, problem, Helper::Brute)?,
                source.clone()
            ]
            .contains(&text::read_to_string(old)?),
            "{} exists, and is kept; remove it to keep this solution in its place",
            workspace.show(old)
        );
    }
    let skeleton = Skeleton::of(&source)?;
    let mut paths = Vec::new();
    let mut brute = source.clone();
    let library = Library::beside(problem, main)?;
    if library.is_some() || skeleton.modules().next().is_some() || skeleton.names_a_source_file() {
        let (header, rest) = source.split_at(header_length(&source)?);
        let mut copies = copy_of_sources(problem, main, rest)?;
        let mut declaration = String::new();
        if let Some(library) = library {
            library.reroute(&mut copies, &problem.cases_folder.join("brute"));
            declaration = format!("#[path = \"brute/lib.rs\"]\nmod {};\n", library.name);
        }
        paths = store::write_new_files(copies)?;
        brute = format!("{header}\n{declaration}include!(\"brute/main.rs\");\n");
    }
    let path = problem.cases_folder.join("brute.rs");
    replace_file(&workspace.root, &path, &brute)?;
    paths.insert(0, path);
    Ok(paths)
}

/// The inner attributes, which a file that is included may not have.
fn header_length(source: &str) -> Result<usize> {
    let file = syntax::parse(syntax::tokenize(source)?)?;
    Ok(file
        .attrs
        .last()
        .map_or(0, |last| last.span().byte_range().end))
}

/// `brute/` lies as deep as `src/`, so a path that leads out of either finds the same file.
fn copy_of_sources(problem: &Problem, main: &Path, text: &str) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let sources = main.with_file_name("");
    let mut copies = Vec::new();
    for file in files_below(&sources)? {
        let bytes = if file == main {
            text.into()
        } else {
            std::fs::read(&file)?
        };
        copies.push((
            problem
                .cases_folder
                .join("brute")
                .join(file.strip_prefix(&sources)?),
            bytes,
        ));
    }
    Ok(copies)
}

/// The problem's own `src/lib.rs`. A helper is one crate, so there it becomes a module.
struct Library {
    name: String,
    /// The stems of its files and folders in `src/`.
    stems: Vec<String>,
}

impl Library {
    fn beside(problem: &Problem, main: &Path) -> Result<Option<Self>> {
        let Ok(source) = text::read_to_string(&main.with_file_name("lib.rs")) else {
            return Ok(None);
        };
        let named = problem
            .manifest
            .get("lib")
            .and_then(|it| it.get("name")?.as_str());
        Ok(Some(Self {
            name: named.unwrap_or(&problem.name).replace('-', "_"),
            stems: Skeleton::of(&source)?
                .modules()
                .chain(["lib"])
                .map(String::from)
                .collect(),
        }))
    }

    /// Makes the paths in the copies lead to that module.
    fn reroute(&self, copies: &mut [(PathBuf, Vec<u8>)], folder: &Path) {
        let module = format!("crate::{}::", self.name);
        for (path, bytes) in copies
            .iter_mut()
            .filter(|(path, _)| path.extension() == Some("rs".as_ref()))
        {
            let top = path
                .strip_prefix(folder)
                .ok()
                .and_then(|it| Path::new(it.iter().next()?).file_stem());
            let is_its_own = self.stems.iter().any(|stem| top == Some(stem.as_ref()));
            let start = if is_its_own { "crate" } else { &self.name };
            let paths = regex_lite::Regex::new(&format!(r"(::)?\b{}::", regex_lite::escape(start)));
            *bytes = paths
                .expect("the pattern is ours")
                .replace_all(&text::decode(bytes), &module)
                .as_bytes()
                .into();
        }
    }
}
