//! What the compiler's diagnostics mean for a contestant.

use super::messages::Diagnostic;
use crate::judges::{Judge, Pin};
use crate::model::{Failure, Label, Problem};
use crate::source;

/// An unresolved import, an unresolved path, and an `extern crate` that is not found.
const MISSING_NAME: [&str; 3] = ["E0432", "E0433", "E0463"];

/// The crates that rustc misses, that judges have, and that the manifest lacks.
pub fn missing_crates(problem: &Problem, errors: &[Diagnostic]) -> Vec<Pin> {
    let missing = errors.iter().filter(|error| error.has_code(&MISSING_NAME));
    let names = missing
        .flat_map(Diagnostic::subjects)
        .filter_map(|it| source::first_name(&it));
    let mut pins: Vec<_> = names
        .filter_map(|name| Judge::well_known_crate(&name))
        .collect();
    pins.retain(|pin| {
        problem
            .manifest
            .get("dependencies")
            .and_then(|listed| listed.get(pin.package))
            .is_none()
    });
    pins.sort_by_key(|pin| pin.package);
    pins.dedup_by_key(|pin| pin.package);
    pins
}

/// Adds the command that adds these crates.
pub fn with_crate_hint(failure: Failure, problem: &Problem, pins: &[Pin]) -> Failure {
    if pins.is_empty() {
        return failure;
    }
    let names = pins
        .iter()
        .map(|pin| pin.package)
        .collect::<Vec<_>>()
        .join(" and ");
    // The workspace's own pins are taken by name.
    let requirements = pins.iter().map(|pin| match pin.package {
        "proconio" | "itertools" => format!(" {}", pin.package),
        package => format!(" {package}@{}", pin.version),
    });
    let mend = format!(
        "cargo add -p {}{}",
        problem.name,
        requirements.collect::<String>()
    );
    failure
        .with(
            Label::Hint,
            &format!("AtCoder has {names}, but this problem's manifest does not"),
        )
        .with(Label::Mend, &mend)
}

/// The warnings as rustc words them. Those about a judge's `cfg` become one note.
pub fn warnings_text(warnings: &[&Diagnostic]) -> String {
    let mut text = String::new();
    let mut judge_cfgs = Vec::new();
    for warning in warnings {
        if warning.has_code(&["unexpected_cfgs"]) && warning.subjects().any(|name| name == "brute")
        {
            continue;
        }
        let cfg = warning.subjects().find(|name| Judge::any_sets_cfg(name));
        match cfg.filter(|_| warning.has_code(&["unexpected_cfgs"])) {
            Some(cfg) if judge_cfgs.contains(&cfg) => {}
            Some(cfg) => judge_cfgs.push(cfg),
            None => text += warning.rendered(),
        }
    }
    for cfg in judge_cfgs {
        text += &format!("note: cfg({cfg}) is off here; only export sets it, as the judge does\n");
    }
    text
}
