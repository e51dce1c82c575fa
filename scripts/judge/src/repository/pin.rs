//! `scripts/judge.pin`, which names the judge by its repository and commit.

use crate::model::usage::wrong_call;
use crate::text;
use anyhow::{Context, Result};
use std::path::Path;

#[derive(Debug, PartialEq)]
pub struct Pin {
    pub url: String,
    pub commit: String,
}

impl Pin {
    pub const FILE: &str = "scripts/judge.pin";

    pub fn of(root: &Path) -> Result<Option<Self>> {
        let path = root.join(Self::FILE);
        if !path.exists() {
            return Ok(None);
        }
        let pin = Self::parse(&text::read_to_string(&path)?);
        let pin =
            pin.with_context(|| format!("{} needs a source and a full commit", Self::FILE))?;
        Ok(Some(pin))
    }

    /// As `judge.sh` reads it: a key, and the rest of its line.
    fn parse(text: &str) -> Option<Self> {
        let value = |key: &str| {
            let mut lines = text
                .lines()
                .filter_map(|it| it.trim().split_once([' ', '\t']));
            let (_, value) = lines.rfind(|(name, _)| *name == key)?;
            Some(value.trim().to_string())
        };
        let is_full = |id: &String| id.len() == 40 && id.bytes().all(|it| it.is_ascii_hexdigit());
        Some(Self {
            url: value("source")?,
            commit: value("commit").filter(is_full)?,
        })
    }

    pub fn text(&self) -> String {
        let Self { url, commit } = self;
        format!(
            "# The judge that the scripts run. update.sh moves it.\nsource {url}\ncommit {commit}\n"
        )
    }

    pub fn short_commit(&self) -> &str {
        &self.commit[..7]
    }

    /// Blank if a machine without the user's files and keys can fetch the source.
    pub fn unreachable_warning(&self) -> String {
        let is_public = ["https://", "http://", "git://"]
            .iter()
            .any(|scheme| self.url.starts_with(scheme));
        if is_public {
            return String::new();
        }
        "warning: CI may not reach this source; scripts/update.sh --source https://… names another\n".into()
    }
}

/// A source as it may stand in a tracked file: a path is absolute, and a url has no password.
pub fn pinned_url(url: &str, relative_to: &Path) -> Result<String> {
    if url.contains(char::is_control) || url.trim() != url || url.is_empty() {
        return Err(wrong_call("--source takes a git URL or a folder"));
    }
    if let Ok(folder) = relative_to.join(url).canonicalize() {
        return Ok(folder.display().to_string());
    }
    Ok(match url.split_once("://") {
        Some((scheme @ ("http" | "https"), rest)) => {
            let authority = rest.split('/').next().unwrap_or(rest);
            let host_start = authority.rfind('@').map_or(0, |at| at + 1);
            format!("{scheme}://{}", &rest[host_start..])
        }
        _ => url.into(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pin_is_read_as_it_was_written_and_only_with_a_full_commit() {
        let pin = Pin {
            url: "/my work/judge".into(),
            commit: "a1".repeat(20),
        };
        assert_eq!(Pin::parse(&pin.text()), Some(pin));
        assert_eq!(Pin::parse("source x\ncommit main\n"), None);
    }

    #[test]
    fn a_token_stays_out_of_the_pin() {
        let pinned = |url| pinned_url(url, Path::new("/")).unwrap();
        assert_eq!(
            pinned("https://me:token@example.org/a@b"),
            "https://example.org/a@b"
        );
        assert_eq!(pinned("git@example.org:a/b"), "git@example.org:a/b");
        assert!(pinned_url("a\ncommit b", Path::new("/")).is_err());
    }
}
