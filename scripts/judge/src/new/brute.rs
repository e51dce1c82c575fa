//! Starts a brute force from the solution: from its reading, or from all of it.

use super::starters;
use crate::find::{Workspace, files_below, template};
use crate::model::{Helper, Problem};
use crate::source::syntax::{self, Skeleton};
use crate::store::{self, replace_file};
use crate::text;
use anyhow::{Result, ensure};
use std::path::PathBuf;
use syn::spanned::Spanned;

/// The lines of the starter that the solution's own reading replaces.
const STAND_IN: &str = "    input! { n: usize }\n    panic!(\"write brute.rs for n = {n}\");\n";

pub fn starter(workspace: &Workspace, problem: &Problem) -> Result<String> {
    let plain = starters::helper(workspace, Helper::Brute)?;
    let reading = syntax::reading_part(&text::read_to_string(&problem.source)?);
    if reading.is_empty() || !plain.contains(STAND_IN) || template::is_untouched(workspace, problem)
    {
        return Ok(plain);
    }
    let body: String = reading.iter().map(|line| format!("    {line}\n")).collect();
    let filled = plain.replace(STAND_IN, &(body + "    panic!(\"write brute.rs\");\n"));
    Ok(filled.replace("allow(unused_imports)", "allow(unused)"))
}

/// Copies the solution to `brute.rs`, and returns the files that were written.
pub fn keep_as_brute(workspace: &Workspace, problem: &Problem) -> Result<Vec<PathBuf>> {
    ensure!(
        !template::is_untouched(workspace, problem),
        "{} is still the template; write a solution first",
        workspace.show(&problem.source)
    );
    let source = text::read_to_string(&problem.source)?;
    if let Some(old) = problem.helper(Helper::Brute) {
        let spare = [
            starter(workspace, problem)?,
            starters::helper(workspace, Helper::Brute)?,
            source.clone(),
        ];
        ensure!(
            spare.contains(&text::read_to_string(old)?),
            "{} exists, and is kept; remove it to keep this solution in its place",
            workspace.show(old)
        );
    }
    let skeleton = Skeleton::of(&source)?;
    let mut paths = Vec::new();
    let mut brute = source.clone();
    if skeleton.modules().next().is_some() || skeleton.names_a_source_file() {
        let (header, rest) = source.split_at(header_length(&source)?);
        paths = store::write_new_files(copy_of_sources(problem, rest)?)?;
        brute = format!("{header}\ninclude!(\"brute/main.rs\");\n");
    }
    let path = problem.cases_folder.join("brute.rs");
    replace_file(workspace, &path, &brute)?;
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
fn copy_of_sources(problem: &Problem, main: &str) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let sources = problem.folder.join("src");
    let mut copies = Vec::new();
    for file in files_below(&sources)? {
        let bytes = if file == problem.source {
            main.into()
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
