//! Sets keys of `[package.metadata.judge]`, and keeps the rest of a manifest as it is.

use crate::find::check_setting;
use crate::model::usage::wrong_call;
use anyhow::{Context, Result};
use toml_edit::{DocumentMut, Item, Table, Value};

pub struct Setting {
    key: String,
    value: Value,
}

impl Setting {
    pub fn new(key: &str, value: &toml::Value) -> Result<Self> {
        Ok(Self {
            key: key.into(),
            value: value.to_string().parse()?,
        })
    }
}

/// Reads `KEY=VALUE`. A value that is not TOML is a string, so that a shell needs no quotes.
pub fn parse_setting(text: &str) -> Result<Setting> {
    let (key, value) = text
        .split_once('=')
        .ok_or_else(|| wrong_call(format!("`{text}` is not KEY=VALUE")))?;
    let key = key.trim();
    let value = value.trim();
    let value = value.parse::<Value>().unwrap_or_else(|_| value.into());
    let checked = value
        .to_string()
        .parse()
        .map_err(Into::into)
        .and_then(|value| check_setting(key, &value));
    checked.map_err(|error| wrong_call(error.to_string()))?;
    Ok(Setting {
        key: key.into(),
        value,
    })
}

pub fn with_settings(manifest: &str, settings: &[Setting]) -> Result<String> {
    let mut document: DocumentMut = manifest.parse()?;
    let mut section = document.as_item_mut();
    for name in ["package", "metadata", "judge"] {
        let mut missing = Table::new();
        missing.set_implicit(true);
        let missing = if section.is_inline_table() {
            missing.into_inline_table().into()
        } else {
            Item::Table(missing)
        };
        section = section
            .as_table_like_mut()
            .context("`package.metadata` must be a table")?
            .entry(name)
            .or_insert(missing);
    }
    let section = section
        .as_table_like_mut()
        .context("`package.metadata.judge` must be a table")?;
    for Setting { key, value } in settings {
        match section.get_mut(key).and_then(Item::as_value_mut) {
            Some(old) => {
                let comments = old.decor().clone();
                *old = value.clone();
                *old.decor_mut() = comments;
            }
            None => {
                section.insert(key, value.clone().into());
            }
        }
    }
    // The editor writes neither a byte-order mark nor CRLF.
    let mark = if manifest.starts_with('\u{feff}') {
        "\u{feff}"
    } else {
        ""
    };
    let line_end = if manifest.contains("\r\n") {
        "\r\n"
    } else {
        "\n"
    };
    Ok(format!(
        "{mark}{}",
        document
            .to_string()
            .replace("\r\n", "\n")
            .replace('\n', line_end)
    ))
}
