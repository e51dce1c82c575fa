//! Takes out the imports that rustc calls unused, so that their crates need not be bundled.

use super::diagnostics::{Suggestion, suggestions};
use crate::build::BuildLog;
use crate::export::rewrite::cfg::is_of_the_system;
use crate::export::rewrite::tree::Tree;
use crate::judges::Judge;
use crate::source::syntax::{Usage, mentions, tokenize};
use crate::text;
use anyhow::Result;
use std::collections::HashMap;
use std::path::PathBuf;

/// The texts of the files that lose imports. No line moves.
pub fn removed(report: &BuildLog, solution: &Tree) -> Result<HashMap<PathBuf, String>> {
    let mut by_file: HashMap<PathBuf, Vec<Suggestion>> = HashMap::new();
    for (_, diagnostic) in &report.diagnostics {
        if diagnostic.has_code(&["unused_imports", "unused_extern_crates"]) {
            for suggestion in suggestions(diagnostic) {
                let file = PathBuf::from(&suggestion.file)
                    .canonicalize()
                    .unwrap_or_default();
                by_file.entry(file).or_default().push(suggestion);
            }
        }
    }
    let mut settings = solution.files.iter().flat_map(|file| &file.settings);
    let has_unseen_code = settings.any(|setting| is_of_the_system(&setting.text));
    let mut texts = HashMap::new();
    for (file, mut changes) in by_file.into_iter().filter(|(file, _)| file.is_file()) {
        let mut bytes = std::fs::read(&file)?;
        changes.sort_by_key(|change| change.range.start);
        changes.dedup_by(|later, earlier| later.range.start < earlier.range.end);
        if has_unseen_code {
            spare_what_another_system_may_use(&String::from_utf8_lossy(&bytes), &mut changes);
        }
        for Suggestion { range, text, .. } in changes.into_iter().rev() {
            let Some(old) = bytes.get(range.clone()) else {
                continue;
            };
            let line_ends = old.iter().filter(|&&byte| byte == b'\n').count();
            bytes.splice(range, (text + &"\n".repeat(line_ends)).into_bytes());
        }
        let text = String::from_utf8(text::Text::new(&bytes[..], &file).into_bytes()?)?;
        texts.insert(file, text);
    }
    Ok(texts)
}

/// rustc saw only this system's code. So a `use` item is changed only if all that it loses is of
/// a template's crates, and is named nowhere else.
fn spare_what_another_system_may_use(text: &str, changes: &mut Vec<Suggestion>) {
    let mentions = mentions(tokenize(text).unwrap_or_default());
    let is_named = |name: &str| {
        mentions
            .iter()
            .any(|mention| !mention.is_import() && mention.segments[0].name == name)
    };
    for import in mentions.iter().filter(|mention| mention.is_import()) {
        let place = import.segments[import.segments.len() - 1].range.start;
        let may_be_used = Judge::well_known_crate(&import.segments[0].name).is_none()
            || matches!(&import.role, Usage::Import { binds, .. } if is_named(binds));
        if may_be_used && changes.iter().any(|change| change.range.contains(&place)) {
            let start = text[..place].rfind("use ").unwrap_or(0);
            let end = text[place..]
                .find(';')
                .map_or(text.len(), |length| place + length);
            changes.retain(|change| change.range.end <= start || change.range.start >= end);
        }
    }
}
