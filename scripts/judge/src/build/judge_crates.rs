//! Gives a problem the crates that its own judge has, once its source names them.

use super::builder::{Builder, Built, Programs, Target};
use super::cargo::Cargo;
use crate::judges::{Judge, Pin};
use crate::model::{Event, Label, Problem};
use anyhow::{Context, Result};
use std::path::Path;
use toml::Table;

impl Builder<'_> {
    /// Builds again what failed for want of such a crate, and adds that to the problem's manifest.
    /// Under CI nothing is written, so the compile error and its hint stay.
    pub fn supply_crates(
        &self,
        problem: &mut Problem,
        source: &Path,
        programs: &mut Programs,
    ) -> Result<()> {
        let judge = Judge::of_url(problem.settings.url.as_deref());
        let is_under_ci = std::env::var_os("CI").is_some_and(|it| !it.is_empty() && it != "false");
        let mut added = Vec::new();
        while let Some(Built { missing_crates, .. }) =
            programs.built(source).filter(|_| !is_under_ci)
        {
            let mut pins = missing_crates.clone();
            pins.retain(|pin| judge.has_package(pin.package));
            if pins.is_empty() {
                break;
            }
            let listed = problem
                .manifest
                .entry("dependencies")
                .or_insert(Table::new().into());
            let listed = listed
                .as_table_mut()
                .context("`dependencies` must be a table")?;
            listed.extend(
                pins.iter()
                    .map(|pin| (pin.package.into(), pin.requirement())),
            );

            let mut built = self
                .build(&[Target { problem, source }])?
                .take(source)
                .expect("it was asked for");
            if let Some(failure) = built
                .failure
                .as_mut()
                .filter(|it| it.detail(Label::Cargo).is_some())
            {
                failure.message = format!("cargo cannot fetch {}", names(&pins));
                programs.insert(source, built);
                return Ok(());
            }
            programs.insert(source, built);
            added.extend(pins);
        }
        if !added.is_empty() {
            let line = format!(
                "Adding {} to problems/{}/Cargo.toml, as {} has it.",
                names(&added),
                problem.name,
                judge.name
            );
            (self.events)(Event::Changing(line));
            self.write_in(problem, &added)?;
        }
        Ok(())
    }

    fn write_in(&self, problem: &Problem, pins: &[Pin]) -> Result<()> {
        let mut args = Vec::new();
        for pin in pins {
            if self
                .workspace
                .value(&["dependencies", pin.package])?
                .is_some()
            {
                args.push(pin.package.into());
                continue;
            }
            args.push(format!("{}@={}", pin.package, pin.version));
            args.extend(
                pin.features
                    .iter()
                    .map(|it| format!("--features={}/{it}", pin.package)),
            );
        }
        let cargo = Cargo::new(self.workspace, problem.folder.join("Cargo.toml"), &|_| {});
        let added = cargo.call("add", &Vec::from_iter(args.iter().map(String::as_str)))?;
        if !added.succeeded {
            (self.events)(Event::Notice(format!(
                "warning: cargo could not add it:\n{}",
                added.log
            )));
        }
        Ok(())
    }
}

fn names(pins: &[Pin]) -> String {
    Vec::from_iter(
        pins.iter()
            .map(|pin| format!("{} {}", pin.package, pin.version)),
    )
    .join(" and ")
}
