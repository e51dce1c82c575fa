//! Carries code over to the judge's edition, by rustc's own suggestions. Where that edition is not
//! known, what we bundle is carried to all of them.

use super::compiler::Compiler;
use super::diagnostics::{Suggestion, suggestions};
use super::edition_changes::EditionChanges;
use super::plan::Plan;
use super::refusals::Refusals;
use crate::export::rewrite::print::Joined;
use crate::export::rewrite::tree::{CrateId, MAIN, Origin};
use anyhow::Result;
use std::ops::Range;

/// An edition, the next, and the lints that prepare its code for that.
const STEPS: [[&str; 3]; 2] = [
    ["2018", "2021", "rust-2021-compatibility"],
    ["2021", "2024", "rust-2024-compatibility"],
];
/// This lint only stops a macro from matching more than it did, which no working code needs.
const NEEDLESS: &str = "edition_2024_expr_fragment_specifier";
/// What these suggest is newer than some judges' rustc.
const IN_NEW_SYNTAX: [&str; 3] = [
    "impl_trait_overcaptures",
    "missing_unsafe_on_extern",
    "unsafe_attr_outside_unsafe",
];
/// What edition 2021 added to the prelude.
const NEW_IN_THE_PRELUDE: [&str; 3] = [
    "std::convert::TryFrom",
    "std::convert::TryInto",
    "std::iter::FromIterator",
];

pub struct Migration<'a> {
    pub refusals: &'a Refusals<'a>,
    pub compiler: &'a Compiler<'a>,
    pub plan: &'a Plan,
}

impl Migration<'_> {
    /// Returns warnings of code that behaves otherwise in the judge's edition.
    pub fn migrate(&self, draft: &mut Joined) -> Result<Vec<String>> {
        let edition_changes = EditionChanges::of(draft, self.refusals, self.compiler);
        let mut warnings = Vec::new();
        for [edition, next, lints] in STEPS {
            let is_old = |id: CrateId| {
                *self.refusals.tree.crates[id].edition <= *edition
                    && self.must_suit(id, next, edition_changes.sees_drops)
            };
            if !draft.parts.iter().any(|&(id, _)| is_old(id)) {
                continue;
            }
            let compiler = self.compiler.for_edition(next);
            let mut found = compiler.lint(&text_for(draft, &is_old), edition, &[lints])?;
            found.retain(|it| {
                !it.has_code(&[NEEDLESS])
                    && (compiler.knows_new_syntax() || !it.has_code(&IN_NEW_SYNTAX))
            });
            let changes = found.iter().flat_map(suggestions).collect();
            found.retain(|it| suggestions(it).is_empty() && next <= compiler.edition);
            warnings.extend(edition_changes.warnings(&found, draft, &is_old));
            apply(changes, draft, &is_old);
        }
        warnings.extend(edition_changes.of_newer_code(draft)?);
        self.import_the_newer_prelude(draft)?;
        Ok(warnings)
    }

    /// Whether a crate has to be made to compile in an edition other than its own.
    fn must_suit(&self, id: CrateId, edition: &str, sees_drops: bool) -> bool {
        let is_judges = edition <= self.compiler.edition;
        match self.refusals.tree.crates[id].origin {
            Origin::StandIn => false,
            Origin::Solution => is_judges,
            _ if self.refusals.request.judge.has_unknown_edition() => true,
            Origin::Library => is_judges,
            // Its edition shows only in a compile error, or through the user's `Drop`.
            Origin::Published => is_judges && (self.plan.migrates_published || sees_drops),
        }
    }

    fn import_the_newer_prelude(&self, draft: &mut Joined) -> Result<()> {
        let is_for_2018 = self.compiler.edition == "2018";
        let may_be_for_2018 = is_for_2018 || self.refusals.request.judge.has_unknown_edition();
        let is_new = |id: CrateId| {
            let of_crate = &self.refusals.tree.crates[id];
            *of_crate.edition > *"2018"
                && of_crate.origin != Origin::StandIn
                && if id == MAIN {
                    is_for_2018
                } else {
                    may_be_for_2018
                }
        };
        let may_need_it = |(id, range): &(CrateId, Range<usize>)| {
            let words = [
                "TryFrom",
                "TryInto",
                "try_from",
                "try_into",
                "FromIterator",
                "from_iter",
            ];
            is_new(*id)
                && words
                    .iter()
                    .any(|word| draft.traced.text[range.clone()].contains(word))
        };
        if !draft.parts.iter().any(may_need_it) {
            return Ok(());
        }
        // A missing name hides the missing methods, so it takes more than one round.
        for _ in 0..3 {
            let errors = self.compiler.errors_in(&text_for(draft, &is_new), "2018")?;
            let spans = errors
                .iter()
                .flat_map(|error| &error.children)
                .flat_map(|help| &help.spans);
            let imports = spans.filter_map(Suggestion::of).filter(|it| {
                NEW_IN_THE_PRELUDE
                    .iter()
                    .any(|path| it.text.trim() == format!("use {path};"))
            });
            if !apply(imports.collect(), draft, &is_new) {
                break;
            }
        }
        Ok(())
    }
}

/// A solution that is not carried may not compile in the other edition. Blanks keep the other places.
fn text_for(draft: &Joined, is_carried: &dyn Fn(CrateId) -> bool) -> String {
    let own_length = if is_carried(MAIN) {
        0
    } else {
        draft.parts[0].1.end
    };
    " ".repeat(own_length) + &draft.traced.text[own_length..]
}

/// Changes the text, and moves the places that the draft knows along with it. Returns whether
/// anything changed.
fn apply(
    mut changes: Vec<Suggestion>,
    draft: &mut Joined,
    is_carried: &dyn Fn(CrateId) -> bool,
) -> bool {
    changes.retain(|change| {
        change.file.ends_with("main.rs")
            && draft.crate_at(change.range.start).is_some_and(is_carried)
    });
    let has_changes = !changes.is_empty();
    changes.sort_by_key(|change| (change.range.start, change.range.end, change.text.clone()));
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
    has_changes
}
