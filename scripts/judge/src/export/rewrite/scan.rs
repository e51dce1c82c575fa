//! Reads one file of a crate as the judge's compiler will see it.

use super::attributes::expand_attributes;
use super::brute::remove_brute;
use super::cfg::{Cfg, settings};
use super::crates::stand_in_file;
use super::edits::{Edits, range};
use super::includes::{Include, includes};
use super::tokens::Extent;
use super::tree::{CrateId, File, FileId, Origin, Pruning, Tree};
use crate::judges::Judge;
use crate::source::syntax::{self, Mention, Segment, Usage, mentions};
use crate::text;
use anyhow::{Result, anyhow, ensure};
use proc_macro2::TokenStream;
use std::collections::HashMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use syn::{Attribute, Item};

const MOST_FILES: usize = 20_000;
const MACROS_OF_PROCONIO: &str = "proconio_derive";

pub struct Loader<'a> {
    pub tree: &'a mut Tree,
    pub judge: &'a Judge,
    /// The path of the module that holds the crates.
    pub home: &'a str,
    /// Texts that take the place of files.
    pub overrides: &'a HashMap<PathBuf, String>,
    pub of_crate: CrateId,
}

/// What a file's tokens say.
pub struct Scanned {
    pub file: FileId,
    /// In order, and without those in code that is turned off.
    pub mentions: Vec<Mention>,
    pub disabled: Vec<Extent>,
    pub includes: Vec<Include>,
    pub items: Vec<Item>,
}

impl Loader<'_> {
    pub fn origin(&self) -> Origin {
        self.tree.crates[self.of_crate].origin
    }

    pub fn pruning(&self) -> Pruning {
        self.tree.crates[self.of_crate].pruning
    }

    pub fn cfg(&self) -> Cfg<'_> {
        let own = Some(&self.tree.crates[self.of_crate].cfg);
        Cfg {
            own,
            judge: self.judge.cfg,
            assumes_windows: false,
        }
    }

    /// The user's own file keeps even the code that is turned off, while there is room.
    pub fn keeps_disabled_code(&self) -> bool {
        self.origin() == Origin::Solution && self.pruning() == Pruning::None
    }

    pub fn scan(&mut self, path: &Path, holds_items: bool) -> Result<Scanned> {
        ensure!(
            self.tree.files.len() < MOST_FILES,
            "{} includes itself",
            path.display()
        );
        let mut text = match (
            self.origin(),
            self.overrides.get(&path.canonicalize().unwrap_or_default()),
        ) {
            (Origin::StandIn, _) => stand_in_file(path).unwrap_or_default().into(),
            (_, Some(text)) => text.clone(),
            _ => text::read_to_string(path)?,
        };
        if text
            .strip_prefix("#!")
            .is_some_and(|rest| !rest.trim_start().starts_with('['))
        {
            text.insert_str(0, "// ");
        }
        let invalid = |error| anyhow!("{}, {error}", path.display());
        if text.contains(MACROS_OF_PROCONIO) {
            name_proconio_for_its_macros(&mut text).map_err(invalid)?;
        }
        let tokens = syntax::tokenize(&text).map_err(invalid)?;
        let items = if holds_items {
            tokens.clone()
        } else {
            TokenStream::new()
        };
        let parsed = syntax::parse(items).map_err(invalid)?;

        let of_crate = &self.tree.crates[self.of_crate];
        let cfg = self.cfg();
        let mut edits = Edits::default();
        let mut scanned = Scanned {
            file: self.tree.files.len(),
            mentions: mentions(tokens.clone()),
            disabled: cfg.disabled(tokens.clone()),
            includes: Vec::new(),
            items: Vec::new(),
        };
        if self.origin() == Origin::Solution && text.contains("brute") {
            remove_brute(&parsed, &text, &mut edits);
        }
        let settings = settings(tokens.clone());
        if text.contains("include") {
            let package = of_crate
                .source
                .ancestors()
                .find(|folder| folder.join("Cargo.toml").is_file());
            includes(tokens, path, package.unwrap_or(path), &mut scanned.includes);
        }
        let included: Vec<_> = scanned.includes.iter().map(|it| it.path.clone()).collect();
        let wants_attributes = text.contains("fastout") || text.contains("derive_readable");
        if wants_attributes
            && self.judge.crate_called("proconio").is_none()
            && self.origin() != Origin::StandIn
        {
            let needs = expand_attributes(
                &parsed,
                &scanned.mentions,
                &cfg,
                &format!("{}::proconio", self.home),
                &mut edits,
            );
            scanned.mentions.extend(
                needs
                    .into_iter()
                    .map(|(at, path)| unwritten_mention(at, path)),
            );
        }
        scanned.mentions.retain(|mention| {
            !scanned
                .disabled
                .iter()
                .any(|off| off.range.contains(&place(mention)))
        });
        scanned.mentions.sort_by_key(place);
        for attribute in &parsed.attrs {
            match self.origin() {
                // `forbid` would also apply to the bundled code, whose `allow` could not lift it.
                Origin::Solution if attribute.path().is_ident("forbid") => {
                    edits.replace(range(attribute.path()), "deny")
                }
                Origin::Solution => {}
                _ => edits.replace(range(attribute), ""),
            }
        }
        let is_off = parsed.attrs.iter().any(|attribute| {
            scanned
                .disabled
                .iter()
                .any(|off| range(attribute).contains(&off.range.start))
        });
        if is_off && !self.keeps_disabled_code() {
            edits.replace(0..text.len(), "");
        } else if !is_off {
            scanned.items = parsed.items;
        }
        let of_crate = self.of_crate;
        self.tree.crates[self.of_crate].other_files.extend(included);
        self.tree.files.push(File {
            path: path.into(),
            of_crate,
            text,
            edits,
            settings,
        });
        Ok(scanned)
    }
}

impl Scanned {
    pub fn mentions_in(&self, range: &Range<usize>) -> &[Mention] {
        let [start, end] = [range.start, range.end]
            .map(|at| self.mentions.partition_point(|mention| place(mention) < at));
        &self.mentions[start..end]
    }

    /// Whether one of an item's own attributes turns it off. Only attributes stand before those.
    pub fn is_disabled(&self, item: &Range<usize>, text: &str) -> bool {
        let mut inside = self
            .disabled
            .iter()
            .filter(|off| item.contains(&off.range.start));
        inside.next().is_some_and(|off| {
            let before = text[item.start..off.range.start]
                .trim_end()
                .trim_end_matches('#');
            syn::parse::Parser::parse_str(Attribute::parse_outer, before).is_ok()
        })
    }
}

/// Every judge that has proconio's macros has them under proconio's name. No place moves.
fn name_proconio_for_its_macros(text: &mut String) -> Result<()> {
    for mention in mentions(syntax::tokenize(text)?) {
        let first = &mention.segments[0];
        if first.name == MACROS_OF_PROCONIO && mention.role != Usage::Member {
            let width = first.range.len();
            text.replace_range(first.range.clone(), &format!("{:>width$}", "proconio"));
        }
    }
    Ok(())
}

fn place(mention: &Mention) -> usize {
    mention
        .segments
        .last()
        .map_or(0, |segment| segment.range.start)
}

/// A path into proconio that only the edited text holds.
fn unwritten_mention(at: usize, path: &str) -> Mention {
    let segments = ["proconio"]
        .into_iter()
        .chain(path.split("::"))
        .map(|name| Segment {
            name: name.into(),
            range: at..at,
        });
    Mention {
        segments: segments.collect(),
        leading_colons: Some(at..at),
        role: Usage::Macro,
        is_in_macro_call: false,
        is_in_macro_rules: false,
        line: 0,
    }
}
