//! A judge that a watch has started. It does one order, and ends.

use super::{check, export, new_case, new_page, stress};
use crate::jobs::creating;
use crate::jobs::importing::Page;
use crate::model::Profile;
use crate::model::protocol::{Check, Message, Order};
use crate::steps::create::{self, NewCase};
use crate::steps::find::Workspace;
use crate::steps::wire;
use crate::views::{self, Progress, creation};
use anyhow::{Result, anyhow};
use std::process::ExitCode;

pub fn main(_: lexopt::Parser) -> Result<ExitCode> {
    let order = wire::receive(&mut std::io::stdin())?;
    let workspace = Workspace::find()?;
    match order {
        Order::Check(order) => {
            let results = check::run(&workspace, &order.names, &order, &Progress::new())?;
            check::conclude(&workspace, &results, 0, order.is_json);
        }
        Order::Copy { name, is_forced } => {
            let options = export::Options::to_copy(&workspace, name, is_forced);
            export::run(Ok(workspace), &options)?;
        }
        Order::Stress {
            name,
            profile,
            seeks_slowest,
        } => {
            stress::run(
                &workspace,
                &stress::Options::of(name, profile, seeks_slowest),
            )?;
        }
        Order::Paste { marked } => {
            let known = Page {
                fallback_name: marked.as_deref(),
                ..Page::default()
            };
            new_page::add_page(&workspace, None, known)?;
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
            new_case::accept_output(&workspace, &name, case.as_deref())?;
        }
        Order::Accept(proposal) => new_case::accept(&workspace, &proposal)?,
        Order::KeepAsBrute { name } => {
            let paths = creating::keep_as_brute(&workspace, &workspace.problem(&name)?)?;
            views::print(&creation::touched("Created", &workspace, &paths));
        }
        Order::AddStarter { name, starter } => {
            let starter = starter.parse().map_err(|fault| anyhow!("{fault}"))?;
            let started =
                creating::add_starters(&workspace, &workspace.problem(&name)?, &[starter])?;
            views::print(&creation::started(&workspace, &started));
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
        name: create::next_case_name(&problem.cases_folder, "case"),
        input: input.into(),
        output: answer.map(String::into_bytes),
        needs_output: problem.needs_expected(),
    };
    new_case::store(workspace, &problem, &case)?;
    views::tell(&Message::CaseAdded {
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
