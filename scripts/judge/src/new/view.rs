//! What creating and importing say. The results are lines that are safe to print.

use super::creating::Started;
use super::importing::{Arrival, ImportedCases, ImportedRepository};
use super::listening::Received;
use crate::find::Workspace;
use crate::model::NextStep;
use crate::model::{counted, usage};
use crate::report::protocol::Proposal;
use crate::report::{self, Block, Style, all_lines, escape_lines, first_lines};
use std::collections::BTreeMap;
use std::path::PathBuf;

/// More than these would bury what needs a look, so they are only counted.
const MOST_TEMPLATES_NAMED: usize = 6;

pub fn next_steps(name: &str) -> String {
    let command = |command, flags: &[&str]| usage::command(command, &[&[name], flags].concat());
    escape_lines(&format!(
        "Created problems/{name} and testcases/{name}. Next:\n  \
         1. Add a sample:  {}\n  \
         2. Write:         problems/{name}/src/main.rs\n  \
         3. Judge on save: {}\n  \
         4. Copy it:       {}",
        command("new", &["--case"]),
        command("check", &["--watch"]),
        command("export", &["--copy"]),
    ))
}

/// The text, and whether it is about something that went wrong.
pub fn received(received: &Received) -> (String, bool) {
    match received {
        Received::PortTaken(port) => (format!("Port {port} is taken.\n"), true),
        Received::Refused(reason) => (escape_lines(&format!("Refused a request: {reason}")), true),
        Received::Arrived(arrived) => (arrival(arrived), false),
        Received::Listening { port, is_default } => {
            let advice = if *is_default {
                String::new()
            } else {
                format!("Add {port} to the custom ports in the extension's options.\n")
            };
            (
                format!(
                    "Listening on 127.0.0.1:{port}. Ctrl-C stops.\nClick Competitive Companion's green plus on a problem or a contest.\n{advice}"
                ),
                false,
            )
        }
    }
}

pub fn arrival(arrival: &Arrival) -> String {
    let name = &arrival.name;
    let (verb, noun) = if arrival.is_new {
        ("Created", "sample")
    } else {
        ("Kept", "new sample")
    };
    let heading = format!(
        "{verb} problems/{name}/src/main.rs, with {}",
        counted(arrival.samples_added, noun)
    );
    let mut block = Block {
        text: escape_lines(&heading),
        style: Style::PLAIN,
    };
    let settings: Vec<_> = arrival
        .settings
        .iter()
        .map(|(key, value)| format!("{key} = {value}"))
        .collect();
    block.add("settings", all_lines(&settings.join("\n")));
    block.add(
        "input.spec",
        all_lines(arrival.spec.as_deref().unwrap_or_default()),
    );
    let mut warnings = arrival.warnings.clone();
    if arrival.settings.contains_key("interactive") {
        let add = block
            .style
            .step(&NextStep::AddHelpers(name.into(), vec!["interactor"]));
        warnings.push(format!(
            "it is interactive, and is only compiled until it has an interactor:\n  {add}"
        ));
    }
    block.text.extend(
        warnings
            .iter()
            .map(|warning| escape_lines(&format!("  warning: {warning}"))),
    );
    for conflict in &arrival.conflicts {
        block.text += &escape_lines(&format!(
            "  warning: {}; the stored one is kept",
            conflict.subject
        ));
        block.add("stored", first_lines(&conflict.stored, 40));
        block.add("arrived", first_lines(&conflict.arrived, 40));
    }
    block.text
}

pub fn started(workspace: &Workspace, Started { paths, draft }: &Started) -> String {
    let mut block = Block {
        text: touched("Created", workspace, paths),
        style: Style::PLAIN,
    };
    if let Some(draft) = draft {
        block.add("input.spec", all_lines(&draft.text));
        block.text.extend(
            draft
                .remark
                .iter()
                .map(|it| escape_lines(&format!("  warning: {it}"))),
        );
    }
    block.text
}

pub fn imported_cases(name: &str, imported: &ImportedCases) -> String {
    let mut strays = String::new();
    strays.extend(
        imported
            .strays
            .iter()
            .map(|stray| format!("Left out: {stray}\n")),
    );
    strays.extend(imported.hints.iter().map(|hint| format!("Hint: {hint}\n")));
    escape_lines(&format!(
        "{strays}Added {} to testcases/{name}; {} already there",
        counted(imported.added, "case"),
        imported.known
    ))
}

pub fn imported_repository(imported: &ImportedRepository) -> String {
    let mut text = String::new();
    for (heading, list) in [
        ("Left out", &imported.skipped),
        ("Imported, but", &imported.unfinished),
    ] {
        let mut by_reason: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        list.iter()
            .for_each(|(name, reason)| by_reason.entry(reason).or_default().push(name));

        for (reason, names) in by_reason {
            text += &format!("{heading} ({}): {reason}\n", names.len());
            text.extend(names.chunks(6).map(|row| format!("  {}\n", row.join(" "))));
        }
    }
    let templates = &imported.templates;
    if !templates.is_empty() {
        text += &format!("Left out ({}): an untouched template\n", templates.len());
    }
    if (1..=MOST_TEMPLATES_NAMED).contains(&templates.len()) {
        text += &format!("  {}\n", templates.join(" "));
    }
    let problems = counted(imported.added, "problem");
    let cases = counted(imported.cases_added, "case");
    escape_lines(&format!(
        "{text}Imported {problems} and {cases}; {} already here, {} left out",
        imported.known,
        imported.skipped.len() + templates.len()
    ))
}

pub fn show_received(what: &Received) {
    match received(what) {
        (text, true) => report::print_on_stderr(&text),
        (text, false) => report::print(&text),
    }
}

/// A line for each file that was created or changed.
pub fn touched(verb: &str, workspace: &Workspace, paths: &[PathBuf]) -> String {
    paths
        .iter()
        .map(|path| escape_lines(&format!("{verb} {}", workspace.show(path))))
        .collect()
}

/// A case's present answer, and what would take its place.
pub fn proposal(proposal: &Proposal) -> String {
    let heading = format!("{}, case {}", proposal.name, proposal.case);
    let mut block = Block {
        text: escape_lines(&heading),
        style: Style::PLAIN,
    };
    block.add(
        "old answer",
        first_lines(proposal.old_answer.as_deref().unwrap_or("(none)"), 6),
    );
    block.add(
        "new answer",
        first_lines(&String::from_utf8_lossy(&proposal.output), 8),
    );
    block.text
}
