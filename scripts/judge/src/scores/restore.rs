//! Lists the remembered runs, and brings back the source of one.

use super::history::History;
use super::ranking::Scale;
use super::view::render_history;
use crate::find::{Workspace, cases_of};
use crate::model::Problem;
use crate::model::usage::{self, wrong_call};
use crate::report;
use anyhow::Result;

pub fn show_history(workspace: &Workspace, name: &str) -> Result<()> {
    let problem = workspace.problem(&workspace.resolve(name)?)?;
    let scale = Scale::of(&problem, &cases_of(&problem)?)?;
    let history = History::open(workspace, &problem.name)?;
    let folder_of = |number| workspace.show(&history.sources_folder(number));
    report::print(&render_history(&history, &scale, &folder_of));
    Ok(())
}

pub fn restore(workspace: &Workspace, problem: &Problem, run: &str) -> Result<String> {
    let scale = Scale::of(problem, &cases_of(problem)?)?;
    let mut history = History::open(workspace, &problem.name)?;
    let best = scale.best_run(&history).map(|run| run.number);
    let wanted = if run == "best" {
        best
    } else {
        run.parse().ok()
    };
    let Some(number) = wanted.filter(|&number| history.runs.iter().any(|run| run.number == number))
    else {
        let list = usage::command("check", &[&problem.name, "--history"]);
        return Err(wrong_call(format!(
            "no run `{run}` is remembered; see {list}"
        )));
    };
    let keeper = history.restore(problem, number, best)?;
    Ok(format!(
        "Restored run {number}. The source that it replaces is run {keeper}.\n"
    ))
}
