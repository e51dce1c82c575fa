//! A judge that a watch has started. It does one order, and ends.

use crate::check;
use crate::export::{self, ExportOptions, export};
use crate::find::Workspace;
use crate::model::Profile;
use crate::new::{self, Page, keep_as_brute};
use crate::report::protocol::{Check, Message, Order};
use crate::report::{self, Progress};
use crate::store::{self, NewCase};
use crate::stress::{self, StressOptions, stress};
use crate::system::wire;
use anyhow::{Result, anyhow};
use std::process::ExitCode;

pub fn obey(_: lexopt::Parser) -> Result<ExitCode> {
    let order = wire::receive(&mut std::io::stdin())?;
    let workspace = Workspace::find()?;
    match order {
        Order::Check(order) => {
            let results = check::run(&workspace, &order.names, &order, &Progress::new())?;
            check::conclude(&workspace, &results, 0, order.is_json);
        }
        Order::Copy { name, is_forced } => {
            let options = ExportOptions::to_copy(&workspace, name, is_forced);
            export::run(Ok(workspace), &options)?;
        }
        Order::Stress {
            name,
            profile,
            seeks_slowest,
        } => {
            stress::run(&workspace, &StressOptions::of(name, profile, seeks_slowest))?;
        }
        Order::Paste { marked } => {
            let known = Page {
                fallback_name: marked.as_deref(),
                ..Page::default()
            };
            new::add_page(&workspace, None, known)?;
        }
        Order::AddCase {
            name,
            input,
            answer,
            profile,
        } => {
            add_and_show_case(&workspace, name, input, answer, profile)?;
        }
        Order::Propose { name, case } => {
            new::accept_output(&workspace, &name, case.as_deref())?;
        }
        Order::Accept(proposal) => new::accept(&workspace, &proposal)?,
        Order::KeepAsBrute { name } => {
            let paths = keep_as_brute(&workspace, &workspace.problem(&name)?)?;
            report::print(&new::touched("Created", &workspace, &paths));
        }
        Order::AddStarter { name, starter } => {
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
    let order = Check {
        names: vec![name],
        cases: vec![case.name],
        profile,
        is_verbose: true,
        ..Check::default()
    };
    check::run(workspace, &order.names, &order, &Progress::new()).map(drop)
}
