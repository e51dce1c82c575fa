//! Carries code of an older edition over to the judge's, by rustc's own suggestions, and warns of
//! values that the judge's edition drops in another order.

use super::compiler::Compiler;
use super::diagnostics::{Suggestion, error_place, suggestions};
use super::plan::Plan;
use super::review::Review;
use crate::build::Diagnostic;
use crate::export::bundle::print::Joined;
use crate::export::bundle::tree::{Crate, CrateId, MAIN, Origin};
use crate::source::syntax::{leaves, tokenize};
use anyhow::Result;

const TO_2024: &str = "rust-2024-compatibility";
/// An edition, and the lints that prepare its code for the next.
const STEPS: [(&str, &str); 2] = [("2018", "rust-2021-compatibility"), ("2021", TO_2024)];
/// It only keeps a macro from taking more than it did.
const NEEDLESS: &str = "edition_2024_expr_fragment_specifier";
const DROP_ORDER: [&str; 2] = ["tail_expr_drop_order", "if_let_rescope"];
/// Code that says none of these cannot tell when a temporary is dropped.
const SEES_DROPS: [&str; 2] = ["Drop", "borrow_mut"];

/// Returns warnings.
pub fn migrate(
    draft: &mut Joined,
    review: &Review,
    compiler: &Compiler,
    plan: &Plan,
) -> Result<Vec<String>> {
    let crates = &review.tree.crates;
    let sees_drops = draft.parts.iter().any(|(id, range)| {
        let words = || leaves(tokenize(&draft.traced.text[range.clone()]).unwrap_or_default());
        crates[*id].origin.is_users() && words().iter().any(|it| SEES_DROPS.contains(&it.as_str()))
    });
    // A published crate's edition shows only in a compile error, or through the user's `Drop`.
    let is_carried = |of_crate: &Crate| match of_crate.origin {
        Origin::Solution | Origin::Library => true,
        Origin::Published => plan.migrates_published || sees_drops,
        Origin::StandIn => false,
    };
    let mut warnings = Vec::new();
    for (edition, lints) in STEPS
        .into_iter()
        .filter(|(edition, _)| *edition < compiler.edition)
    {
        let is_old = |id: CrateId| is_carried(&crates[id]) && *crates[id].edition <= *edition;
        if !draft.parts.iter().any(|&(id, _)| is_old(id)) {
            continue;
        }
        // A newer solution may not compile in this edition. Blanks keep the other places.
        let own_length = if is_old(MAIN) {
            0
        } else {
            draft.parts[0].1.end
        };
        let text = " ".repeat(own_length) + &draft.traced.text[own_length..];
        let mut found = compiler.lint(&text, edition, lints)?;
        found.retain(|it| !it.has_code(&[NEEDLESS]));
        let (mended, unmended): (Vec<_>, Vec<_>) = found
            .into_iter()
            .partition(|it| !suggestions(it).is_empty());
        if sees_drops {
            warnings.extend(drop_warnings(&unmended, draft, review, compiler, &is_old));
        }
        let mut changes: Vec<_> = mended.iter().flat_map(suggestions).collect();
        changes.retain(|change| {
            change.file.ends_with("main.rs")
                && draft.crate_at(change.range.start).is_some_and(is_old)
        });
        apply(changes, draft);
    }
    let is_newer = |id: CrateId| *crates[id].edition > *compiler.edition;
    if sees_drops && draft.parts.iter().any(|&(id, _)| is_newer(id)) {
        let found = compiler
            .current()
            .lint(&draft.traced.text, compiler.edition, TO_2024)?;
        warnings.extend(drop_warnings(&found, draft, review, compiler, &is_newer));
    }
    Ok(warnings)
}

fn drop_warnings(
    found: &[Diagnostic],
    draft: &Joined,
    review: &Review,
    compiler: &Compiler,
    is_moved: &dyn Fn(CrateId) -> bool,
) -> Vec<String> {
    let warning = |diagnostic: &Diagnostic| {
        let at = error_place(diagnostic, &|file| file.ends_with("main.rs"))?.byte_start;
        let of_crate = &review.tree.crates[draft.crate_at(at).filter(|&id| is_moved(id))?];
        let message = format!(
            "a temporary is dropped in another order in edition {}, which the export has, than in \
             {}; bind it with `let`",
            compiler.edition, of_crate.edition
        );
        let located = review
            .located(draft, at, &message)
            .filter(|_| of_crate.origin.is_users())?;
        located.lines().next().map(String::from)
    };
    found
        .iter()
        .filter(|it| it.has_code(&DROP_ORDER))
        .filter_map(warning)
        .collect()
}

/// Changes the text, and moves the places that the draft knows along with it.
fn apply(mut changes: Vec<Suggestion>, draft: &mut Joined) {
    changes.sort_by_key(|change| (change.range.start, change.range.end));
    changes.dedup_by(|later, earlier| {
        let is_repeat = later.range == earlier.range && later.text == earlier.text;
        is_repeat || later.range.start < earlier.range.end
    });
    for Suggestion { range, text, .. } in changes.into_iter().rev() {
        let ends = draft
            .parts
            .iter_mut()
            .flat_map(|(_, part)| [&mut part.start, &mut part.end]);
        let marks = draft.traced.marks.iter_mut().map(|mark| &mut mark.0);
        for place in ends.chain(marks).filter(|place| **place > range.start) {
            *place = (*place).max(range.end) + text.len() - range.len();
        }
        draft.traced.text.replace_range(range, &text);
    }
}
