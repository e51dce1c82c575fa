//! A judge that a watch has started. It does one request, and ends.

use crate::check;
use crate::export::{self, ExportOptions};
use crate::find::Workspace;
use crate::judging::shown_input;
use crate::model::Profile;
use crate::new::{self, LARGEST_SOURCE_BYTES, Page, keep_as_brute, known_or_valid};
use crate::report::Style;
use crate::report::protocol::{Check, Message, WorkerRequest};
use crate::report::{self, Progress};
use crate::store::{self, NewCase};
use crate::stress::{self, StressOptions};
use crate::system::{clipboard, wire};
use anyhow::{Context, Result, anyhow};
use std::process::ExitCode;

pub fn serve_request(_: lexopt::Parser) -> Result<ExitCode> {
    let request = wire::receive(&mut std::io::stdin())?;
    let workspace = Workspace {
        has_screen: Style::of(std::io::stdout()).has_keys,
        ..Workspace::find()?
    };
    match request {
        WorkerRequest::Check(request) => {
            let results = check::run(&workspace, &request.names, &request, &Progress::new())?;
            // The list on the screen says as much as the totals.
            if !workspace.has_screen {
                check::conclude(&workspace, &results, 0, request.is_json);
            }
        }
        WorkerRequest::Copy { name, is_forced } => {
            let options = ExportOptions::to_copy(&workspace, name, is_forced);
            export::run(Ok(workspace), &options)?;
        }
        WorkerRequest::Withdraw => export::say_not_copied(export::withdraw(&workspace)),
        WorkerRequest::Stress {
            name,
            profile,
            seeks_slowest,
        } => {
            stress::run(&workspace, &StressOptions::of(name, profile, seeks_slowest))?;
        }
        WorkerRequest::Paste { marked, typed } => {
            let (url, name): (Vec<_>, Vec<_>) =
                typed.into_iter().partition(|it| it.contains("://"));
            let name = name
                .into_iter()
                .next()
                .map(|name| known_or_valid(&workspace, name))
                .transpose()?;
            let known = Page {
                fallback_name: marked.as_deref(),
                name: name.as_deref(),
                url: url.first().map(String::as_str),
                ..Page::default()
            };
            new::add_page(&workspace, None, known)?;
        }
        WorkerRequest::KeepInput { name, profile } => {
            let (input, answer) =
                shown_input::recall(&workspace, &name).context("no generated input looks wrong")?;
            add_and_show_case(&workspace, name, input, answer, profile)?;
        }
        WorkerRequest::KeepEarlierAsBrute { name } => {
            let paths = new::keep_earlier_as_brute(&workspace, &workspace.problem(&name)?)?;
            report::print(&new::touched("Created", &workspace, &paths));
        }
        WorkerRequest::PasteBrute { name } => {
            let source = clipboard::text(LARGEST_SOURCE_BYTES).unwrap_or_default();
            let language = new::language_of(&source)
                .context("the clipboard holds no solution in Rust, C++ or Python")?;
            new::add_accepted(&workspace, &name, &source, language)?;
        }
        WorkerRequest::Set { name, setting } => {
            let manifest =
                new::change_settings(&workspace, &name, &[new::parse_setting(&setting)?])?;
            report::print(&new::touched("Changed", &workspace, &[manifest]));
        }
        WorkerRequest::AddCase {
            name,
            input,
            answer,
            profile,
        } => {
            add_and_show_case(
                &workspace,
                name,
                input.into(),
                answer.map(String::into_bytes),
                profile,
            )?;
        }
        WorkerRequest::Propose { name, case } => {
            new::accept_output(&workspace, &name, case.as_deref())?;
        }
        WorkerRequest::Accept(proposal) => new::accept(&workspace, &proposal)?,
        WorkerRequest::KeepAsBrute { name } => {
            let paths = keep_as_brute(&workspace, &workspace.problem(&name)?)?;
            report::print(&new::touched("Created", &workspace, &paths));
        }
        WorkerRequest::AddStarter { name, starter } => {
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
    input: Vec<u8>,
    answer: Option<Vec<u8>>,
    profile: Profile,
) -> Result<()> {
    let problem = workspace.problem(&name)?;
    let case = NewCase {
        name: store::next_case_name(&problem.cases_folder, "case"),
        input,
        output: answer,
        needs_output: problem.needs_expected(),
    };
    new::store(workspace, &problem, &case)?;
    report::tell(&Message::CaseAdded {
        case: case.name.clone(),
    });
    // A case with an answer is shown by the check that its files start, if it fails.
    if case.output.is_some() {
        return Ok(());
    }
    let check = Check {
        names: vec![name],
        cases: vec![case.name],
        profile,
        is_verbose: true,
        ..Check::default()
    };
    check::run(workspace, &check.names, &check, &Progress::new()).map(drop)
}
