//! The keys of `[package.metadata.judge]` and `[workspace.metadata.judge]`.

use super::workspace::Workspace;
use crate::judges::Judge;
use crate::model::ErrorKind;
use crate::model::{Comparison, Goal, Mode, Settings};
use anyhow::{Context, Result, anyhow, bail};
use toml::{Table, Value};

const KEYS: &str = "url, time-limit-ms, memory-limit-mib, output-limit-mib, compare, tolerance, tolerance-kind, ignore-case, checker-alone, overflow-checks,
interactive, score, input-file, output-file, no-answer";

/// The workspace's settings, overridden by those in the manifest of the problem `name`.
pub fn settings_of(workspace: &Workspace, name: &str, manifest: &Table) -> Result<Settings> {
    let mut settings = Settings::default();
    apply(&mut settings, workspace.manifest()?, "workspace").context("Cargo.toml")?;
    apply(&mut settings, manifest, "package")
        .with_context(|| format!("problems/{name}/Cargo.toml"))?;
    settings.limits.stack_mib = Judge::of_url(settings.url.as_deref()).stack_mib;
    Ok(settings)
}

/// Fails unless `key` is a setting that takes `value`.
pub fn check_setting(key: &str, value: &Value) -> Result<()> {
    set(&mut Settings::default(), key, value)
}

fn apply(settings: &mut Settings, manifest: &Table, section: &str) -> Result<()> {
    let home = format!("{section}.metadata.judge");
    refuse_strays(manifest, "", &home)?;
    let found = manifest
        .get(section)
        .and_then(|value| value.get("metadata")?.get("judge"));
    let Some(value) = found else { return Ok(()) };
    let table = value
        .as_table()
        .with_context(|| format!("`{home}` must be a table"))?;
    settings.states_its_comparison = section == "package" && table.contains_key("compare");
    settings.states_its_case |= table.contains_key("ignore-case");
    // The keys come sorted, so `compare` is set before `tolerance`.
    for (key, value) in table {
        set(settings, key, value)?;
    }
    let Comparison {
        mode, tolerance, ..
    } = settings.comparison;
    if tolerance.is_some() && !mode.allows_tolerance() {
        if let Some(named) = table.get("compare") {
            bail!("`tolerance` compares tokens, so remove it or `compare = {named}`");
        }
        settings.comparison.mode = Mode::Tokens;
    }
    Ok(())
}

fn set(settings: &mut Settings, key: &str, value: &Value) -> Result<()> {
    let invalid = |wanted: &str| anyhow!("`{key} = {value}` is not valid\n`{key}` takes {wanted}");
    let whole_number = |most: i64| match value.as_integer() {
        Some(number) if (1..=most).contains(&number) => Ok(number as u64),
        _ => Err(invalid(&format!("a whole number from 1 to {most}"))),
    };
    let switch = || value.as_bool().ok_or_else(|| invalid("true or false"));
    let file_name = || {
        let is_plain = |name: &&str| {
            let is_odd = |it: char| it.is_control() || it == '/' || it == '\\';
            (1..=100).contains(&name.len())
                && *name != "."
                && !name.contains("..")
                && !name.contains(is_odd)
        };
        let name = value.as_str().filter(is_plain).map(String::from);
        name.ok_or_else(|| invalid("a plain file name, with no separator and no `..`"))
    };
    let Settings {
        url,
        limits,
        comparison,
        ..
    } = settings;
    match key {
        "url" => *url = Some(value.as_str().ok_or_else(|| invalid("a string"))?.into()),
        "time-limit-ms" => limits.time_ms = whole_number(3_600_000)?,
        "memory-limit-mib" => limits.memory_mib = whole_number(65_536)?,
        "output-limit-mib" => limits.output_mib = whole_number(65_536)?,
        "ignore-case" => comparison.ignore_case = switch()?,
        "no-answer" => {
            let word = value
                .as_str()
                .map(|word| word.trim().to_string())
                .or(value.as_integer().map(|number| number.to_string()));
            let word = word.filter(|word| !word.is_empty() && !word.contains('\n'));
            settings.no_answer =
                Some(word.ok_or_else(|| invalid("one line of text, such as \"-1\""))?);
        }
        "tolerance-kind" => {
            let mut kinds = [ErrorKind::Absolute, ErrorKind::Relative].into_iter();
            let named = kinds.find(|kind| kind.name() == value.as_str());
            comparison.tolerance_kind =
                named.ok_or_else(|| invalid("\"absolute\" or \"relative\""))?;
        }
        "checker-alone" => settings.checker_alone = switch()?,
        "interactive" => settings.is_interactive = switch()?,
        "overflow-checks" => settings.overflow_checks = Some(switch()?),
        "input-file" => settings.files.input = Some(file_name()?),
        "output-file" => settings.files.output = Some(file_name()?),
        "score" => {
            settings.goal = Some(match value.as_str() {
                Some("max") => Goal::Max,
                Some("min") => Goal::Min,
                _ => return Err(invalid("\"max\" or \"min\"")),
            });
        }
        "compare" => {
            let named = Mode::NAMED
                .iter()
                .find(|(name, _)| value.as_str() == Some(name));
            let choices = || invalid(&Mode::NAMED.map(|(name, _)| name).join(", "));
            comparison.mode = named.ok_or_else(choices)?.1;
            if !comparison.mode.allows_tolerance() {
                comparison.tolerance = None;
            }
        }
        "tolerance" => {
            let number = value
                .as_float()
                .or(value.as_integer().map(|whole| whole as f64));
            let number = number.filter(|number| (0.0..=1.0).contains(number));
            comparison.tolerance =
                Some(number.ok_or_else(|| invalid("a number from 0 to 1, such as 1e-6"))?);
        }
        _ => bail!("unknown key `{key}`; the valid keys are\n{KEYS}"),
    }
    Ok(())
}

/// A limit under a missing or misspelt heading would otherwise be silently ignored.
fn refuse_strays(table: &Table, path: &str, home: &str) -> Result<()> {
    for (key, value) in table {
        let inner = format!("{path}{key}");
        match value.as_table() {
            // Cargo's profiles have an `overflow-checks` of their own.
            Some(_) if inner == home || inner == "profile" => {}
            Some(table) => refuse_strays(table, &(inner + "."), home)?,
            None if key != "url" && check_setting(key, value).is_ok() => {
                bail!("`{inner}` is in the wrong place; move `{key}` under [{home}]")
            }
            None => {}
        }
    }
    Ok(())
}
