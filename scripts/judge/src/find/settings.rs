//! The keys of `[package.metadata.judge]` and `[workspace.metadata.judge]`.

use crate::compare::{Comparison, Mode};
use crate::run::Limits;
use anyhow::{Context, Result, anyhow, bail};
use toml::{Table, Value};

const KEYS: &str = "url, time-limit-ms, memory-limit-mib, output-limit-mib, compare, tolerance";

#[derive(Clone)]
pub struct Settings {
    pub url: Option<String>,
    pub limits: Limits,
    pub comparison: Comparison,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            url: None,
            limits: Limits { time_ms: 1000, memory_mib: 256, output_mib: 256 },
            comparison: Comparison::from(Mode::Lines),
        }
    }
}

impl Settings {
    /// Overrides these settings with those under `[<section>.metadata.judge]` in a manifest.
    pub fn apply(&mut self, manifest: &Table, section: &str) -> Result<()> {
        let home = format!("{section}.metadata.judge");
        refuse_strays(manifest, "", &home)?;
        let found =
            manifest.get(section).and_then(|value| super::lookup(value, &["metadata", "judge"]));
        let Some(value) = found else { return Ok(()) };
        let table = value.as_table().with_context(|| format!("`{home}` must be a table"))?;
        // The keys come sorted, so `compare` is set before `tolerance`.
        for (key, value) in table {
            self.set(key, value)?;
        }
        let Comparison { mode, tolerance } = self.comparison;
        if tolerance.is_some() && table.contains_key("compare") && !mode.allows_tolerance() {
            bail!("`tolerance` compares tokens, so remove it or `compare = {}`", table["compare"]);
        }
        Ok(())
    }

    pub fn set(&mut self, key: &str, value: &Value) -> Result<()> {
        let invalid =
            |wanted: &str| anyhow!("`{key} = {value}` is not valid\n`{key}` takes {wanted}");
        let whole_number = |most: i64| match value.as_integer() {
            Some(number) if (1..=most).contains(&number) => Ok(number as u64),
            _ => Err(invalid(&format!("a whole number from 1 to {most}"))),
        };
        match key {
            "url" => self.url = Some(value.as_str().ok_or_else(|| invalid("a string"))?.into()),
            "time-limit-ms" => self.limits.time_ms = whole_number(3_600_000)?,
            "memory-limit-mib" => self.limits.memory_mib = whole_number(65_536)?,
            "output-limit-mib" => self.limits.output_mib = whole_number(65_536)?,
            "compare" => {
                let named = Mode::NAMED.iter().find(|(name, _)| value.as_str() == Some(name));
                let choices = || invalid(&Mode::NAMED.map(|(name, _)| name).join(", "));
                self.comparison.mode = named.ok_or_else(choices)?.1;
                if !self.comparison.mode.allows_tolerance() {
                    self.comparison.tolerance = None;
                }
            }
            "tolerance" => {
                let number = value.as_float().or(value.as_integer().map(|whole| whole as f64));
                let number = number.filter(|number| (0.0..=1.0).contains(number));
                self.comparison.tolerance =
                    Some(number.ok_or_else(|| invalid("a number from 0 to 1, such as 1e-6"))?);
            }
            _ => bail!("unknown key `{key}`; the valid keys are\n{KEYS}"),
        }
        Ok(())
    }
}

/// A limit under a missing or misspelt heading would otherwise be silently ignored.
fn refuse_strays(table: &Table, path: &str, home: &str) -> Result<()> {
    for (key, value) in table {
        let inner = format!("{path}{key}");
        match value.as_table() {
            Some(_) if inner == home => {}
            Some(table) => refuse_strays(table, &(inner + "."), home)?,
            None if key != "url"
                && KEYS.split(", ").any(|known| known == key)
                && Settings::default().set(key, value).is_ok() =>
            {
                bail!("`{inner}` is in the wrong place; move `{key}` under [{home}]")
            }
            None => {}
        }
    }
    Ok(())
}
