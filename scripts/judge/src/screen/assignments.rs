//! A judge that a watch has started. It does one assignment, and ends.

use crate::check;
use crate::export::{self, ExportOptions};
use crate::find::Workspace;
use crate::model::Profile;
use crate::new::{self, Page, keep_as_brute};
use crate::report::protocol::{Assignment, Check, Message};
use crate::report::{self, Progress};
use crate::store::{self, NewCase};
use crate::stress::{self, StressOptions};
use crate::system::wire;
use anyhow::{Result, anyhow};
use std::process::ExitCode;

pub fn obey(_: lexopt::Parser) -> Result<ExitCode> {
    let assignment = wire::receive(&mut std::io::stdin())?;
    let workspace = Workspace::find()?;
    match assignment {
        Assignment::Check(assignment) => {
            let results = check::run(&workspace, &assignment.names, &assignment, &Progress::new())?;
            check::conclude(&workspace, &results, 0, assignment.is_json);
        }
        Assignment::Copy { name, is_forced } => {
            let options = ExportOptions::to_copy(&workspace, name, is_forced);
            export::run(Ok(workspace), &options)?;
        }
        Assignment::Stress {
            name,
            profile,
            seeks_slowest,
        } => {
            stress::run(&workspace, &StressOptions::of(name, profile, seeks_slowest))?;
        }
        Assignment::Paste { marked } => {
            let known = Page {
                fallback_name: marked.as_deref(),
                ..Page::default()
            };
            new::add_page(&workspace, None, known)?;
        }
        Assignment::AddCase {
            name,
            input,
            answer,
            profile,
        } => {
            add_and_show_case(&workspace, name, input, answer, profile)?;
        }
        Assignment::Propose { name, case } => {
            new::accept_output(&workspace, &name, case.as_deref())?;
        }
        Assignment::Accept(proposal) => new::accept(&workspace, &proposal)?,
        Assignment::KeepAsBrute { name } => {
            let paths = keep_as_brute(&workspace, &workspace.problem(&name)?)?;
            report::print(&new::touched("Created", &workspace, &paths));
        }
        Assignment::AddStarter { name, starter } => {
            let starter = starter.parse().map_err(|fault| anyhow!("{fault}"))?;
            let started = new::add_starters(&workspace, &workspace.problem(&name)?, &[starter])?;
            report::print(&new::started(&workspace, &started));
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn add_and_show_case(
    workspace: &Workspace,
    name: String,
    input: String,
    answer: Option<String>,
    profile: Profile,
) -> Result<()> {
    let problem = workspace.problem(&name)?;
    let case = NewCase {
        name: store::next_case_name(&problem.cases_folder, "case"),
        input: input.into(),
        output: answer.map(String::into_bytes),
        needs_output: problem.needs_expected(),
    };
    new::store(workspace, &problem, &case)?;
    report::tell(&Message::CaseAdded {
        case: case.name.clone(),
    });
    let assignment = Check {
        names: vec![name],
        cases: vec![case.name],
        profile,
        is_verbose: true,
        ..Check::default()
    };
    check::run(workspace, &assignment.names, &assignment, &Progress::new()).map(drop)
}
