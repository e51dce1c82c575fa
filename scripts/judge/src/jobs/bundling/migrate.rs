//! Carries code of an older edition over to the judge's, by rustc's own suggestions.

use super::compiler::Compiler;
use super::diagnostics::{Suggestion, suggestions};
use crate::steps::bundle::edits::{Edits, Replacement};
use crate::steps::bundle::print::Draft;
use crate::steps::bundle::tree::{MAIN, Origin, Tree};
use anyhow::Result;

/// An edition, and the lints that prepare its code for the next.
const STEPS: [(&str, &str); 2] =
    [("2018", "rust-2021-compatibility"), ("2021", "rust-2024-compatibility")];
/// It only keeps a macro from taking more than it did.
const NEEDLESS: &str = "edition_2024_expr_fragment_specifier";

pub fn migrate(draft: &mut Draft, tree: &Tree, compiler: &Compiler) -> Result<()> {
    for (edition, lints) in STEPS.into_iter().filter(|(edition, _)| *edition < compiler.edition) {
        let is_old = |id: usize| {
            tree.crates[id].origin != Origin::StandIn && *tree.crates[id].edition <= *edition
        };
        let old: Vec<_> = draft
            .parts
            .iter()
            .filter(|(id, _)| is_old(*id))
            .map(|(_, range)| range.clone())
            .collect();
        if old.is_empty() {
            continue;
        }
        // A newer solution may not compile in this edition. Blanks keep the other places.
        let own_length = if is_old(MAIN) { 0 } else { draft.parts[0].1.end };
        let text = " ".repeat(own_length) + &draft.traced.text[own_length..];
        let mut edits = Edits::default();
        for diagnostic in
            compiler.lint(&text, edition, lints)?.iter().filter(|it| !it.has_code(&[NEEDLESS]))
        {
            let mut found = suggestions(diagnostic);
            found.retain(|Suggestion { file, range, .. }| {
                file.ends_with("main.rs") && old.iter().any(|part| part.contains(&range.start))
            });
            found.into_iter().for_each(|change| edits.replace(change.range, change.text));
        }
        for (range, replacement) in edits.in_order().into_iter().rev() {
            let Replacement::Text(text) = replacement else { continue };
            let ends =
                draft.parts.iter_mut().flat_map(|(_, part)| [&mut part.start, &mut part.end]);
            for place in ends
                .chain(draft.traced.marks.iter_mut().map(|mark| &mut mark.0))
                .filter(|place| **place > range.start)
            {
                *place = (*place).max(range.end) + text.len() - range.len();
            }
            draft.traced.text.replace_range(range, &text);
        }
    }
    Ok(())
}
