//! The problem that the user is working on.

use super::listing::files_below;
use super::template;
use super::workspace::Workspace;
use crate::model::{Helper, Problem, usage};
use anyhow::Result;
use std::time::SystemTime;

/// The problem whose folder the user is in, or else the one that was saved last.
pub fn current(workspace: &Workspace) -> Result<String> {
    let here = workspace
        .owner(&std::env::current_dir()?)
        .filter(|name| workspace.exists(name));
    here.map_or_else(|| saved_last(workspace), Ok)
}

/// A template that nobody has touched was never saved.
pub fn saved_last(workspace: &Workspace) -> Result<String> {
    let mut saves: Vec<_> = workspace
        .names()?
        .into_iter()
        .map(|name| (last_save(workspace, &name), name))
        .collect();
    saves.sort_by_key(|(saved, _)| std::cmp::Reverse(*saved));
    let touched = saves
        .into_iter()
        .find(|(saved, name)| saved.is_some() && !is_untouched(workspace, name));
    touched
        .map(|(_, name)| name)
        .ok_or_else(|| usage::wrong_call("no solution has been saved yet; name a problem"))
}

pub fn is_untouched(workspace: &Workspace, name: &str) -> bool {
    workspace
        .problem(name)
        .is_ok_and(|problem| template::is_untouched(workspace, &problem))
}

/// Cases do not count, since the listener and stress testing write them too.
fn last_save(workspace: &Workspace, name: &str) -> Option<SystemTime> {
    let sources = files_below(&workspace.problem_folder(name).join("src")).unwrap_or_default();
    let helpers = Helper::ALL
        .map(|helper| format!("{}.rs", helper.name()))
        .into_iter()
        .chain([Problem::SPEC_FILE.into()]);
    let files = sources
        .into_iter()
        .chain(helpers.map(|file| workspace.cases_folder(name).join(file)));
    files
        .filter_map(|file| file.metadata().ok()?.modified().ok())
        .max()
}
